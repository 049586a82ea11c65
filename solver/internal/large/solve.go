package large

import (
	"context"
	"math"
	"math/rand/v2"
)

// A Result is what a search gives. With an error, only its nodes mean anything.
type Result struct {
	Count    uint64
	Solution []int32 // set only by Find
	// Nodes counts the queens that were placed or moved.
	Nodes uint64
}

func newEffort(ctx context.Context, seed uint64) *effort {
	return &effort{ctx: ctx, random: rand.NewPCG(seed, 0x9e3779b97f4a7c15), limit: math.MaxUint64, err: ctx.Err()}
}

// Find returns a solution, the same for the same seed, or else has proved that there is none.
//
// The two searches take turns, each time anew and for twice as long. So a board costs
// a small multiple of what the better one needs, and no early mistake traps either.
func (g *Grid) Find(ctx context.Context, seed uint64) (Result, error) {
	// The complete search goes first on few open rows. On very many it is of no use, and only plain boards have those.
	const fewRows, tooManyRows = 64, 10_000
	if g.Impossible {
		return Result{}, nil
	}
	e, open := newEffort(ctx, seed), uint64(g.Open())
	var local *localSearch
	var complete *completeSearch
	for turn, nodes := 0, 20*open+100; e.err == nil; turn++ {
		e.limit = e.nodes + nodes<<min(turn/2, 30)
		if (turn%2 == 0) != (open <= fewRows) || open > tooManyRows {
			if local == nil {
				local = newLocalSearch(g, e)
			}
			if local.run() {
				return Result{1, g.solution(nil, local.chosen), e.nodes}, nil
			}
			continue
		}
		if complete == nil {
			complete = newCompleteSearch(g, e)
			complete.shuffled = true
		}
		var solution []int32
		exhausted := e.err == nil && complete.each(func() bool { solution = g.solution(nil, complete.chosen); return false })
		if solution != nil {
			return Result{1, solution, e.nodes}, nil
		} else if exhausted {
			return Result{Nodes: e.nodes}, nil
		}
	}
	return Result{Nodes: e.nodes}, e.err
}

// CountUpTo counts solutions, and stops at a limit above 0.
func (g *Grid) CountUpTo(ctx context.Context, limit uint64) (r Result, err error) {
	if g.Impossible {
		return r, nil
	}
	s := newCompleteSearch(g, newEffort(ctx, 0))
	if s.err == nil {
		s.each(func() bool { r.Count++; return r.Count < limit })
	}
	r.Nodes = s.nodes
	return r, s.err
}

// List yields the solutions in order, until yield returns an error. The slice is reused between calls.
func (g *Grid) List(ctx context.Context, yield func([]int32) error) error {
	if g.Impossible {
		return nil
	}
	s := newCompleteSearch(g, newEffort(ctx, 0))
	var solution []int32
	if s.err == nil {
		s.inOrder(0, func() bool {
			solution = g.solution(solution, s.chosen)
			s.err = yield(solution)
			return s.err == nil
		})
	}
	return s.err
}
