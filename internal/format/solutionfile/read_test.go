package solutionfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
)

var guessing = Convention{Base: GuessBase}

func judged(t testing.TB, text string, b solver.Board, base Base) (*File, Verdict) {
	t.Helper()
	file, err := Read("file", strings.NewReader(text), b.Size, Convention{Base: base})
	if err != nil {
		t.Fatal(err)
	}
	return file, file.Judge(b)
}

func TestWhatIsWrittenIsReadWhole(t *testing.T) {
	t.Parallel()
	for _, b := range []solver.Board{{Size: 1}, {Size: 2}, {Size: 4}, {Size: 10}, {Size: 7, Constraints: solver.Constraints{Blocked: []solver.Square{{Row: 2, Column: 3}}}}} {
		p, _ := b.Problem()
		total, _ := solver.CountUpTo(t.Context(), p, 1000)
		for _, format := range Formats[:5] {
			if f, v := judged(t, written(t, format, p, ""), b, GuessBase); v.Valid != v.Solutions || uint64(v.Valid) != total || f.FromZero || f.Malformed > 0 {
				t.Errorf("%v as %s: %+v", p, format, v)
			}
		}
	}
}

// each joins a text for each row of a solution.
func each(s []int, separator string, text func(row, column int) string) string {
	texts := make([]string, len(s))
	for row, column := range s {
		texts[row] = text(row+1, column)
	}
	return strings.Join(texts, separator)
}

func listed(s []int, format, separator string, base int) string {
	return each(s, separator, func(_, column int) string { return fmt.Sprintf(format, column-1+base) })
}

// drawnRows draws a board of n columns, whatever the length of the solution.
func drawnRows(s []int, n int, queen, blank, separator, format, between string) string {
	return each(s, between, func(row, column int) string {
		squares := slices.Repeat([]string{blank}, n)
		squares[column-1] = queen
		return strings.ReplaceAll(fmt.Sprintf(format, strings.Join(squares, separator)), "ROW", fmt.Sprint(row))
	})
}

// A style is how some program prints its solutions: what comes first, each of them, and what comes last.
type style struct {
	first string
	one   func(s []int, number int) string
	last  string
}

