package problemfile

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
)

func read(text string, diagonals int) (p solver.Problem, err error) {
	for s, err := range Read("-", strings.NewReader(text), diagonals) {
		if err != nil {
			return p, err
		}
		if p, err = s.Problem(); err != nil {
			return p, err
		}
	}
	return p, nil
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
	"#const n = 4.\nnum(1..n). queen(1,2). block(4,1).",
	"#const n = 4. [override]\nqueen(1,2). block(4,1).",
	"#const n=4.[default] queen(1,2). block(4,1).",
	"/* data */ n = 4;\nqueens = [| 1, 2 |];\nblocked = [| 4, 1 |\n4, 1, |];\ndiags = [| |]",
	"letting n be 4\nletting queens be [[1, 2; int(1..2)]; int(1)]\nletting blocks be [[4, 1; int(1, 2)]; int(0..0)]\nletting init be [; int(1..0)]",
	"n = 4; queens = array2d(1..1, 1..2, [1, 2]); blocked = array2d(0..1, 1..2, [4, 1,\n4, 1]); diags = array2d(1..0, 1..2, []);",
	".Q**\n....\n....\n*...\n",
	"['.Q..', '....',\n'....', 'X...']",
	`[["_", "Q", "_", "_"], [0, 0, 0, 0], [".", ".", ".", "."], ["#", "_", "_", "_"]]`,
}

var records = []string{
	`{"n": 4.0, "queens": [[1.0, "2"]], "blocked": [[4e0, 1]], "diagonals": null}`,
	`{"id": 7, "n": 4, "queens": [[1, 2]], "blocked": [[4, 1]], "solution": [2, 4, 1, 3]}`,
	"\n[{\n\"n\": 4, \"blocks\": [[0, 0], [0, 2], [0, 3]],\n\"diagonals\": [[6, 0]]\n}]",
}

