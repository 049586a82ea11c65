package solver

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/tile"
)

const (
	// MaxSize is the side of the largest board.
	MaxSize = bitmask.MaxSize
	// MaxCountSize is the side of the largest board that the colour split counts, and of the largest plain one that any method does.
	MaxCountSize = tile.MaxSize
)

// ErrInvalid matches every error that reports a problem or a spec as unusable.
var ErrInvalid = fault.ErrInvalid

// A Square is a place on the board.
type Square struct{ Row, Column int }

func (s Square) String() string { return fmt.Sprintf("%d,%d", s.Row, s.Column) }

// Attacks reports whether two different squares share a row, a column or a diagonal.
func (s Square) Attacks(other Square) bool {
	rows, columns := s.Row-other.Row, s.Column-other.Column
	return s != other && (rows == 0 || columns == 0 || rows == columns || rows == -columns)
}

// Constraints restrict where queens stand.
type Constraints struct {
	Queens  []Square // must hold a queen
	Blocked []Square // must not
}

// A Problem is a board size and the squares where a queen may stand. Problems
// with the same open squares are equal under ==, however they were stated.
type Problem struct {
	size int
	open [MaxSize]uint64
}

// Plain returns the n×n board without constraints.
func Plain(n int) (Problem, error) {
	if n < 1 || n > MaxSize {
		return Problem{}, fault.Invalid("size %d is out of range: a board has 1 to %d rows", n, MaxSize)
	}
	p := Problem{size: n}
	for row := range n {
		p.open[row] = bitmask.Full(n)
	}
	return p, nil
}

// With returns the problem under further constraints. A given queen closes the
// rest of its row. Queens that attack each other make a problem with no solution.
func (p Problem) With(c Constraints) (Problem, error) {
	for _, squares := range [][]Square{c.Queens, c.Blocked} {
		for _, s := range squares {
			if !p.contains(s) {
				return Problem{}, offTheBoard(s, p.size)
			}
		}
	}
	for _, s := range c.Queens {
		p.open[s.Row-1] &= 1 << (s.Column - 1)
	}
	for _, s := range c.Blocked {
		p.open[s.Row-1] &^= 1 << (s.Column - 1)
	}
	return p, nil
}

func offTheBoard(s Square, size int) error {
	return fault.Invalid("square %v is off the board: rows and columns run from 1 to %d", s, size)
}

// Size is the number of rows, and of columns.
func (p Problem) Size() int { return p.size }

// Open reports whether a queen may stand on the square.
func (p Problem) Open(s Square) bool { return p.contains(s) && p.open[s.Row-1]>>(s.Column-1)&1 == 1 }

// IsPlain reports whether every square is open.
func (p Problem) IsPlain() bool {
	return !slices.ContainsFunc(p.rows(), func(open uint64) bool { return open != bitmask.Full(p.size) })
}

// String names the problem briefly, as "n=8" or "n=8, queen 4,4, 20 blocked squares".
// A row with one open square counts as a given queen.
func (p Problem) String() string {
	var queens, blocked []Square
	for row, open := range p.rows() {
		for column := range p.size {
			switch square, isOpen := (Square{row + 1, column + 1}), open>>column&1 == 1; {
			case bits.OnesCount64(open) == 1 && isOpen && p.size > 1:
				queens = append(queens, square)
			case bits.OnesCount64(open) != 1 && !isOpen:
				blocked = append(blocked, square)
			}
		}
	}
	return fmt.Sprintf("n=%d%s%s", p.size, listSquares(queens, "queen", "given queens"), listSquares(blocked, "blocked", "blocked squares"))
}

func listSquares(squares []Square, label, plural string) string {
	const mostNamed = 4
	switch {
	case len(squares) == 0:
		return ""
	case len(squares) > mostNamed:
		return fmt.Sprintf(", %d %s", len(squares), plural)
	}
	names := make([]string, len(squares))
	for i, square := range squares {
		names[i] = square.String()
	}
	return ", " + label + " " + strings.Join(names, " & ")
}

// MarshalBinary gives the canonical form: for each row from the top, a
// big-endian 64-bit word whose bit c−1 is set if column c is open.
func (p Problem) MarshalBinary() ([]byte, error) {
	return binary.Append(nil, binary.BigEndian, p.rows())
}

// UnmarshalBinary reads what MarshalBinary wrote.
func (p *Problem) UnmarshalBinary(data []byte) error {
	read, err := Plain(len(data) / 8)
	if err != nil || len(data)%8 != 0 {
		return fault.Invalid("%d bytes are no board", len(data))
	}
	for row := range read.size {
		open := binary.BigEndian.Uint64(data[8*row:])
		if open&^read.open[row] != 0 {
			return fault.Invalid("row %d has squares off the board", row+1)
		}
		read.open[row] = open
	}
	*p = read
	return nil
}

func (p Problem) rows() []uint64 { return p.open[:p.size] }

func (p Problem) contains(s Square) bool {
	return 1 <= s.Row && s.Row <= p.size && 1 <= s.Column && s.Column <= p.size
}
