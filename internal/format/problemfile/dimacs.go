package problemfile

import (
	"bufio"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
)

// largestEncoded is the largest board whose squares alone fit a file.
const largestEncoded = 1400

// A formula has a variable for each square, numbered row by row from 1, and no others. So its models are the solutions.
type formula struct {
	n     int
	given []int // variables
	// why has for each variable 0 if its square is free, −1 if it is blocked, and else the given queen that attacks it.
	why []int
}

func newFormula(b solver.Board) formula {
	f := formula{n: b.Size, why: make([]int, 1+b.Size*b.Size)}
	for _, queen := range b.Queens {
		f.given = append(f.given, f.variable(queen.Row, queen.Column))
	}
	slices.Sort(f.given)
	f.given = slices.Compact(f.given)
	for line := range f.lines() {
		if at := slices.IndexFunc(line, func(v int) bool { _, is := slices.BinarySearch(f.given, v); return is }); at >= 0 {
			for _, v := range line {
				if v != line[at] {
					f.why[v] = line[at]
				}
			}
		}
	}
	for _, square := range slices.Concat(b.Blocked, b.ExcludedSquares()) {
		f.why[f.variable(square.Row, square.Column)] = -1
	}
	return f
}

func (f formula) variable(row, column int) int { return (row-1)*f.n + column }

// lines yields the variables of each row, column and diagonal, and whether it must have a queen.
func (f formula) lines() iter.Seq2[[]int, bool] {
	return func(yield func([]int, bool) bool) {
		inside := func(row, column int) bool { return min(row, column) >= 1 && max(row, column) <= f.n }
		for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			for start := range f.n * f.n {
				var line []int
				if row, column := 1+start/f.n, 1+start%f.n; !inside(row-step[0], column-step[1]) {
					for ; inside(row, column); row, column = row+step[0], column+step[1] {
						line = append(line, f.variable(row, column))
					}
					if !yield(line, step[0]*step[1] == 0) {
						return
					}
				}
			}
		}
	}
}

// clauses yields the problem's own constraints as units, and then the rules for the squares that those leave free.
func (f formula) clauses(yield func([]int) bool) {
	for _, v := range f.given {
		if !yield([]int{v}) {
			return
		}
	}
	for v, why := range f.why {
		if why < 0 && !yield([]int{-v}) || why > 0 && !yield([]int{-why, -v}) {
			return
		}
	}
	for line, needsQueen := range f.lines() {
		if needsQueen && !yield(line) {
			return
		}
		free := slices.DeleteFunc(slices.Clone(line), func(v int) bool { return f.why[v] != 0 })
		for i, v := range free {
			for _, other := range free[:i] {
				if !yield([]int{-other, -v}) {
					return
				}
			}
		}
	}
}

func writeDIMACS(out *bufio.Writer, b solver.Board) error {
	if b.Size > largestEncoded {
		return errTooLarge
	}
	f, count := newFormula(b), 0
	for range f.clauses {
		if count++; count > MaxBytes/8 {
			return errTooLarge
		}
	}
	fmt.Fprintf(out, "c n-queens: the square in row r and column c is the variable %d*(r-1)+c\np cnf %d %d\n", f.n, f.n*f.n, count)
	for clause := range f.clauses {
		for _, literal := range clause {
			_, _ = out.Write(append(strconv.AppendInt(out.AvailableBuffer(), int64(literal), 10), ' ')) // The buffer keeps any error.
		}
		_, _ = out.WriteString("0\n")
	}
	return nil
}

// parseDIMACS reads what writeDIMACS wrote. It takes the board from the units, and then requires that board's very formula.
func parseDIMACS(text string) (b solver.Board, err error) {
	var read [][]int
	header := 0
	for i, line := range strings.Split(text, "\n") {
		switch fields := strings.Fields(line); {
		case len(fields) == 0, fields[0] == "c":
		case header == 0 && len(fields) == 4:
			variables, _ := strconv.Atoi(fields[2])
			if header, b.Size = i+1, int(math.Sqrt(float64(max(variables, 0)))); b.Size*b.Size != variables || b.Size < 1 || b.Size > largestEncoded {
				return b, lineError(header, "%v", errForeignFormula)
			}
		default:
			clause := make([]int, len(fields))
			for at, field := range fields {
				if clause[at], err = strconv.Atoi(field); err != nil || (clause[at] == 0) != (at == len(fields)-1) || clause[at] > b.Size*b.Size || clause[at] < -b.Size*b.Size {
					return b, lineError(i+1, "a clause is some variables of the board, and then 0")
				}
			}
			read = append(read, clause[:len(clause)-1])
		}
	}
	if header == 0 {
		return b, lineError(1, "%v", errForeignFormula)
	}
	// The last two units of the board of one square are those of its row and its column.
	for _, clause := range read[:max(0, len(read)-2)] {
		if len(clause) != 1 {
			continue
		}
		v := max(clause[0], -clause[0]) - 1
		if square := (solver.Square{Row: 1 + v/b.Size, Column: 1 + v%b.Size}); clause[0] > 0 {
			b.Queens = append(b.Queens, square)
		} else {
			b.Blocked = append(b.Blocked, square)
		}
	}
	for clause := range newFormula(b).clauses {
		if len(read) == 0 || !slices.Equal(clause, read[0]) {
			return b, lineError(header, "%v", errForeignFormula)
		}
		read = read[1:]
	}
	if len(read) > 0 {
		return b, lineError(header, "%v", errForeignFormula)
	}
	return b, nil
}

var errForeignFormula = fault.Invalid("this formula is not whole, or not as queens writes one: it reads no others")
