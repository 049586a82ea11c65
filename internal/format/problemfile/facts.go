package problemfile

import (
	"cmp"
	"slices"

	"github.com/queens/queens/solver"
)

// facts are what an ASP file says.
type facts struct {
	in    *scanner
	size  int    // by #const n or board
	lines []pair // the ranges of num
	pairs map[string][]pair
}

// parseFacts reads ASP facts: #const n, num(1..n) or board(n) for the size, and queen(row,column) and block(row,column).
func parseFacts(in *scanner) (b solver.Board, err error) {
	f := facts{in: in, pairs: map[string][]pair{}}
	for in.token != "" {
		isConstant := in.token == "#const"
		f.read()
		// The mark says which of two files gives clingo the constant.
		if in.expect("."); isConstant && in.accept("[") {
			if !in.accept("default") {
				in.expect("override")
			}
			in.expect("]")
		}
	}
	if in.err != nil {
		return b, in.err
	}
	slices.SortFunc(f.lines, func(a, b pair) int { return a.first - b.first })
	for _, numbers := range f.lines {
		if numbers.first > b.Size+1 && f.size == 0 {
			return b, lineError(in.line, "num(%d) is missing", b.Size+1)
		}
		b.Size = max(b.Size, numbers.second)
	}
	switch {
	case b.Size == 0 && f.size == 0:
		return b, lineError(in.line, "the size is missing: add #const n = N, board(N) or num(1..N)")
	case f.size != 0 && b.Size > f.size:
		return b, lineError(in.line, "the size %d does not fit num(%d)", f.size, b.Size)
	}
	b.Size = cmp.Or(f.size, b.Size)
	if b.Queens, err = squares(f.pairs["queen"], b.Size, 1); err == nil {
		b.Blocked, err = squares(f.pairs["block"], b.Size, 1)
	}
	return b, err
}

func (f *facts) read() {
	in, line := f.in, f.in.line
	if !slices.Contains([]string{"#const", "num", "board", "block", "queen"}, in.token) {
		in.fail("unknown fact %.20q: the facts are num, board, queen and block", in.token)
	}
	name := in.next()
	if name == "#const" {
		in.expect("n")
		in.expect("=")
		f.setSize(f.sizeValue())
		return
	}
	in.expect("(")
	switch name {
	case "board":
		f.setSize(f.sizeValue())
	case "num":
		first := f.sizeValue()
		if numbers := (pair{first, first, line}); in.accept("..") {
			f.lines = append(f.lines, pair{first, f.sizeValue(), line})
		} else {
			f.lines = append(f.lines, numbers)
		}
	default:
		f.pairs[name] = append(f.pairs[name], readPair(in))
	}
	in.expect(")")
}

// sizeValue reads a number that could be a size, or the constant n.
func (f *facts) sizeValue() int {
	if f.size != 0 && f.in.accept("n") {
		return f.size
	}
	size := f.in.number()
	if err := (solver.Board{Size: size}).Check(); err != nil {
		f.in.fail("%v", err)
	}
	return size
}

func (f *facts) setSize(size int) {
	if f.size != 0 && f.size != size {
		f.in.fail("the size was given as %d already", f.size)
	}
	f.size = size
}