func styles(n int) map[string]style {
	ruler := each(make([]int, n), " ", func(column, _ int) string { return fmt.Sprint(column) })
	pairs := func(s []int, format, separator string, base int) string {
		return each(s, separator, func(row, column int) string { return fmt.Sprintf(format, row-1+base, column-1+base) })
	}
	frame := "+" + strings.Repeat("---+", n) + "\n"
	return map[string]style{
		"plain":   {"", func(s []int, _ int) string { return listed(s, "%d", " ", 1) + "\n" }, ""},
		"counted": {fmt.Sprintln(n), func(s []int, _ int) string { return "(" + listed(s, "%d", ", ", 0) + ")\n" }, "Found 92 solutions in 0.3 s (1 thread)\n"},
		"numpy":   {"[", func(s []int, _ int) string { return "[" + listed(s, "%d.", " ", 0) + "]\n " }, "]"},
		"floats":  {"# x\n", func(s []int, _ int) string { return listed(s, "%d.000e+00", "\t", 1) + "\n" }, ""},
		"column":  {"", func(s []int, _ int) string { return listed(s, "%d", "\n", 1) + "\n\n" }, ""},
		"prose": {"Here's what I found:\n", func(s []int, i int) string {
			return fmt.Sprintf("%d. The answer is **%s**.\n", i, listed(s, "%d", ", ", 1))
		}, ""},
		"minizinc": {"", func(s []int, _ int) string {
			return "q = array1d(1..8, [" + listed(s, "%d", ", ", 1) + "]);\n----------\n"
		}, "==========\n%%%mzn-stat: nodes=12\n"},
		"gecode": {"Queens\n", func(s []int, _ int) string { return "queens\t" + listed(s, "%d", ", ", 0) + ", \n" },
			"\nInitial\n\tpropagators: 3\n\nSummary\n\truntime:      0.000 (0.123 ms)\n\tsolutions:    2\n"},
		"savile row": {"language ESSENCE' 1.0\n", func(s []int, _ int) string {
			return "$ Minion SolverNodes: 23\nletting q = [" + listed(s, "%d", ", ", 1) + ";int(1..8)]\n"
		}, ""},
		"indented": {"[\n", func(s []int, _ int) string { return " [\n" + listed(s, "  %d", ",\n", 1) + "\n ],\n" }, "]\n"},
		"dict":     {"", func(s []int, _ int) string { return "{" + pairs(s, "%d: %d", ", ", 0) + "}\n" }, ""},
		"object": {"", func(s []int, _ int) string {
			return `{"n": 8, "seconds": [0.5, 1], "by": "a {b", "q": [` + listed(s, "%d", ",", 1) + "]}\n"
		}, `{"type": "status", "status": "ALL_SOLUTIONS"}`},
		"json text": {"[", func(s []int, _ int) string {
			return "{\n \"output\": {\"raw\": \"q = [" + listed(s, "%d", ", ", 1) + "];\\n\"}\n},\n"
		}, "]"},
		"pandas": {"," + strings.ReplaceAll(ruler, " ", ",") + "\n", func(s []int, i int) string { return fmt.Sprintln(fmt.Sprint(i, ",", listed(s, "%d", ",", 1))) }, ""},
		"table": {"Title\nid;q" + strings.ReplaceAll(ruler, " ", ";q") + ";time\n", func(s []int, i int) string {
			return fmt.Sprintf("\"a;%d\";%s;0,5\n", i, listed(s, "%d", ";", 1))
		}, ""},
		"atoms": {"clingo version 5.4.1\nSolving...\n", func(s []int, i int) string {
			return fmt.Sprintf("Answer: %d\nnum(1) block(1,1) cell(1,2,3) %s\n", i, pairs(s, "queen(%d,%d)", " ", 1))
		}, "SATISFIABLE\n\nModels       : 2+\nTime         : 0.003s (Solving: 0.00s 1st Model: 0.00s Unsat: 0.00s)\n"},
		"facts":      {"", func(s []int, _ int) string { return pairs(s, "q(%d,%d).", "\n", 1) + "\n\n" }, ""},
		"pairs":      {"Shape (8, 8)\n\n", func(s []int, _ int) string { return "[" + pairs(s, "(%d, %d)", ", ", 0) + "]\n" }, ""},
		"pair lines": {"", func(s []int, _ int) string { return "Solution:\n" + pairs(s, "Queen at (%d, %d)", "\n", 1) + "\n" }, ""},
		"chess": {"", func(s []int, _ int) string {
			return each(s, ", ", func(row, column int) string { return fmt.Sprintf("%c%d", 'a'+column-1, n+1-row) }) + "\n"
		}, ""},
		"fen": {"", func(s []int, _ int) string {
			return each(s, "/", func(_, column int) string { return strings.Trim(fmt.Sprint(column-1, "Q", n-column), "0") }) + " w - - 0 1\n"
		}, ""},
		"or-tools": {"", func(s []int, i int) string {
			return fmt.Sprintf("Solution %d, time = 0.01 s\n%s\n\n", i, drawnRows(s, n, "Q", "_", " ", "%s ", "\n"))
		}, "\nStatistics\n  conflicts      : 10\n  wall time      : 0.02 s\n"},
		"matrix": {"", func(s []int, _ int) string { return "[" + drawnRows(s, n, "1", "0", " ", "[%s]", "\n ") + "]\n" }, ""},
		"bits":   {"", func(s []int, _ int) string { return drawnRows(s, n, "1", "0", "", "%s", "\n") + "\n\n" }, ""},
		"2d": {"", func(s []int, _ int) string {
			return "b = [| " + drawnRows(s, n, "true", "false", ", ", "%s", "\n | ") + "\n |];\n"
		}, ""},
		"crosses": {"", func(s []int, _ int) string {
			return "<answer>" + drawnRows(s, n, "X", "-", " ", "%s", "\n") + "</answer>\n"
		}, ""},
		"numbered": {"", func(s []int, _ int) string {
			return "  " + ruler + "\n" + drawnRows(s, n, "♛", "·", " ", "ROW %s", "\n") + "\n\n"
		}, ""},
		"framed": {"", func(s []int, _ int) string {
			return frame + drawnRows(s, n, " Q ", "   ", "|", "ROW |%s|\n"+frame, "") + "  " + ruler + "\n"
		}, ""},
		"printed": {"[", func(s []int, _ int) string { return "[" + drawnRows(s, n, "Q", ".", "", "'%s'", ", ") + "], " }, "]"},
		"cells":   {"[", func(s []int, _ int) string { return "[" + drawnRows(s, n, `"Q"`, `"_"`, ", ", "[%s]", ", ") + "], " }, "]"},
		"numpy 2": {"", func(s []int, _ int) string { return "[" + listed(s, "np.int64(%d)", ", ", 0) + "]\n" }, "Nodes: 1,234,567\n"},
		"named": {strings.Repeat("*", n) + "\n", func(s []int, i int) string {
			return fmt.Sprintf("Solution %d of 3\nList(%s)\n", i, listed(s, "%d", ", ", 1))
		}, ""},
		"indexed": {"", func(s []int, _ int) string { return pairs(s, "x[%d] = %d", "\n", 0) + "\n\n" }, ""},
		"rows":    {"", func(s []int, _ int) string { return pairs(s, "Row %d: Column %d", "\n", 1) + "\n\n" }, ""},
		"counter": {"", func(s []int, i int) string {
			return fmt.Sprintf(`{"solution": %d, "q": [%s]}`+"\n", i, listed(s, "%d", ",", 1))
		}, ""},
		"header":  {"q0,q" + strings.ReplaceAll(ruler[:len(ruler)-2], " ", ",q") + "\n", func(s []int, _ int) string { return listed(s, "%d", ",", 0) + "\n" }, ""},
		"frame":   {"\t" + ruler + "\n", func(s []int, i int) string { return fmt.Sprintln(i, listed(s, "%d", "\t", 1)) }, ""},
		"index":   {"id," + strings.Repeat("queen,", n-1) + "queen\n", func(s []int, i int) string { return fmt.Sprintf("%d,%s\n", i, listed(s, "%d", ",", 1)) }, ""},
		"sheet":   {"", func(s []int, _ int) string { return drawnRows(s, n, "1", "", ",", "%s", "\n") + "\n\n" }, ""},
		"letters": {"", func(s []int, _ int) string { return drawnRows(s, n, "D", ".", " ", "%s", "\n") + "\n\n" }, ""},
		"smt": {"sat\n", func(s []int, _ int) string {
			return "(\n" + pairs(s, "  (define-fun q%d () Int\n    %d)", "\n", 1) + "\n)\n"
		}, "unsat\n"},
		"numbered variables": {"", func(s []int, _ int) string { return "Solution: " + pairs(s, "C_%d=%d", ", ", 0) + ", \n" }, ""},
		"function":           {"", func(s []int, _ int) string { return "letting q be function(" + pairs(s, "%d --> %d", ", ", 1) + ")\n" }, ""},
		"prolog":             {"", func(s []int, _ int) string { return "Q = [" + pairs(s, "%d/%d", ",", 1) + "] ;\n" }, "false.\n"},
		"sparse":             {"", func(s []int, _ int) string { return "# Objective value = 8\n" + pairs(s, "x[%d,%d] 1", "\n", 0) + "\n" }, ""},
		"objects": {"", func(s []int, _ int) string {
			return `{"solution": [` + pairs(s, `{"col": %[2]d, "row": %[1]d}`, ", ", 1) + "]}\n"
		}, ""},
		"indented pairs": {"", func(s []int, _ int) string { return "[\n" + pairs(s, " [\n  %d,\n  %d\n ]", ",\n", 1) + "\n]\n" }, ""},
		"two columns":    {"queen,col,row\n", func(s []int, _ int) string { return pairs(s, "Q%d,%d,%[1]d", "\n", 1) + "\n\n" }, ""},
		"exponents":      {"col;row\n", func(s []int, _ int) string { return pairs(s, "%[2]d,0E+00;%[1]d", "\n;\n", 1) + "\n\n\n" }, ""},
		"sized":          {fmt.Sprintln(n), func(s []int, _ int) string { return pairs(s, "%d %d", "\n", 1) + "\n\n" }, ""},
		"markdown": {"", func(s []int, _ int) string {
			return "| Column | Row |\n|---|---|\n" + pairs(s, "| %[2]d | %[1]d |", "\n", 1) + "\n\n"
		}, ""},
		"wrapped": {"", func(s []int, _ int) string {
			return " [1] " + listed(s[:3], "%d", " ", 1) + "\n [4] " + listed(s[3:], "%d", " ", 1) + "\n\n"
		}, ""},
		"boxes":  {"", func(s []int, _ int) string { return drawnRows(s, n, "[Q]", "[ ]", "", "%s", "\n") + "\n\n" }, ""},
		"spaced": {"", func(s []int, _ int) string { return drawnRows(s, n, "Q", ".", " ", "Row ROW: %s", "\n\n") + "\n\n\n" }, ""},
		"sat": {"c a solver 1 2 3 4 5\n", func(s []int, _ int) string {
			return "s SATISFIABLE\n" + each(s, "\n", func(row, column int) string {
				return "v " + each(make([]int, n), " ", func(c, _ int) string { return map[bool]string{false: "-"}[c == column] + fmt.Sprint(n*(row-1)+c) })
			}) + " 0\n"
		}, ""},
		"yaml": {"size: 8\n", func(s []int, _ int) string { return "solution:\n" + listed(s, "  - %d", "\n", 1) + "\n" }, "seconds: 0.02\n"},
		"yaml map": {"", func(s []int, _ int) string {
			return "queens:\n" + pairs(s, "  - col: %[2]d\n    row: %[1]d", "\n", 1) + "\n"
		}, ""},
		"fields":        {"", func(s []int, _ int) string { return pairs(s, "q[%d].Value = %d", "\n", 1) + "\n\n" }, ""},
		"pulp":          {"", func(s []int, _ int) string { return "Status: Optimal\n" + pairs(s, "x_(%d,_%d) = 1.0", "\n", 0) + "\n" }, ""},
		"sentences":     {"", func(s []int, _ int) string { return "Found:\n" + pairs(s, "Queen %d is in column %d", "\n", 1) + "\n" }, ""},
		"subscripts":    {"", func(s []int, _ int) string { return "$" + pairs(s, "q_{%d} = %d", ", ", 1) + "$\n" }, ""},
		"emoji":         {"", func(s []int, _ int) string { return drawnRows(s, n, "👑", "⬜", "", "%s", "\n") + "\n\n" }, ""},
		"close letters": {"", func(s []int, _ int) string { return drawnRows(s, n, "D", ".", "", "%s", "\n") + "\n\n" }, ""},
		"ampl": {"", func(s []int, _ int) string {
			return "x [*,*]\n: " + ruler + " :=\n" + drawnRows(s, n, "1", "0", " ", "ROW %s", "\n") + "\n;\n"
		}, ""},
		"domains": {"", func(s []int, _ int) string {
			return "Answer:\n" + each(make([]int, n), " ", func(i, _ int) string { return fmt.Sprintf("row(%d) col(%[1]d)", i) }) + pairs(s, " queen(%d,%d)", "", 1) + "\n"
		}, ""},
		"both": {"", func(s []int, _ int) string {
			return "[" + listed(s, "%d", ", ", 0) + "]\n\x1b[1m" + drawnRows(s, n, "Q", ".", "", "%s", "\n") + "\x1b[0m\n\n"
		}, ""},
	}
}

