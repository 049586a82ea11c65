package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/cputime"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/ordered"
	"github.com/queens/queens/internal/format/problemfile"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// A BatchRequest asks one question of many problems, with no server.
type BatchRequest struct {
	Question
	Problems iter.Seq2[problemfile.Statement, error]
	Threads  int           // problems at once; 0 for as many as the CPUs and memory allow
	Timeout  time.Duration // for each; 0 for none
}

type batchItem struct {
	problemfile.Statement
	row  record.Row
	flaw error // that keeps it from being solved
	// doubt says if its answer differs from the published value.
	doubt error
}

// SolveBatch yields a row for each problem, in their order, until yield returns an error. A problem that
// is wrong has no row and hides no other. The error then names it, and says if any ran out of time.
func SolveBatch(ctx context.Context, r BatchRequest, yield func(record.Row) error) error {
	const mostNamed = 100
	items := func(yield func(batchItem) bool) {
		r.Problems(func(s problemfile.Statement, err error) bool { return yield(batchItem{Statement: s, flaw: err}) })
	}
	var faults []error
	rows, timeouts, wrong := 0, 0, 0
	for item := range ordered.Map(ctx, cmp.Or(r.Threads, jobs.DefaultConcurrency()), items, r.solveItem) {
		if item.flaw != nil {
			if wrong++; wrong <= mostNamed {
				faults = append(faults, item.flaw)
			}
			continue
		}
		if rows++; item.row.Verdict == record.TimedOut {
			timeouts++
		}
		faults = append(faults, item.doubt)
		if err := yield(item.row); err != nil {
			return fault.All(append(faults, err)...)
		}
	}
	if wrong > mostNamed {
		faults = append(faults, fault.Invalid("%d more problems are wrong", wrong-mostNamed))
	}
	if timeouts > 0 {
		faults = append(faults, fault.Advise(fault.RaiseTimeout, fmt.Errorf("%d of %d problems were not finished after %v", timeouts, rows, r.Timeout)))
	}
	return cmp.Or(ctx.Err(), fault.All(faults...))
}

func (r BatchRequest) solveItem(ctx context.Context, item batchItem) batchItem {
	if item.flaw == nil {
		item.flaw = item.Named(r.Check(item.Board))
	}
	if item.flaw != nil {
		return item
	}
	if r.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, r.Timeout)
		defer cancel()
	}
	var found attempt
	var err error
	cpu := cputime.Of(func() {
		if spec, planned := r.Spec(item.Board); planned {
			var answer solver.Answer
			if answer, found.nodes, err = solveAlone(ctx, spec); err == nil {
				found.Answer, item.doubt = record.NewAnswer(spec, answer), contradictsPublished(store.Job{Spec: spec, Answer: answer})
			}
		} else {
			found, err = r.search(ctx, item.Board)
		}
	})
	timedOut := errors.Is(err, context.DeadlineExceeded)
	if item.row = record.NewRow(item.Name, item.Size, found.Answer, timedOut, cpu, found.nodes); !timedOut {
		item.flaw = item.Named(err)
	}
	return item
}

// solveAlone is solver.Solve on the calling goroutine, so that its thread's clock and its nodes tell what it cost.
func solveAlone(ctx context.Context, spec solver.Spec) (all solver.Answer, nodes uint64, err error) {
	parts, _ := spec.Parts() // The question has been checked.
	sums := make([]*big.Int, len(parts))
	for i, part := range parts {
		plan, err := solver.NewPlan(part)
		sums[i] = new(big.Int)
		for unit := int64(0); err == nil && unit < plan.Units() && all.Solution == nil; unit++ {
			var one solver.Answer
			if one, _, err = plan.Advance(ctx, solver.Step{Unit: unit, Nodes: &nodes}); err == nil {
				sums[i].Add(sums[i], one.Count)
			}
			all.Solution = one.Solution
		}
		if err != nil {
			return all, nodes, err
		}
	}
	if all.Count = sums[0]; spec.Goal == solver.Fundamental {
		all.Count, err = solver.FundamentalCount(sums[0], sums[1])
	}
	return all, nodes, err
}
