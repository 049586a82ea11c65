package problemfile

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
)

func read(text string, diagonals int) (solver.Problem, error) {
	s, err := Read("-", strings.NewReader(text), diagonals)
	if err != nil {
		return solver.Problem{}, err
	}
	return s.Problem()
}

// Each states the 4×4 board with row 1 closed but for column 2, and square 4,1 blocked.
var statements = []string{
	".Q..\n....\n....\nX...\n",
	"# _ # #\n\n_ _ _ _\n_ _ _ _\n# _ _ _",
	".;Q;.;.\n.;.;.;.\n….\nX…\n;;;\n",
	"language ESSENCE' 1.0\n$ a comment = (\nletting n be 4 $ size\nletting init = [[0, 1]]\nletting blocks be [[4,1],\n]",
	"letting blocks = [[1,1],[1,3],\n[1,4],[4,1],[4,1]] letting n = 4",
	"n = 4\nnumdiags = 3\ndiags = [[0, 0], [6, 0], [0, 1]]\nblocks = [[1, 3]]",
	"num(1). num(2).\nnum(3). num(4). % rows\nblock(1,1). block(1,3). %* a\nb *% block(1, 4). block(4,1).",
	"board(4). num(1..4). block(1,1). block(1,3). block(1,4). block(4,1).",
}

func TestEveryKindHoweverSavedIsTheSameProblem(t *testing.T) {
	t.Parallel()
	want, _ := Statement{Size: 4, Constraints: solver.Constraints{
		Queens: []solver.Square{{Row: 1, Column: 2}}, Blocked: []solver.Square{{Row: 4, Column: 1}},
	}}.Problem()
	utf16 := func(order unicode.Endianness, text string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return encoded
	}
	for _, text := range statements {
		for _, saved := range []string{
			text, "\uFEFF" + text, strings.ToUpper(text), strings.ReplaceAll(text, "\n", " \t\r\n\r\n"), strings.ReplaceAll(text, "\n", "\r"),
			strings.ReplaceAll(text, " ", "\u00a0"), utf16(unicode.LittleEndian, text), utf16(unicode.BigEndian, text),
		} {
			if got, err := read(saved, AllDiagonals); err != nil || got != want {
				t.Errorf("%q: got %v, %v", saved, got, err)
			}
		}
	}
}

func TestOnlyTheFirstDiagonalsAreTaken(t *testing.T) {
	t.Parallel()
	const text = "n = 3 diags = [[3, 0], [0, 1]]"
	want, _ := read("...\nX..\n.X.", AllDiagonals)
	if got, err := read(text, 1); err != nil || got != want {
		t.Errorf("got %v, %v", got, err)
	}
	for _, bad := range []string{text, "n = 3", "board(3)."} {
		if _, err := read(bad, 3); !errors.Is(err, fault.ErrInvalid) {
			t.Errorf("%q: got %v", bad, err)
		}
	}
}

func TestErrorsNameLineAndCause(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		" \n":                               ": holds no problem",
		"..\r\n\r\n...":                     ":3: ragged board",
		"...\n...":                          ":2: the board is not square",
		"..\n..\n..":                        ":3: the board is not square",
		".K\n..":                            ":1: unexpected 'k'",
		strings.Repeat(".", 65):             ":1: size 65 is out of range",
		"n = 4\ninit = [[0,0],\n[4,0]]":     ":3: square 4,0 is off the board: here rows and columns run from 0 to 3",
		"n = 4\nblocks = [[0,1]]":           ":2: square 0,1 is off the board: here rows and columns run from 1 to 4",
		"n = 4\nletting size = 4":           `:2: unknown key "size"`,
		"n = 4\nn = 5":                      ":2: n was given on line 1",
		"init = []":                         ":1: the size n is missing",
		"n = 4\nblocks = [[1,1]":            `:2: expected "]", but found the end`,
		"n = 99999999999":                   ":1: expected a number",
		"n = 4\nnumdiags = 2 diags=[[1,1]]": ":2: numdiags is 2, but diags has 1",
		"n = 4\ndiags = [[7,1]]":            ":2: diagonal [7, 1] is off the board",
		"num(1). num(3).":                   ":1: num(2) is missing",
		"board(4).\nqueen(1,1).":            `:2: unknown fact "queen"`,
		"board(4). num(1..5).":              ":1: board(4) does not fit",
		"num(1..999999999).":                ":1: size 999999999 is out of range",
		strings.Repeat(" ", MaxBytes+1):     ": larger than the limit",
	} {
		if _, err := read(text, AllDiagonals); !errors.Is(err, fault.ErrInvalid) || !strings.Contains(err.Error(), "standard input"+want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range statements {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Read("-", bytes.NewReader(data), AllDiagonals)
		if err != nil && !errors.Is(err, fault.ErrInvalid) {
			t.Fatalf("an error of the wrong kind: %v", err)
		}
		if _, unusable := s.Problem(); err == nil && unusable != nil {
			t.Fatalf("read, but no problem: %v", unusable)
		}
	})
}