func (s style) print(solutions ...[]int) string {
	text := s.first
	for i, solution := range solutions {
		text += s.one(solution, i+1)
	}
	return text + s.last
}

// In every style, a solution is read as it was meant, a wrong one is judged so, and one of the wrong size is refused, all without hiding the others.
func TestEveryStyleOfOutputIsReadAndNothingIsDropped(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	for _, n := range slices.Repeat([]int{5, 6, 8, 9}, 3) {
		b, good := solver.Board{Size: n}, [][]int{}
		_ = b.Solutions(t.Context(), func(columns solver.Columns) error {
			good = append(good, make([]int, n))
			for row, column := range columns {
				good[len(good)-1][row] = int(column)
			}
			return nil
		})
		all := styles(n)
		for _, name := range slices.Sorted(maps.Keys(all)) {
			s := all[name]
			random.Shuffle(len(good), func(i, j int) { good[i], good[j] = good[j], good[i] })
			text := s.print(good[:3]...)
			f, v := judged(t, text, b, GuessBase)
			for i := 0; i < len(f.lines) && v.Valid == 3; i++ {
				if got := fmt.Sprint(f.load(i, nil)); got != fmt.Sprint(good[i]) {
					t.Errorf("%s: read %s for %v", name, got, good[i])
				}
			}
			if v.Solutions != 3 || v.Valid != 3 || f.Malformed > 0 {
				t.Errorf("%s: %+v from\n%s", name, v, text)
			}
			for at := range 3 {
				mixed := slices.Clone(good[:3])
				mixed[at] = append([]int{good[at][1]}, good[at][1:]...)
				if f, v := judged(t, s.print(mixed...), b, GuessBase); v.Valid != 2 || v.Invalid != 1 || f.Malformed > 0 {
					t.Errorf("%s, with a wrong one: %+v from\n%s", name, v, s.print(mixed...))
				}
				if mixed[at] = good[at][1:]; name == "frame" && at == 0 {
					continue // With its first row short, it is no frame, and all its rows are refused.
				}
				if f, v := judged(t, s.print(mixed...), b, GuessBase); v.Valid != 2 || f.Malformed+v.Invalid == 0 {
					t.Errorf("%s, with a short one: %+v from\n%s", name, v, s.print(mixed...))
				}
			}
		}
	}
}

