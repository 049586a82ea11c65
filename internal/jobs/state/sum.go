package state

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/mirror"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// unitSums is what a job's stored units and chunks add up to.
type unitSums struct {
	Board         []byte
	Goal          solver.Goal
	PlanVersion   int
	Method        solver.Method
	Verification  bool
	Repairing     bool
	Planned       int64
	Complete      bool           // its own count says that it has all its units and checks
	Subtotal      postgres.Count // by its own count, when the first page was read
	Total         postgres.Count // of the job that it builds on
	TotalDisputed bool
	Solution      []pgtype.Int2 // of its last unit

	Present         int64
	Strays          int64 // units with a number outside the plan
	Sum             postgres.Count
	Chunks          int64
	StoredSolutions int64
	Builds          []string
}

// sumUnits reads a page at a time, so that each call keeps its deadline however large the job is.
func (db *DB) sumUnits(ctx context.Context, id store.JobID) (all unitSums, err error) {
	const pageUnits = 500_000
	for first := int64(0); first == 0 || first < all.Planned; first += pageUnits {
		// The last page has no end, and so takes in any strays.
		page, err := postgres.Only(postgres.Read(ctx, db.calls, pgx.RowToStructByName[unitSums], `
			SELECT p.board, j.goal, j.plan_version, j.method, j.verifies IS NOT NULL AS verification, j.repairing, j.units AS planned, j.subtotal,
			       j.units_done = j.units AND NOT awaits_checks(j) AS complete,
			       (SELECT result FROM jobs WHERE id = j.total_job) AS total,
			       CASE WHEN j.total_job IS NOT NULL THEN total_is_disputed(j.problem_id) ELSE false END AS total_disputed,
			       (SELECT solution FROM units WHERE job_id = $1 AND unit = j.units - 1) AS solution, u.*, c.*
			FROM jobs j JOIN problems p ON p.id = j.problem_id,
			     LATERAL (SELECT CASE WHEN $2::bigint + $3 < j.units THEN $2 + $3 - 1 ELSE 9223372036854775807 END AS last) page,
			     LATERAL (SELECT coalesce(sum(units), 0) AS present, coalesce(sum(strays), 0) AS strays, coalesce(sum(value), 0) AS sum,
			                     coalesce(array_agg((SELECT build FROM workers WHERE id = worker_id)), '{}') AS builds
			              FROM (SELECT worker_id, count(*) AS units, count(*) FILTER (WHERE unit >= j.units) AS strays, sum(value) AS value
			                    FROM units WHERE job_id = $1 AND unit BETWEEN $2 AND page.last GROUP BY worker_id) by_worker) u,
			     LATERAL (SELECT count(*) AS chunks, coalesce(sum(solutions), 0) AS stored_solutions
			              FROM chunks WHERE job_id = $1 AND unit BETWEEN $2 AND page.last) c
			WHERE j.id = $1 AND NOT j.deleted`, id, first, pageUnits))
		if errors.Is(err, pgx.ErrNoRows) {
			return all, fault.NoJob(id)
		} else if err != nil {
			return all, err
		}
		if first > 0 {
			page.add(all)
		}
		all = page
	}
	all.Builds = slices.Compact(slices.Sorted(slices.Values(all.Builds)))
	return all, nil
}

// add takes in the pages before.
func (s *unitSums) add(other unitSums) {
	s.Complete, s.Subtotal = s.Complete && other.Complete, other.Subtotal
	s.Present += other.Present
	s.Strays += other.Strays
	s.Sum.Int.Add(s.Sum.Int, other.Sum.Int)
	s.Chunks += other.Chunks
	s.StoredSolutions += other.StoredSolutions
	s.Builds = append(s.Builds, other.Builds...)
}

func (s unitSums) plan() (*solver.Plan, error) {
	spec := solver.Spec{Goal: s.Goal, Method: s.Method, Version: s.PlanVersion}
	if err := spec.Problem.UnmarshalBinary(s.Board); err != nil {
		return nil, err
	}
	return solver.NewPlan(spec)
}

// A flaw is a check of a whole job that fails.
type flaw struct {
	kind store.FindingKind
	error
}

// detail continues a sentence that starts with the job.
func (f flaw) detail() string {
	if f.kind == store.WrongSum {
		return "does not add up: " + f.Error()
	}
	return "is damaged: " + f.Error()
}

func flawIn(kind store.FindingKind, format string, args ...any) error {
	return flaw{kind, fmt.Errorf(format, args...)}
}

// Why a fundamental count has no total to build on.
var (
	errTotalGone     = errors.New("the count that it builds on was deleted")
	errTotalDisputed = errors.New("the count that it builds on is disputed")
)

// answer returns the job's result, or why its units give none. That is a flaw if the fault is theirs.
func (s unitSums) answer() (*big.Int, error) {
	var problem solver.Problem
	if err := problem.UnmarshalBinary(s.Board); err != nil {
		return nil, err
	}
	switch stored := big.NewInt(s.StoredSolutions * mirror.Factor(problem)); {
	case s.Strays > 0:
		return nil, flawIn(store.WrongSum, "it has %s beyond its plan", words.Count(s.Strays, "unit"))
	case s.Present != s.Planned:
		return nil, flawIn(store.WrongSum, "only %d of its %d units are stored", s.Present, s.Planned)
	case s.Verification:
	case s.Goal == solver.All && stored.Cmp(s.Sum.Int) != 0:
		return nil, flawIn(store.DamagedChunk, "its chunks hold %v solutions, but its units count %v", stored, s.Sum.Int)
	case s.Goal == solver.First:
		return s.Sum.Int, s.checkFirst(problem)
	case s.Goal == solver.Fundamental:
		return s.fundamental()
	}
	return s.Sum.Int, nil
}

func (s unitSums) fundamental() (*big.Int, error) {
	switch {
	case s.TotalDisputed:
		return nil, errTotalDisputed
	case s.Total.Int == nil:
		return nil, errTotalGone
	}
	classes, err := solver.FundamentalCount(s.Total.Int, s.Sum.Int)
	if err != nil {
		return nil, flaw{store.WrongSum, err}
	}
	return classes, nil
}

// checkFirst requires a solution, or a search of the whole plan that has found none.
func (s unitSums) checkFirst(problem solver.Problem) error {
	if s.Sum.Int.Sign() > 0 || s.Solution != nil {
		if solution, err := postgres.Solution(s.Solution); err != nil || !problem.SolvedBy(solution) || s.Sum.Int.BitLen() != 1 {
			return flawIn(store.FalseSolution, "its units count %v, and have the solution [%v], which do not fit its problem", s.Sum.Int, solution)
		}
		return nil
	}
	plan, err := s.plan()
	if err == nil && plan.Units() != s.Planned {
		return flawIn(store.WrongSum, "it has no solution in %d units, but its plan has %d", s.Planned, plan.Units())
	}
	return err
}
