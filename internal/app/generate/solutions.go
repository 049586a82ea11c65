package generate

import (
	"context"

	"github.com/queens/queens/solver"
)

// listSolutions returns those of a plain board that is small enough, and otherwise none.
func listSolutions(ctx context.Context, n int) (all []solver.Columns, err error) {
	if n > largestListed {
		return nil, nil
	}
	p, _ := solver.Plain(n) // The size is in range.
	err = solver.Solutions(ctx, p, func(s solver.Solution) error {
		all = append(all, s.Columns())
		return nil
	})
	return all, err
}

// drawSolution draws evenly from a list, or else leaves it to the local search.
func drawSolution(ctx context.Context, n int, listed []solver.Columns, d dice) (solver.Columns, error) {
	if n <= largestListed {
		return listed[d.below(len(listed))], nil
	}
	found, err := solver.Board{Size: n}.Find(ctx, d.source.Uint64())
	return found.Solution, err
}

func solutions(ctx context.Context, n int) (model, error) {
	listed, err := listSolutions(ctx, n)
	itemOf := func(s solver.Columns) Item { return Item{Board: solver.Board{Size: n}, Solution: s} }
	m := model{what: "solutions", exist: uncounted, draw: func(ctx context.Context, d dice) (Item, bool, error) {
		s, err := drawSolution(ctx, n, listed, d)
		return itemOf(s), true, err
	}}
	if n <= largestListed {
		m.all = func(yield func(Item) bool) {
			for _, s := range listed {
				if !yield(itemOf(s)) {
					return
				}
			}
		}
		m.exist = counting(m.all)
	}
	return m, err
}

// IsUneven reports whether the request is for solutions, and gives some a greater chance than others.
func (r Request) IsUneven() bool {
	return r.Kind == Solution && r.N > largestListed && r.N <= solver.MaxPlainBoard
}

// eachUniform yields the solutions of the seed's sample.
func (r Request) eachUniform(ctx context.Context, yield func(Item) error) error {
	if err := solver.CheckSampledSize(r.N); err != nil {
		return err
	}
	p, _ := solver.Plain(r.N) // The size is in range.
	number := 0
	return solver.Sample{Problem: p, Size: int(r.Count), Seed: uint64(r.Seed), Threads: r.Threads}.Draw(ctx, func(s solver.Solution) error {
		number++
		return yield(Item{ID: r.id(number), Board: solver.Board{Size: r.N}, Solution: s.Columns()})
	})
}