func TestFaultsAreNamedWithTheirLine(t *testing.T) {
	t.Parallel()
	b := solver.Board{Size: 4, Constraints: solver.Constraints{Blocked: []solver.Square{{Row: 1, Column: 3}}}}
	for text, want := range map[string]string{
		"2 4 1 3\n2 4 1 3":                  "2: 2 4 1 3 repeats line 1",
		"1 2 2 4\n.Q..\n...Q\nQ...\n..Q.":   "1: the queens 1,1 and 2,2 attack each other",
		".X.#\n#..X\nX#..\n..X#":            `1: '#' and 'X' could both be the queens`,
		"2 4 2 3":                           "1: the queens 1,2 and 3,2 attack each other",
		"0,1,2,3\n":                         "1: the queens 1,1 and 2,2 attack each other",
		"1 2 3 4\n\n.Q..\n...Q\nQ...\n..Q.": "1: the queens 1,1 and 2,2 attack each other",
		"2 4 1 259":                         "1: the queen of row 4 is off the board",
		"3 1 4 2":                           "1: the queen 1,3 stands on a square that the problem rules out",
		"\n.Q..\n.Q.Q\nQ...\n..Q.":          "2: row 2 does not have exactly one queen",
		"(1,2) (1,4) (3,1) (4,3)":           "1: row 1 does not have exactly one queen",
		"2 4 1 3\n2 4 1":                    "2: 3 numbers, but",
		"2 4 1 3\n3 1":                      "2: 1 pair, but",
		"2 4 1 3\n3":                        "2: 1 number, but",
		"1234":                              "1: the queens 1,1 and 2,2 attack each other",
		"24130":                             "1: 24130 may be a solution as one string of digits",
		"4\n2 4 1":                          "2: 3 numbers",
		"2419":                              "1: 2419 may be a solution as one string of digits",
		"Segmentation fault":                "1: no solution can be read",
		"sat\n(model #b10)\nunsat":          "1: no solution can be read",
		"Q = hidden ;\nfalse.":              "1: no solution can be read",
		"v -1 2 -3 -4 -5 -6 -7 8 0":         "1: 8 variables, but a solution of this board has 16",
		"q1=2 q2=4 q2=1 q4=3":               "1: a solution gives one column to each",
		"r1=2 r2=4 r3=1 r4=3 c1=1 c2=2 c3=3 c4=4":                  `1: "r" and "c" could both be the queens`,
		"2 4 1 3\n1~3 2~1 3~4 4~2":                                 "2: this may be a solution",
		",0,1,2,3\n2,4,1,3":                                        "2: a row has 4 cells, but",
		"2 4 1 3\nSolution 2: 3 1":                                 "2: 1 pair, but",
		"[1-1,2-2,3-3,4-4]":                                        "1: the queens 1,1 and 2,2 attack",
		"2 4 1 3\n1/1 2/2 3/3 4/4":                                 "2: the queens 1,1 and 2,2 attack",
		"2 4 1 3\n{'Q1': 1, 'Q2': 2, 'Q3': 3, 'Q4': 4}":            "2: the queens 1,1 and 2,2 attack",
		"[1, None, None, None]":                                    `1: unexpected "None"`,
		"X 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0":                       "1: the queen 1,3 stands on",
		"2 4 l 3":                                                  `1: unexpected "l"`,
		"2 4 -1 3":                                                 `1: unexpected "-1"`,
		"2 4 1.5 3":                                                `1: unexpected "1.5"`,
		"2 4 1 NaN":                                                `1: unexpected "NaN"`,
		"2,4,,1,3":                                                 "1: an empty cell",
		".Q..\n...Q":                                               "1: 2 rows, but",
		".Q...\n...Q.\nQ....\n..Q..":                               "1: a board has rows of 4 squares, but this one has a row of 5",
		"row one is . Q . .":                                       "1: 1 row, but",
		"Solving\nQs = [2,4,1,3":                                   "2: its brackets do not match",
		"(define-fun q1 () (_ BitVec 2) #b01)":                     "1: no solution can be read",
		"2 4 1 3\nSolution 2: [(1,3), (2,1)]":                      "2: 2 pairs, but",
		"2 4 1 3\n{1: 3, 2: 1}":                                    "2: 2 squares, but",
		"2 4 1 3\nRow 1: Column 3\nRow 2: Column 1":                "2: 2 squares, but",
		"2 4 1 3\nSolution 2: -1 -1 -1 -1":                         `2: unexpected "-1"`,
		"2 4 1 3\nSolution 2: 0 0 0 0":                             "2: 1 row, but",
		"2 4 1 3\nSolution 2: 3 1 4 (0.02s)":                       "2: 3 numbers, but",
		"2 4 -1 3 took 0.5":                                        `1: unexpected "-1"`,
		"x[1,2]=1 x[2,4]=1 x[3,1]=1 x[4,3]=1 x[1,1]=0.5":           "1: 5 squares, but",
		"x[1,2]=1 x[2,4]=1 x[3,1]=1 x[4,3]=0.5":                    "1: a square of the grid has neither 0 nor 1",
		"[(1,2), (2,4), (3,1), (4,3), (1,3), (2,1), (3,4), (4,2)]": "1: 8 pairs, but",
		"invalid row or column":                                    "1: no solution can be read",
		"!!!":                                                      "1: no solution can be read",
		"[2,4,1,3":                                                 "1: its brackets do not match",
		`[[".Q..","...Q","Q...","..Q."],`:                          "1: its brackets do not match",
		`{"a": [2,4,1,3], "b": [3,1,4,2]}`:                         `1: the fields "a" and "b" hold different solutions`,
		`{"a": [2,4,1]}`:                                           "1: 3 numbers",
		"{\"a\": [2,4,\n{\"a\": [2,4,1,3]}":                        "1: the object is cut short",
		"queen(1,2) queen(2,4) queen(3,1)":                         "1: 3 pairs, but",
		"1Q3/3Q1/Q4/2Q2/4Q":                                        "1: 5 ranks, but",
		`{"a": [2,4,1,3],}`:                                        "1: the object is cut short, or no JSON",
		"1K2/3Q/Q3/2Q1":                                            `1: the FEN has "K"`,
		strings.Repeat(`{"a":`, 30) + "[1]" + strings.Repeat("}", 30): "1: this is nested too deeply",
	} {
		if _, v := judged(t, text, b, GuessBase); len(v.Findings) != 1 || !strings.HasPrefix(fmt.Sprint(v.Findings[0].Line, ": ", v.Findings[0].Message), want) {
			t.Errorf("%q: got %v, want %s", text, v.Findings, want)
		}
	}
}