func TestEveryKindHoweverSavedIsTheSameProblem(t *testing.T) {
	t.Parallel()
	want, _ := solver.Board{Size: 4, Constraints: solver.Constraints{
		Queens: []solver.Square{{Row: 1, Column: 2}}, Blocked: []solver.Square{{Row: 4, Column: 1}},
	}}.Problem()
	utf16 := func(order unicode.Endianness, text string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return encoded
	}
	for _, text := range records {
		if got, err := read("\uFEFF"+text, AllDiagonals); err != nil || got != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	if got, err := read("1q2/4/4/4 w - - 0 1\n", AllDiagonals); err != nil || got.String() != "n=4, queen 1,2" {
		t.Errorf("a FEN gave %v, %v", got, err)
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
		" \n":                                  ": holds no problem",
		"..\r\n\r\n...":                        ":3: ragged board",
		`<instance format="XCSP3" type="CSP">`: ": is an XCSP3 model",
		"n = 4 blocks = [[1, 2; int(1..3)]]":   ":1: the matrix has 2 entries, but 3 indices",
		"n = 4 blocked = array2d(1..2, 1..3, [1, 2, 3, 1, 2, 3])": ":1: the array has 3 columns",
		"n = 4 blocked = array2d(1..2, 1..2, [1, 2])":             ":1: the array's range has 2 rows",
		"...\n...":                          ":2: the board is not square",
		"..\n..\n..":                        ":3: the board is not square",
		".K\n..":                            ":1: unexpected 'k'",
		"n = 65":                            ": size 65 is out of range: jobs",
		"n = 10001 init = [[0, 0]]":         ": size 10001 is out of range",
		"8/8/2K5/8/8/8/8/8":                 `:1: the FEN has "k", which is no queen`,
		"4/4/Q2/4":                          ":1: the FEN has 4 ranks, but 3 squares",
		`{"n": 4, "queen": [[1, 1]]}`:       `:1: unknown field "queen"`,
		`{"n": 4, "queens": [[1, null]]}`:   ":1: queens is not a list of pairs",
		"{\"n\": 4}\n\n{\"n\": 4.5}":        ":3: the size n is missing, or is no whole number",
		"{\"n\": 4}\n{\"n\": 4":             ":2: the record is not JSON",
		"[{\"n\": 4},\n{\"n\": 5}":          ":2: the JSON from here on is malformed",
		"p cnf 4 1\n1 2 0":                  ":1: this formula is not whole",
		"n = 4\ninit = [[0,0],\n[4,0]]":     ":3: square 4,0 is off the board: here rows and columns run from 0 to 3",
		"n = 4\nblocks = [[0,1]]":           ":2: square 0,1 is off the board: here rows and columns run from 1 to 4",
		"n = 4\nletting size = 4":           `:2: unknown key "size"`,
		"n = 4\nn = 5":                      ":2: n was given on line 1",
		"Q,,,\n,,,\n,,,\n,,,":               ":1: the board has empty cells",
		`{"n": null}`:                       ":1: the size n is missing",
		"init = []":                         ":1: the size n is missing",
		"n = 4\nblocks = [[1,1]":            `:2: expected "]", but found the end`,
		"n = 99999999999":                   ":1: expected a number",
		"n = 4\nnumdiags = 2 diags=[[1,1]]": ":2: numdiags is 2, but diags has 1",
		"n = 4\ndiags = [[7,1]]":            ":2: diagonal [7, 1] is off the board",
		"num(1). num(3).":                   ":1: num(2) is missing",
		"board(4).\nking(1,1).":             `:2: unknown fact "king"`,
		"board(4). num(1..5).":              ":1: the size 4 does not fit",
		"num(1..999999999).":                ":1: size 999999999 is out of range",
		strings.Repeat(" ", MaxBytes+1):     ": larger than the limit",
	} {
		if _, err := read(text, AllDiagonals); !errors.Is(err, fault.ErrInvalid) || !strings.Contains(err.Error(), "standard input"+want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestEachFormatReadsBackAsTheSameProblem(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		b := solver.Board{Size: 1 + random.IntN(9)}
		for range random.IntN(6) {
			switch square := (solver.Square{Row: 1 + random.IntN(b.Size), Column: 1 + random.IntN(b.Size)}); random.IntN(3) {
			case 0:
				b.Queens = append(b.Queens, square)
			case 1:
				b.Blocked = append(b.Blocked, square)
			default:
				b.Excluded = append(b.Excluded, solver.Diagonal{Index: square.Row + square.Column - 2, Rising: random.IntN(2) == 0})
			}
		}
		want, _ := b.Problem()
		for _, format := range Formats {
			// A drawing has one mark for a square.
			if format == Drawn && slices.ContainsFunc(closedSquares(b), func(s solver.Square) bool { return slices.Contains(b.Queens, s) }) {
				continue
			}
			text, bad := format.Encode(Statement{Name: "a", Board: b}, solver.Columns{1})
			if got, err := read(string(text), AllDiagonals); bad != nil || err != nil || got != want {
				t.Fatalf("%+v as %s gave %v, %v, %v:\n%s", b, format, got, bad, err, text)
			}
		}
	}
}

func TestAFormulasModelsAreTheSolutions(t *testing.T) {
	t.Parallel()
	for want, b := range []solver.Board{
		{Size: 4, Constraints: solver.Constraints{Queens: []solver.Square{{Row: 1, Column: 2}, {Row: 2, Column: 3}}}},
		{Size: 4, Constraints: solver.Constraints{Queens: []solver.Square{{Row: 1, Column: 2}}, Blocked: []solver.Square{{Row: 2, Column: 2}}}},
		{Size: 4},
	} {
		clauses, models := slices.Collect(newFormula(b).clauses), 0
		for truth := range 1 << 16 {
			holds := func(literal int) bool { return truth>>(max(literal, -literal)-1)&1 == 1 == (literal > 0) }
			if !slices.ContainsFunc(clauses, func(clause []int) bool { return !slices.ContainsFunc(clause, holds) }) {
				models++
			}
		}
		if models != want {
			t.Errorf("%+v has %d models", b, models)
		}
	}
}

func FuzzRead(f *testing.F) {
	formula, _ := DIMACS.Encode(Statement{Board: solver.Board{Size: 2}}, nil)
	for _, text := range slices.Concat(statements, records, []string{"1Q2/4/4/4", string(formula)}) {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for s, err := range Read("-", bytes.NewReader(data), AllDiagonals) {
			if err != nil && !errors.Is(err, fault.ErrInvalid) {
				t.Fatalf("an error of the wrong kind: %v", err)
			}
			if unusable := s.Check(); err == nil && unusable != nil {
				t.Fatalf("read, but no problem: %v", unusable)
			}
		}
	})
}

func TestARecordIsReadBeforeTheNextIsSent(t *testing.T) {
	t.Parallel()
	failing := iotest.ErrReader(errors.New("it waited for more"))
	for s, err := range Read("-", io.MultiReader(strings.NewReader(`{"id": "a", "n": 8}`+"\n"), failing), AllDiagonals) {
		if err != nil || s.Name != "a" {
			t.Errorf("%+v, %v", s, err)
		}
		return
	}
	t.Error("nothing was read")
}
