package problemfile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
)

// A Format is a way of writing a problem. Each reads back as the same.
type Format string

// The formats.
const (
	JSONL    Format = "jsonl"
	Drawn    Format = "board"
	Essence  Format = "essence"
	MiniZinc Format = "minizinc"
	ASP      Format = "asp"
	DIMACS   Format = "dimacs"
)

// Formats lists the formats, the default first.
var Formats = []Format{JSONL, Drawn, Essence, MiniZinc, ASP, DIMACS}

// Extension is how the name of a file in the format ends.
func (f Format) Extension() string {
	return map[Format]string{JSONL: ".json", Drawn: ".txt", Essence: ".param", MiniZinc: ".dzn", ASP: ".lp", DIMACS: ".cnf"}[f]
}

var errTooLarge = fault.Invalid("the problem would take more than the limit of %d MiB in this format: write it as jsonl", MaxBytes>>20)

// Encode writes a problem, and its solution if it has one: in JSON as a field, and otherwise as a comment.
func (f Format) Encode(s Statement, solution solver.Columns) ([]byte, error) {
	if f == JSONL {
		text, err := json.Marshal(struct {
			ID        string         `json:"id"`
			N         int            `json:"n"`
			Queens    [][2]int       `json:"queens,omitempty"`
			Blocked   [][2]int       `json:"blocked,omitempty"`
			Diagonals [][2]int       `json:"diagonals,omitempty"`
			Solution  solver.Columns `json:"solution,omitempty"`
		}{s.Name, s.Size, pairsOf(s.Queens, 1), pairsOf(s.Blocked, 1), diagonalPairs(s.Excluded), solution})
		return append(text, '\n'), err
	}
	// Only Essence has diagonals. The others list their squares.
	if f != Essence && len(s.Excluded)*s.Size > MaxBytes/2 || f == Drawn && s.Size > 4000 {
		return nil, errTooLarge
	}
	var text bytes.Buffer
	out := bufio.NewWriter(&text)
	if solution != nil {
		fmt.Fprintln(out, map[Format]string{Drawn: "%", Essence: "$", MiniZinc: "%", ASP: "%", DIMACS: "c"}[f], "solution:", strings.Trim(fmt.Sprint(solution), "[]"))
	}
	write := map[Format]func(*bufio.Writer, solver.Board) error{Drawn: writeBoard, Essence: writeEssence, MiniZinc: writeMiniZinc, ASP: writeFacts, DIMACS: writeDIMACS}[f]
	err := write(out, s.Board)
	if _ = out.Flush(); text.Len() > MaxBytes { // Writing to memory never fails.
		return nil, errTooLarge
	}
	return text.Bytes(), err
}

func pairsOf(squares []solver.Square, base int) [][2]int {
	pairs := make([][2]int, len(squares))
	for i, s := range squares {
		pairs[i] = [2]int{s.Row - 1 + base, s.Column - 1 + base}
	}
	return pairs
}

func diagonalPairs(diagonals []solver.Diagonal) [][2]int {
	pairs := make([][2]int, len(diagonals))
	for i, d := range diagonals {
		if pairs[i][0] = d.Index; d.Rising {
			pairs[i][1] = 1
		}
	}
	return pairs
}

// closedSquares are those that are blocked or on an excluded diagonal, each once and in order.
func closedSquares(b solver.Board) []solver.Square {
	squares := slices.Concat(b.Blocked, b.ExcludedSquares())
	slices.SortFunc(squares, func(a, c solver.Square) int { return (a.Row-c.Row)*b.Size + a.Column - c.Column })
	return slices.Compact(squares)
}

func joined(pairs [][2]int, format, separator string) string {
	texts := make([]string, len(pairs))
	for i, p := range pairs {
		texts[i] = fmt.Sprintf(format, p[0], p[1])
	}
	return strings.Join(texts, separator)
}

func writeBoard(out *bufio.Writer, b solver.Board) error {
	text := bytes.Repeat([]byte(strings.Repeat(". ", b.Size-1)+".\n"), b.Size)
	for mark, squares := range [][]solver.Square{b.Queens, closedSquares(b)} {
		for _, s := range squares {
			text[2*((s.Row-1)*b.Size+s.Column-1)] = "QX"[mark]
		}
	}
	_, err := out.Write(text)
	return err
}

func writeEssence(out *bufio.Writer, b solver.Board) error {
	fmt.Fprintf(out, "letting n = %d\n", b.Size)
	list := func(key string, pairs [][2]int) {
		if len(pairs) > 0 {
			fmt.Fprintf(out, "letting %s = [%s]\n", key, joined(pairs, "[%d, %d]", ", "))
		}
	}
	list("init", pairsOf(b.Queens, 0))
	list("blocks", pairsOf(b.Blocked, 1))
	if len(b.Excluded) > 0 {
		fmt.Fprintf(out, "letting numdiags = %d\n", len(b.Excluded))
	}
	list("diags", diagonalPairs(b.Excluded))
	return nil
}

// writeMiniZinc always writes all three, since a model must be given each parameter that it declares.
func writeMiniZinc(out *bufio.Writer, b solver.Board) error {
	_, err := fmt.Fprintf(out, "n = %d;\nqueens = [| %s |];\nblocked = [| %s |];\n",
		b.Size, joined(pairsOf(b.Queens, 1), "%d, %d", " | "), joined(pairsOf(closedSquares(b), 1), "%d, %d", " | "))
	return err
}

func writeFacts(out *bufio.Writer, b solver.Board) error {
	_, err := fmt.Fprintf(out, "#const n = %d. [override]\nnum(1..n).\n%s%s",
		b.Size, joined(pairsOf(b.Queens, 1), "queen(%d,%d).\n", ""), joined(pairsOf(closedSquares(b), 1), "block(%d,%d).\n", ""))
	return err
}
