package problemfile

import (
	"cmp"
	"math/bits"
)

// parseFacts reads ASP facts: num(1..n) or board(n) for the size, and block(row,column).
func parseFacts(in *scanner) (s Statement, err error) {
	var lines uint64 // bit i says that num(i+1) is a fact
	var blocks []pair
	board := 0
	for in.token != "" {
		line, name := in.line, in.token
		if name != "num" && name != "board" && name != "block" {
			in.fail("unknown fact %.20q: the facts are num, board and block", name)
		}
		in.next()
		in.expect("(")
		first := in.number()
		last := first
		if name == "block" {
			in.expect(",")
			blocks = append(blocks, pair{first, in.number(), line})
		} else if name == "num" && in.accept("..") {
			last = in.number()
		}
		in.expect(")")
		in.expect(".")
		if in.err != nil || name == "block" {
			continue
		}
		if err := cmp.Or(checkSize(line, first), checkSize(line, last)); err != nil {
			return s, err
		}
		if name == "board" {
			if board != 0 && board != first {
				return s, lineError(line, "the size was given as %d already", board)
			}
			first, board = 1, first
		}
		lines |= (1<<last - 1) &^ (1<<(first-1) - 1)
	}
	s.Size = bits.Len64(lines)
	switch {
	case in.err != nil:
		return s, in.err
	case s.Size == 0:
		return s, lineError(in.line, "the size is missing: add board(N) or num(1..N)")
	case bits.OnesCount64(lines) != s.Size:
		return s, lineError(in.line, "num(%d) is missing", bits.TrailingZeros64(^lines)+1)
	case board != 0 && board != s.Size:
		return s, lineError(in.line, "board(%d) does not fit num(%d)", board, s.Size)
	}
	s.Blocked, err = squares(blocks, s.Size, 1)
	return s, err
}
