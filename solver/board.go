package solver

import (
	"context"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver/internal/large"
)

// The limits of a Board.
const (
	MaxPlainBoard       = 10_000_000
	MaxConstrainedBoard = 10_000
	// MaxOpenRows is the most rows without a given queen that a Board can be listed with.
	MaxOpenRows = 64
)

// A Diagonal is a line of squares. With rows and columns counted from 0, as in CSPLib,
// its Index is row + column if it is Rising, and otherwise row − column + n − 1.
type Diagonal struct {
	Index  int
	Rising bool
}

// A Board is a problem as it was stated, of any size. It is solved on one thread, with no
// plan. Up to MaxSize its [Problem] has faster searches, and can be a job.
type Board struct {
	Size int
	Constraints
	Excluded []Diagonal // must hold no queen
}

// Columns are a solution of a Board: the column of each row's queen.
type Columns []int32

// A Search is what searching a Board gave. With an error, only its nodes mean anything.
type Search struct {
	Count    uint64
	Solution Columns // set only by Find
	// Nodes counts the queens that were placed or moved.
	Nodes uint64
}

// IsPlain reports whether the board has no constraints.
func (b Board) IsPlain() bool { return len(b.Queens)+len(b.Blocked)+len(b.Excluded) == 0 }

// OpenRows counts the rows without a given queen.
func (b Board) OpenRows() int {
	given := map[int]bool{}
	for _, queen := range b.Queens {
		given[queen.Row] = true
	}
	return b.Size - len(given)
}

// Check says what is wrong with a board. Queens that attack each other are not: they make a problem with no solution.
func (b Board) Check() error {
	if b.Size < 1 || b.Size > MaxPlainBoard || b.Size > MaxConstrainedBoard && !b.IsPlain() {
		return fault.Invalid("size %d is out of range: a board has 1 to %d rows, and with constraints up to %d", b.Size, MaxPlainBoard, MaxConstrainedBoard)
	}
	for _, squares := range [][]Square{b.Queens, b.Blocked} {
		for _, s := range squares {
			if min(s.Row, s.Column) < 1 || max(s.Row, s.Column) > b.Size {
				return offTheBoard(s, b.Size)
			}
		}
	}
	for _, d := range b.Excluded {
		if d.Index < 0 || d.Index > 2*b.Size-2 {
			return fault.Invalid("diagonal %d is off the board: they run from 0 to %d", d.Index, 2*b.Size-2)
		}
	}
	return nil
}

// ExcludedSquares returns those of the excluded diagonals. A square that lies on two is there twice.
func (b Board) ExcludedSquares() (squares []Square) {
	for _, d := range b.Excluded {
		for row := max(0, d.Index-b.Size+1); row <= min(d.Index, b.Size-1); row++ {
			column := row - d.Index + b.Size - 1
			if d.Rising {
				column = d.Index - row
			}
			squares = append(squares, Square{row + 1, column + 1})
		}
	}
	return squares
}

// Problem returns the canonical form of a board of up to MaxSize rows.
func (b Board) Problem() (Problem, error) {
	if err := b.Check(); err != nil {
		return Problem{}, err
	}
	p, err := Plain(b.Size)
	if err == nil {
		p, _ = p.With(b.Constraints) // The squares have been checked.
		p, _ = p.With(Constraints{Blocked: b.ExcludedSquares()})
	}
	return p, err
}

func (b Board) grid() (*large.Grid, error) {
	if err := b.Check(); err != nil {
		return nil, err
	}
	fromZero := func(squares []Square) []large.Square {
		converted := make([]large.Square, len(squares))
		for i, s := range squares {
			converted[i] = large.Square{Row: int32(s.Row - 1), Column: int32(s.Column - 1)}
		}
		return converted
	}
	var sums, differences []int32
	for _, d := range b.Excluded {
		if d.Rising {
			sums = append(sums, int32(d.Index))
		} else {
			differences = append(differences, int32(d.Index))
		}
	}
	return large.NewGrid(int32(b.Size), fromZero(b.Queens), fromZero(b.Blocked), sums, differences), nil
}

// Find returns a solution, or none if a complete search has proved that. If the context ends first, it returns its error.
// A seed gives the same solution every time, and for a plain board in every release. Solutions are not all equally likely.
func (b Board) Find(ctx context.Context, seed uint64) (Search, error) {
	g, err := b.grid()
	if err != nil {
		return Search{}, err
	}
	found, err := g.Find(ctx, seed)
	return Search{found.Count, found.Solution, found.Nodes}, err
}

// CountUpTo counts solutions, and stops at a limit. It visits each, so it suits boards with few open rows or a low limit.
func (b Board) CountUpTo(ctx context.Context, limit uint64) (Search, error) {
	g, err := b.grid()
	switch {
	case err != nil || limit == 0:
		return Search{}, err
	case b.Size > MaxConstrainedBoard:
		return Search{}, fault.Invalid("size %d is out of range: boards are counted up to %d", b.Size, MaxConstrainedBoard)
	}
	found, err := g.CountUpTo(ctx, limit)
	return Search{Count: found.Count, Nodes: found.Nodes}, err
}

// CheckOpenRows returns an error if the board has too many open rows to be counted whole or listed.
func (b Board) CheckOpenRows() error {
	if open := b.OpenRows(); open > MaxOpenRows {
		return fault.Advise(fault.FindOne, fault.Invalid(
			"n=%d has %d rows without a given queen, and the limit depends on the goal: counts, lists and the least solution take up to %d", b.Size, open, MaxOpenRows))
	}
	return nil
}

// Solutions yields every solution in order, until yield returns an error, which it passes on. The slice is reused between calls.
func (b Board) Solutions(ctx context.Context, yield func(Columns) error) error {
	g, err := b.grid()
	if err == nil {
		err = b.CheckOpenRows()
	}
	if err != nil {
		return err
	}
	return g.List(ctx, func(columns []int32) error { return yield(columns) })
}
