package service

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/selection"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A HeatMap is what the store has of one.
type HeatMap struct {
	Problem solver.Problem
	// HeatMap is zero unless it is whole.
	solver.HeatMap
	// Jobs gave its counts, or stored its set. It takes the counts of so many Parts.
	Jobs  []store.JobID
	Parts int
	// Faults explains a dispute.
	Faults error
}

// Lack says how far the counts of a heat map that is not whole have come.
func (h HeatMap) Lack(title string) string {
	return fmt.Sprintf("the heat map of %s is not computed yet, with %d of its %d counts stored", title, len(h.Jobs), h.Parts)
}

// ErrHeatMapNotStored matches the error for a heat map that neither counts nor a set can give.
var ErrHeatMapNotStored = fault.NotFound("the heat map is not computed yet")

// HeatMap gives that of a problem, or of a job's problem under further constraints. It takes stored counts, and if some are missing
// or the job has a set, it reads a set. With ErrHeatMapNotStored it still says how far the counts have come.
func (s *Service) HeatMap(ctx context.Context, q SetQuery) (heat HeatMap, err error) {
	if q.Job != 0 {
		if q, err = s.heatQueryOfJob(ctx, q); err != nil {
			return heat, err
		}
	}
	if q.Job == 0 {
		if _, err := (solver.Spec{Problem: q.Problem, Method: solver.Bitmask}).Resolved(); err != nil {
			return heat, err
		}
		if heat, err = s.CountedHeatMap(ctx, q.Problem); err != nil || heat.Total != nil {
			return heat, err
		}
	}
	read, err := s.ReadHeatMap(ctx, q)
	if errors.Is(err, ErrSetNotStored) {
		return heat, ErrHeatMapNotStored
	}
	return read, err
}

// heatQueryOfJob asks for the job's problem, unless the job has a set.
func (s *Service) heatQueryOfJob(ctx context.Context, q SetQuery) (SetQuery, error) {
	from, err := s.reader(ctx)
	if err != nil {
		return q, err
	}
	job, err := from.Job(ctx, q.Job)
	if err == nil {
		err = job.CheckReadable()
	}
	if err == nil && job.Spec.Goal != solver.All {
		q.Job = 0
		q.Problem, err = job.Spec.Problem.With(q.Constraints)
	}
	return q, err
}

// ReadHeatMap counts the queens of all the solutions that a query's set has.
func (s *Service) ReadHeatMap(ctx context.Context, q SetQuery) (HeatMap, error) {
	q.Selection = selection.Query{Limit: math.MaxInt64}
	set, err := s.Solutions(ctx, q)
	if err != nil {
		return HeatMap{}, err
	}
	heat, err := set.HeatMap(ctx)
	return HeatMap{Problem: set.Problem, HeatMap: heat, Jobs: []store.JobID{set.Job.Job}, Faults: set.Faults}, err
}

// HeatMap counts the queens of the solutions.
func (s *Solutions) HeatMap(ctx context.Context) (solver.HeatMap, error) {
	var tally solver.HeatTally
	err := s.Each(ctx, func(found solver.Solution) error { tally.Add(found); return nil })
	return tally.HeatMap(s.Problem.Size()), err
}

// CountedHeatMap puts the stored counts of a problem's parts together. If they do not add up, it disputes those that may be to blame.
func (s *Service) CountedHeatMap(ctx context.Context, p solver.Problem) (HeatMap, error) {
	parts := p.HeatParts()
	heat := HeatMap{Problem: p, Parts: len(parts)}
	from, err := s.reader(ctx)
	if err != nil {
		return heat, unlessEmpty(err)
	}
	results, _, err := from.Results(ctx, parts...)
	counts, jobs := map[solver.Problem]*big.Int{}, map[solver.Problem]store.Job{}
	for _, r := range results {
		if job, counted := r.Total(); counted {
			counts[r.Problem], jobs[r.Problem], heat.Jobs = job.Answer.Count, job, append(heat.Jobs, job.ID)
		}
	}
	if total := counts[p]; err != nil || total == nil || total.Sign() > 0 && len(counts) < len(parts) {
		return heat, err
	}
	heat.HeatMap = p.HeatMap(counts)
	if heat.Faults = disputes(ctx, from, results); heat.Faults == nil && heat.Flaw() != "" {
		heat.Faults = s.disputeHeatMap(ctx, heat, record.List(heat.Suspects(p), func(part solver.Problem) store.Job { return jobs[part] }))
	}
	return heat, nil
}

// disputeHeatMap records the flaw, so that every reader of those counts learns of it. A role that may only read cannot do that.
func (s *Service) disputeHeatMap(ctx context.Context, heat HeatMap, suspects []store.Job) error {
	if client, unreachable := s.writer(ctx, local.Database); unreachable == nil {
		for _, job := range suspects {
			_ = client.Accuse(ctx, job, store.WrongHeatMap, fmt.Sprintf("may be why the heat map of %v is wrong: %s", heat.Problem, heat.Flaw()))
		}
	}
	ids := strings.Join(record.List(suspects, func(j store.Job) string { return fmt.Sprint(j.ID) }), " or ")
	return fault.AdviseOn(suspects[0].ID, fault.RepairJob, fault.Disagreement("the heat map of %v is disputed: %s, and job %s may be why", heat.Problem, heat.Flaw(), ids))
}

// lessStoredSets leaves out the counts of those of an order's heat maps that a stored set gives.
func (s *Service) lessStoredSets(ctx context.Context, order request.Order) (request.Order, error) {
	return order.LessStoredSets(func(p solver.Problem) (bool, error) {
		known, err := s.Knowledge(ctx, p)
		return known.Set != 0, err
	})
}