func TestWhatStandsAroundASolutionIsNotJudged(t *testing.T) {
	t.Parallel()
	const board = "R1 . Q . .\nR2 . . . Q\nR3 Q . . .\nR4 . . Q ."
	b := solver.Board{Size: 4, Constraints: solver.Constraints{Queens: []solver.Square{{Row: 1, Column: 2}}}}
	for _, text := range []string{
		"C1 C2 C3 C4\n" + board, "Col: 1 2 3 4\n" + board, "q = [2,4,1,3];\nr = [3,1,4,2];\nd = [-1,-2,2,1,0];", "1\t[2, 4, 1, 3]",
		"Solution 1/2\n1 2\n2 4\n3 1\n4 3", "Queens (row, col)\n(1, 2) (given)\n(2, 4)\n(3, 1)\n(4, 3)", "As [column, row]: [[2,1], [4,2], [1,3], [3,4]]",
		"| Column (1-4) | Row of the queen |\n| 2 | 1 |\n| 4 | 2 |\n| 1 | 3 |\n| 3 | 4 |", "Row 0: Column 2\nRow 1: Column 4\nRow 2: Column 1\nRow 3: Column 3",
		"Matrix range [1e+00, 1e+00]\nRHS range [1e+00, 1e+00]\n12:00:01 on\n12:00:02 off\n2 4 1 3", "□■□□\n□□□■\n■□□□\n□□■□", "a | . Q . .\nb | . . . Q\nc | Q . . .\nd | . . Q .",
	} {
		if f, v := judged(t, text, b, GuessBase); v.Solutions != 1 || v.Valid != 1 || f.Malformed > 0 {
			t.Errorf("%q: %+v", text, v)
		}
	}
	if f, v := judged(t, "Solution 1: 2 4 6\nSolution 2: 1 3 5", solver.Board{Size: 6}, GuessBase); v.Solutions > 0 || f.Malformed != 2 {
		t.Errorf("two halves: %+v", v)
	}
}

