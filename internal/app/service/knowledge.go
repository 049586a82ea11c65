package service

import (
	"context"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// Knowledge is all that the store has about one problem.
type Knowledge struct {
	// Result is zero if there is none, or none that stands.
	Result record.Result
	// Dispute is a job that disputes the problem, or 0.
	Dispute store.JobID
	// Set is a job whose set has the problem's solutions: its own, or else the plain board's.
	Set      store.JobID
	UnderWay []record.Job
}

// Knowledge reads a bounded number of rows, however many jobs the problem has.
func (s *Service) Knowledge(ctx context.Context, p solver.Problem) (k Knowledge, err error) {
	const mostUnderWay = 5
	from, err := s.reader(ctx)
	if err != nil {
		return k, unlessEmpty(err)
	}
	disputes, err := from.Disputes(ctx, 1, p)
	if err != nil {
		return k, err
	}
	open, err := from.OpenJobs(ctx, p, mostUnderWay)
	if k.UnderWay = record.List(open, record.NewJob); err != nil || len(disputes) > 0 {
		for _, job := range disputes {
			k.Dispute = job.ID
		}
		return k, err
	}
	plain, _ := solver.Plain(p.Size())             // The size is that of a problem.
	results, _, err := from.Results(ctx, plain, p) // The plain board comes first.
	for _, r := range results {
		if set := r.Jobs[solver.All]; set.ID != 0 && !set.Disputed {
			k.Set = set.ID
		}
		if r.Problem == p {
			k.Result = record.NewResult(r)
		}
	}
	return k, err
}
