package service

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"

	"github.com/queens/queens/internal/app/audit"
	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
)

// An ImportRequest asks for the ledgers of one plan to be added to their job.
type ImportRequest struct {
	Paths       []string
	Stdin       io.Reader
	DoubleCheck float64
	Seed        *int64
	Submitter   string
}

// An Imported is the answer to an ImportRequest.
type Imported struct {
	Import record.Import
	// Faults explains a dispute, and names the first values that differ.
	Faults error
}

// Import adds all of the ledgers, or none. It starts no worker, which would begin on the units of the next import.
func (s *Service) Import(ctx context.Context, r ImportRequest) (Imported, error) {
	var reading audit.Reading
	next, stop := iter.Pull2(unitsOf(ctx, &reading, r))
	defer stop()
	// The first unit tells the plan.
	unit, err, more := next()
	if !more || err != nil {
		return Imported{}, cmp.Or(err, compute.ErrNoUnits)
	}
	request := jobs.ImportRequest{Spec: reading.Plan.Spec(), DoubleCheck: r.DoubleCheck, Seed: r.Seed, Submitter: r.Submitter}
	request.Units = func(yield func(store.Unit, error) bool) {
		for more && yield(unit, err) {
			unit, err, more = next()
		}
	}
	if err := request.Check(); err != nil {
		return Imported{}, err
	}
	client, unreachable := s.writer(ctx, local.Queue)
	if unreachable != nil {
		return Imported{}, unreachable
	}
	took, refused := client.Import(ctx, request)
	if refused != nil {
		return Imported{}, refused
	}
	return concludeImport(ctx, client.Store(), took, &reading)
}

// unitsOf yields the units of ledgers. If a line does not fit the plan, an error comes last.
func unitsOf(ctx context.Context, reading *audit.Reading, r ImportRequest) iter.Seq2[store.Unit, error] {
	enough := errors.New("no more units are wanted")
	return func(yield func(store.Unit, error) bool) {
		reading.Visit = func(l *ledgerfile.Line, at ledgerfile.Place) error {
			origin := store.Worker{Host: l.Host, Build: l.Build, Kernel: l.Kernel, ImportedFrom: at.File}
			if reading.Findings.Count == 0 &&
				!yield(store.Unit{Number: l.Unit, Value: l.Value.Int(), Worker: origin, CPUSeconds: l.CPUSeconds, FinishedAt: l.FinishedAt}, nil) {
				return enough
			}
			return nil
		}
		err := reading.ReadFiles(ctx, r.Paths, r.Stdin)
		if err == nil && reading.Findings.Count > 0 {
			err = fault.All(reading.Findings.Err(), errors.New("nothing was imported"))
		}
		if err != nil && !errors.Is(err, enough) {
			yield(store.Unit{}, err)
		}
	}
}

func concludeImport(ctx context.Context, from *store.Store, took jobs.Import, reading *audit.Reading) (Imported, error) {
	job, err := from.Job(ctx, took.Job)
	if err != nil {
		return Imported{}, err
	}
	imported := Imported{Import: record.Import{
		Job: record.NewJob(job), Made: took.Made, Lines: reading.Lines, Torn: append([]ledgerfile.Place{}, reading.Torn...),
		Added: took.Added, Agreeing: took.Agreeing, Differing: took.Differing, Known: reading.Lines - took.Added - took.Agreeing - took.Differing,
	}}
	if job.Disputed {
		imported.Faults = fault.All(nameConflicts(ctx, from, job), dispute(ctx, from, job))
	}
	return imported, nil
}

// nameConflicts has a disagreement for each of a job's first conflicts.
func nameConflicts(ctx context.Context, from *store.Store, job store.Job) error {
	activity, err := from.Activity(ctx, job)
	errs := []error{err}
	for _, c := range activity.Conflicts {
		errs = append(errs, fault.Disagreement("unit %d has the value %v from %v, but %v from %v", c.Unit, c.Value, c.Worker, c.Other, c.ByWorker))
	}
	return fault.All(errs...)
}