func TestWhatIsSkippedOrInferredIsSaid(t *testing.T) {
	t.Parallel()
	f, v := judged(t, "Run 1 of 2 on 4 cores\n\nx,q0,q1,q2,q3\n7,1,3,0,2\n8,2,0,3,1\n2\n", solver.Board{Size: 4}, GuessBase)
	if v.Valid != 2 || !f.FromZero || f.Skipped != 3 || f.FirstSkipped != (Finding{1, "Run 1 of 2 on 4 cores"}) || len(f.Notes) != 1 {
		t.Errorf("%+v, %+v", f, v)
	}
	for base, valid := range map[Base]int{0: 1, 1: 0} {
		if f, v := judged(t, "1 3 0 2", solver.Board{Size: 4}, base); v.Valid != valid || f.FromZero {
			t.Errorf("with the base %d: %+v", base, v)
		}
	}
}

func TestLargeBoardsAreJudged(t *testing.T) {
	t.Parallel()
	b := solver.Board{Size: 300}
	found, _ := b.Find(t.Context(), 1)
	line := strings.Trim(fmt.Sprint(found.Solution), "[]") + "\n"
	for row, column := range found.Solution[3:] {
		b.Queens = append(b.Queens, solver.Square{Row: row + 4, Column: int(column)})
	}
	if _, v := judged(t, line+line+"1"+strings.TrimLeft(line, "0123456789"), b, GuessBase); v.Valid != 1 || v.Duplicates != 1 || v.Invalid != 1 {
		t.Errorf("%+v", v)
	}
	excluding := solver.Board{Size: b.Size, Excluded: []solver.Diagonal{{Index: b.Size - int(found.Solution[0])}}}
	if _, v := judged(t, line, excluding, GuessBase); v.Invalid != 1 {
		t.Errorf("%+v", v)
	}
}

