package compute

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"os"
	"time"

	"github.com/queens/queens/internal/app/audit"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/build"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/solver"
)

// A PartRequest asks for a count, or a part of one, to be solved into a ledger with no server.
type PartRequest struct {
	SolveRequest
	Ledger string
	Part   ledgerfile.Part
	// Resumed is called before the work starts if the ledger has some of the part's units, or a torn line.
	Resumed func(so record.Part, torn []ledgerfile.Place)
	// Unlocked is called before that if the ledger's file system has no locks.
	Unlocked func()
}

// A SolvedPart is the answer to a PartRequest.
type SolvedPart struct {
	// Progress is set once the ledger has been accepted, also if an error follows.
	Progress record.Part
	// Whole is nil for a part.
	Whole *Solved
}

// SolvePart solves the units that a ledger lacks, and adds each as it ends. A ledger that has lines decides
// the method and the plan version, unless the spec names them. One that is refused stays as it is.
func SolvePart(ctx context.Context, r PartRequest) (solved SolvedPart, err error) {
	plan, err := solver.NewPlan(r.Spec)
	if err != nil {
		return solved, err
	}
	if _, absent := os.Stat(r.Ledger); absent != nil {
		if err := r.checkParts(plan); err != nil {
			return solved, err
		}
	}
	ledger, err := ledgerfile.Lock(r.Ledger)
	if err != nil {
		return solved, err
	}
	defer func() { err = cmp.Or(err, ledger.Close()) }()
	if ledger.Unlocked {
		r.Unlocked()
	}
	run := partRun{PartRequest: r, ledger: ledger, tally: audit.NewTally()}
	if err := run.resume(ctx, plan); err != nil {
		return solved, err
	}
	err = run.solve(ctx)
	solved.Progress = run.progress
	if err == nil && r.Part.Of == 0 {
		solved.Whole = new(newSolved(run.tally.Plan.Spec(), solver.Answer{Count: run.sum}))
	}
	return solved, err
}

func (r PartRequest) checkParts(plan *solver.Plan) error {
	if r.Part.Of <= plan.Units() {
		return nil
	}
	return fault.Invalid("the plan of %v has only %s, so it cannot be cut into %d parts", r.Spec.Problem, words.Count(plan.Units(), "unit"), r.Part.Of)
}

type partRun struct {
	PartRequest
	ledger   *ledgerfile.Appender
	tally    *audit.Tally // of what the ledger had before
	progress record.Part
	sum      *big.Int
}

// resume reads the ledger, and takes the given plan if that has no line.
func (r *partRun) resume(ctx context.Context, ifNew *solver.Plan) error {
	r.tally.Asked = &r.Spec
	read, err := r.tally.Read(ctx, r.Ledger, r.ledger.Text())
	r.tally.Plan = cmp.Or(r.tally.Plan, ifNew)
	if err = cmp.Or(err, r.tally.Findings.Err(), r.checkParts(r.tally.Plan)); err != nil {
		return err
	}
	first, end := r.Part.Range(r.tally.Plan.Units())
	if err := r.ledger.Begin(read); err != nil {
		return err
	}
	r.sum = new(big.Int).Set(&r.tally.Sum)
	r.progress = record.Part{
		Plan: record.NewPlan(r.tally.Plan.Spec()), Part: max(r.Part.Index, 1), Parts: max(r.Part.Of, 1), Ledger: r.Ledger,
		Units: end - first, UnitsDone: r.tally.PresentBetween(first, end),
	}
	if r.progress.UnitsDone > 0 || read.Torn != 0 {
		r.Resumed(r.progress, r.tally.Torn)
	}
	return nil
}

func (r *partRun) solve(ctx context.Context) error {
	plan, before := r.tally.Plan, r.progress.UnitsDone
	host, _ := os.Hostname() // It may be left blank.
	line := ledgerfile.Line{
		N: r.progress.N, Open: r.progress.Open, Goal: r.progress.Goal, Method: r.progress.Method, PlanVersion: r.progress.PlanVersion,
		Part: r.Part, Origin: ledgerfile.Origin{Host: host, Build: build.ID(), Kernel: solver.Kernel()},
	}
	run := unitRun{plan: plan, threads: r.Threads, finished: func(unit int64, value *big.Int, cpu time.Duration) error {
		line.Unit, line.Definition, line.Value = unit, plan.Describe(unit), ledgerfile.Digits(value.String())
		line.CPUSeconds, line.FinishedAt = cpu.Seconds(), time.Now().UTC().Truncate(time.Microsecond)
		if err := r.ledger.Append(line); err != nil {
			return fault.Advise(fault.SolveOn, fmt.Errorf("cannot %w; the units before are kept", err))
		}
		r.sum.Add(r.sum, value)
		r.progress.UnitsDone++
		r.Progress(r.progress.UnitsDone-before, r.progress.Units-before)
		return nil
	}}
	if r.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, r.Timeout)
		defer cancel()
	}
	err := run.run(ctx, r.tally.AbsentBetween(r.Part.Range(plan.Units())))
	if errors.Is(err, context.DeadlineExceeded) {
		return fault.Advise(fault.SolveOn, fmt.Errorf("not finished after %v, and %s has %d of %s",
			r.Timeout, r.Ledger, r.progress.UnitsDone, words.Count(r.progress.Units, "unit")))
	}
	return err
}
