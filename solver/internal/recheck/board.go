package recheck

import (
	"context"
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// NoLimit lets Count find every solution.
const NoLimit uint64 = math.MaxUint64

type square struct{ row, column int }

// A search keeps the squares that are still free in the rows without a queen.
type search struct {
	ctx          context.Context
	images       func(square) []square // the squares that must hold a queen if this one does
	count, limit uint64
	step         Step
	path         []uint8 // to the position that is being explored
	arrived      bool    // at the place that the step starts from
	stop         *Place
	err          error
}

// Count counts, up to a limit of at least 1, the solutions of a board given as
// a mask of open columns for each row.
func Count(ctx context.Context, board []uint64, limit uint64, step Step) (Result, error) {
	s := search{ctx: ctx, step: step, limit: limit, images: func(q square) []square { return []square{q} }}
	return s.run(board)
}

// CountUnchanged counts the solutions that a turn by 90 or 180 degrees leaves unchanged.
func CountUnchanged(ctx context.Context, board []uint64, degrees int, step Step) (Result, error) {
	last := len(board) - 1
	s := search{ctx: ctx, step: step, limit: NoLimit, images: func(q square) []square {
		opposite := square{last - q.row, last - q.column}
		switch {
		case opposite == q:
			return []square{q}
		case degrees == 180:
			return []square{q, opposite}
		default:
			return []square{q, opposite, {q.column, last - q.row}, {last - q.column, q.row}}
		}
	}}
	return s.run(board)
}

type position struct {
	free          [64]uint64
	rows, columns uint64 // without a queen
}

func (s *search) run(board []uint64) (Result, error) {
	before := s.step.countSoFar()
	if !before.IsUint64() || before.Uint64() >= s.limit {
		return Result{}, ErrBadPlace
	}
	err := s.ctx.Err()
	if err != nil {
		return Result{Stop: &Place{Count: before, Path: s.step.From.Path}}, err
	}
	all := uint64(1)<<len(board) - 1
	start := position{rows: all, columns: all}
	copy(start.free[:], board)
	s.count = before.Uint64()
	s.explore(&start)
	switch {
	case !s.arrived:
		return Result{}, ErrBadPlace
	case s.stop != nil:
		return Result{Stop: s.stop}, s.err
	}
	return Result{Count: new(big.Int).SetUint64(s.count)}, nil
}

func (s *search) explore(p *position) {
	depth, first := len(s.path), 0
	// The search stops only after its starting place, so that every step makes progress.
	switch {
	case s.arrived && s.stopsHere():
		return
	case s.arrived || depth == len(s.step.From.Path):
		s.arrived = true
	default:
		first = int(s.step.From.Path[depth])
	}
	if p.rows == 0 {
		s.count++
		return
	}
	choices := p.fewestChoices()
	for i := first; i < len(choices); i++ {
		next := *p
		if next.put(s.images(choices[i])) {
			s.path = append(s.path, uint8(i))
			s.explore(&next)
			s.path = s.path[:depth]
		}
		// A search that has still not arrived was given a path that leads nowhere.
		if s.count >= s.limit || s.stop != nil || !s.arrived {
			return
		}
	}
}

// stopsHere reports whether the search stops before the position that it is entering.
func (s *search) stopsHere() bool {
	s.err = s.ctx.Err()
	if s.err != nil || s.step.paused() {
		s.stop = &Place{Count: new(big.Int).SetUint64(s.count), Path: slices.Clone(s.path)}
	}
	return s.stop != nil
}

// fewestChoices returns the free squares of the row or column that has the fewest.
func (p *position) fewestChoices() (choices []square) {
	var inRow, inColumn [64]int
	p.eachFree(func(q square) { inRow[q.row]++; inColumn[q.column]++ })
	best, fewest := square{}, math.MaxInt
	for i := range 64 {
		if p.rows>>i&1 == 1 && inRow[i] < fewest {
			best, fewest = square{i, -1}, inRow[i]
		}
		if p.columns>>i&1 == 1 && inColumn[i] < fewest {
			best, fewest = square{-1, i}, inColumn[i]
		}
	}
	p.eachFree(func(q square) {
		if q.row == best.row || q.column == best.column {
			choices = append(choices, q)
		}
	})
	return choices
}

func (p *position) eachFree(visit func(square)) {
	for rows := p.rows; rows != 0; rows &= rows - 1 {
		row := bits.TrailingZeros64(rows)
		for free := p.free[row]; free != 0; free &= free - 1 {
			visit(square{row, bits.TrailingZeros64(free)})
		}
	}
}

// put adds queens, and reports whether each found its square free.
func (p *position) put(queens []square) bool {
	for _, q := range queens {
		bit := uint64(1) << q.column
		if p.rows>>q.row&1 == 0 || p.free[q.row]&bit == 0 {
			return false
		}
		p.rows, p.columns = p.rows&^(1<<q.row), p.columns&^bit
		for rows := p.rows; rows != 0; rows &= rows - 1 {
			row := bits.TrailingZeros64(rows)
			apart := max(row-q.row, q.row-row)
			p.free[row] &^= bit | bit<<apart | bit>>apart
		}
	}
	return true
}