type zeros struct{ read int }

func (z *zeros) Read(buffer []byte) (int, error) {
	z.read += len(buffer)
	return len(buffer), nil
}

func TestAnEndlessLineIsRefusedAtItsLimit(t *testing.T) {
	t.Parallel()
	source := &zeros{}
	if _, err := Read("file", source, 8, guessing); !errors.Is(err, fault.ErrInvalid) || source.read > longestLine+1<<20 {
		t.Errorf("%v, after %d bytes", err, source.read)
	}
}

func FuzzJudge(f *testing.F) {
	b := solver.Board{Size: 5, Constraints: solver.Constraints{Blocked: []solver.Square{{Row: 1, Column: 1}}}}
	p, _ := b.Problem()
	for _, s := range styles(5) {
		f.Add([]byte(s.print([]int{2, 4, 1, 3, 5}, []int{1, 3, 5, 2, 4})), uint8(5))
	}
	f.Add([]byte(`<think>[1,2,3,4,5]</think> Final answer: \boxed{2, 4, 1, 3, 5}, or no solution`), uint8(5))
	f.Fuzz(func(t *testing.T, data []byte, size uint8) {
		if other, err := Read("file", bytes.NewReader(data), 1+int(size%4), guessing); err == nil {
			other.Judge(solver.Board{Size: other.n})
		}
		answer := data
		if !json.Valid(answer) {
			answer, _ = json.Marshal(string(data))
		}
		if v := ReadAnswer(answer, b.Size, guessing).Judge(b); v.Valid+v.Invalid+v.Duplicates != v.Solutions {
			t.Fatalf("as an answer: %+v", v)
		}
		file, v := judged(t, string(data), b, GuessBase)
		valid := map[string]bool{}
		for s := range slices.Chunk(file.columns, p.Size()) {
			if p.SolvedBy(s) {
				valid[string(s)] = true
			}
		}
		if v.Valid != len(valid) || v.Valid+v.Invalid+v.Duplicates != v.Solutions {
			t.Fatalf("%+v, with %d valid", v, len(valid))
		}
	})
}
