package compute

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/capacity"
	"github.com/queens/queens/internal/base/cputime"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/ordered"
	"github.com/queens/queens/internal/format/problemfile"
	"github.com/queens/queens/solver"
)

// A BatchRequest asks one question of many problems, with no server.
type BatchRequest struct {
	Question
	Problems iter.Seq2[problemfile.Statement, error]
	Threads  int // 0 for as many as the CPUs and memory allow
	// InTurn gives each problem all the threads. Otherwise each has one, which suits many that are alike.
	InTurn  bool
	Timeout time.Duration // for each; 0 for none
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
	atOnce := cmp.Or(r.Threads, capacity.Threads())
	if r.Threads = 1; r.InTurn {
		r.Threads, atOnce = atOnce, 1
	}
	for item := range ordered.Map(ctx, atOnce, items, r.solveItem) {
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
	timed := cputime.Of
	if r.InTurn {
		timed = cputime.OfProcess
	}
	cpu := timed(func() {
		if spec, planned := r.Spec(item.Board); planned {
			var answer solver.Answer
			answer, err = solver.Solve(ctx, spec, solver.Options{Threads: r.Threads})
			if found.nodes = answer.Nodes; err == nil {
				solved := newSolved(spec, answer)
				found.Answer, item.doubt = solved.Answer, solved.Faults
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
