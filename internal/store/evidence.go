package store

import (
	"cmp"
	"context"
	"math/big"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
)

// Evidence is what speaks, or has spoken, against the results of some jobs. [Job.Disputed] says whether those stand.
type Evidence struct {
	// Conflicts wait for a vote. Of those that are Decided, the Other value has lost.
	Conflicts, Decided []Conflict
	Findings           []Finding
}

// A Conflict is a second value for a unit that differs from the one recorded.
type Conflict struct {
	Job      JobID
	Unit     int64
	Value    *big.Int
	Worker   Worker
	FoundBy  JobID // a verification, a job of the same plan, or else the job itself
	Other    *big.Int
	ByWorker Worker
	ByCode   solver.Code
}

// A Finding is a check of a whole job that has failed.
type Finding struct {
	Job  JobID
	Kind FindingKind
	// Detail continues a sentence that starts with the job.
	Detail  string
	FoundAt time.Time
	Settled bool // by a repair
}

// A FindingKind is a check of a whole job.
type FindingKind string

// The checks.
const (
	WrongSum      FindingKind = "sum"       // its units are those of its plan, and add up to its result
	DamagedChunk  FindingKind = "chunk"     // its solutions can be read
	FalseSolution FindingKind = "solution"  // its first solution is one
	NotPublished  FindingKind = "published" // it has the published value
	WrongResidue  FindingKind = "residue"   // it fits the symmetric counts modulo 8
	WrongHeatMap  FindingKind = "heatmap"   // the heat maps that it is a part of add up
)

// Evidence returns all that there is about some jobs.
func (s *Store) Evidence(ctx context.Context, ids ...JobID) (e Evidence, _ error) {
	var errs [3]error
	e.Conflicts, errs[0] = s.conflicts(ctx, "in_dispute", ids, 0)
	e.Decided, errs[1] = s.conflicts(ctx, "outvoted", ids, 0)
	e.Findings, errs[2] = s.findings(ctx, ids)
	return e, cmp.Or(errs[:]...)
}

func (s *Store) findings(ctx context.Context, ids []JobID) ([]Finding, error) {
	return collect(ctx, s, pgx.RowToStructByName[Finding],
		"SELECT job_id AS job, kind, detail, found_at, settled_at IS NOT NULL AS settled FROM findings WHERE job_id = ANY($1) ORDER BY job_id, found_at, kind", ids)
}

// conflicts returns at most so many of the repeats that have a flag, or for 0 all.
func (s *Store) conflicts(ctx context.Context, flag string, ids []JobID, most int64) ([]Conflict, error) {
	type row struct {
		JobID, FoundBy        JobID
		Unit                  int64
		Value, OtherValue     postgres.Count
		WorkerID, OtherWorker WorkerID
		Code                  solver.Code
	}
	rows, err := collect(ctx, s, pgx.RowToStructByName[row], `
		SELECT job_id, unit, u.value, u.worker_id, coalesce(r.found_by, job_id) AS found_by, r.value AS other_value, r.worker_id AS other_worker,
		       coalesce(r.code, '') AS code
		FROM repeats r JOIN units u USING (job_id, unit)
		WHERE job_id = ANY($1) AND `+flag+` ORDER BY job_id, unit, r.finished_at LIMIT nullif($2::bigint, 0)`, ids, most)
	if err != nil {
		return nil, err
	}
	workers, err := workersOf(ctx, s, rows, func(r row) []WorkerID { return []WorkerID{r.WorkerID, r.OtherWorker} })
	conflicts := make([]Conflict, len(rows))
	for i, r := range rows {
		conflicts[i] = Conflict{
			Job: r.JobID, Unit: r.Unit, Value: r.Value.Int, Worker: workers[r.WorkerID],
			FoundBy: r.FoundBy, Other: r.OtherValue.Int, ByWorker: workers[r.OtherWorker], ByCode: r.Code,
		}
	}
	return conflicts, err
}

// Disputes returns a job of each disputed problem, if it can one with evidence against itself. It takes so many of those
// that were last to be disputed, or for 0 all, and if problems are given only among those.
func (s *Store) Disputes(ctx context.Context, most int, among ...solver.Problem) ([]Job, error) {
	disputes := "disputes WHERE $2::bytea[] IS NULL"
	if len(among) > 0 {
		disputes = "disputes WHERE problem_id IN (SELECT unnest(problems_with($2)))"
	}
	return s.findJobs(ctx, `
		SELECT job FROM (SELECT * FROM `+disputes+` ORDER BY since DESC LIMIT nullif($1, 0)) d,
		     LATERAL (SELECT job FROM disputed_jobs(d.problem_id) ORDER BY has_own_evidence DESC, job DESC LIMIT 1) j
		ORDER BY since DESC`, most, boards(among))
}

// Outvoted is a worker, or an imported file, whose values for some units of a job have lost a vote.
type Outvoted struct {
	Worker Worker
	Units  int64
}

// addOutvoted completes those of the jobs that have had evidence against them.
func (s *Store) addOutvoted(ctx context.Context, jobs []Job, rows []jobRow) error {
	type suspect struct {
		Index    int
		WorkerID WorkerID
		Units    int64
	}
	var ids []JobID
	var indices []int
	for i, job := range jobs {
		if rows[i].Contested {
			ids, indices = append(ids, job.ID), append(indices, i)
		}
	}
	if len(ids) == 0 {
		return nil
	}
	suspects, err := collect(ctx, s, pgx.RowToStructByName[suspect], `
		SELECT index, worker_id, units FROM unnest($1::bigint[], $2::bigint[]) asked (job_id, index) JOIN suspects USING (job_id)
		WHERE units > 0 ORDER BY since, worker_id`, ids, indices)
	if len(suspects) == 0 {
		return err
	}
	workers, err := workersOf(ctx, s, suspects, func(one suspect) []WorkerID { return []WorkerID{one.WorkerID} })
	for _, one := range suspects {
		jobs[one.Index].Outvoted = append(jobs[one.Index].Outvoted, Outvoted{workers[one.WorkerID], one.Units})
	}
	return err
}
