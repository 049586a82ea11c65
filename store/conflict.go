package store

import (
	"context"
	"math/big"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
)

// A Conflict is a second value for a unit that differs from the one recorded.
type Conflict struct {
	Job      JobID
	Unit     int64
	Value    *big.Int
	Worker   Worker
	FoundBy  JobID // a verification, or else the job itself
	Other    *big.Int
	ByWorker Worker
}

type conflictRow struct {
	JobID, FoundBy        JobID
	Unit                  int64
	Value, OtherValue     postgres.Count
	WorkerID, OtherWorker WorkerID
}

// Conflicts returns the conflicts over some jobs' units that no vote has decided.
func (s *Store) Conflicts(ctx context.Context, ids ...JobID) ([]Conflict, error) {
	return s.conflictsIn(ctx, "conflicts", ids, 0)
}

// DecidedConflicts returns those that a vote has decided. The Other value of each has lost.
func (s *Store) DecidedConflicts(ctx context.Context, ids ...JobID) ([]Conflict, error) {
	return s.conflictsIn(ctx, "(SELECT *, job_id AS found_by FROM repeats WHERE outvoted)", ids, 0)
}

// conflictsIn returns at most so many, or for 0 all.
func (s *Store) conflictsIn(ctx context.Context, table string, ids []JobID, most int64) ([]Conflict, error) {
	rows, err := collect(ctx, s, pgx.RowToStructByName[conflictRow], `
		SELECT job_id, unit, u.value, u.worker_id, c.found_by, c.value AS other_value, c.worker_id AS other_worker
		FROM `+table+` c JOIN units u USING (job_id, unit)
		WHERE job_id = ANY($1) ORDER BY job_id, unit, c.found_by LIMIT nullif($2::bigint, 0)`, ids, most)
	if err != nil {
		return nil, err
	}
	workers, err := workersOf(ctx, s, rows, func(r conflictRow) []WorkerID { return []WorkerID{r.WorkerID, r.OtherWorker} })
	conflicts := make([]Conflict, len(rows))
	for i, row := range rows {
		conflicts[i] = Conflict{
			Job: row.JobID, Unit: row.Unit, Value: row.Value.Int, Worker: workers[row.WorkerID],
			FoundBy: row.FoundBy, Other: row.OtherValue.Int, ByWorker: workers[row.OtherWorker],
		}
	}
	return conflicts, err
}

// Disputes returns a job of each of the problems that were last to be disputed: one with
// a conflict, or else the newest that has finished. A vote that is under way is no dispute yet.
func (s *Store) Disputes(ctx context.Context, most int) ([]Job, error) {
	return s.findJobs(ctx, `
		SELECT id FROM (SELECT * FROM disputes ORDER BY since DESC LIMIT $1) d, LATERAL (
			SELECT id FROM jobs j WHERE problem_id = d.problem_id AND verifies IS NULL AND NOT deleted
			ORDER BY EXISTS (SELECT FROM conflicts WHERE job_id = j.id) DESC, state = 'done' DESC, id DESC LIMIT 1) j
		WHERE needs_settling(d.problem_id) ORDER BY since DESC`, most)
}

// Outvoted is a worker, or an imported file, whose values for some units of a job have lost a vote.
type Outvoted struct {
	Worker Worker
	Units  int64
}

// addOutvoted completes those of the jobs that are double-checked.
func (s *Store) addOutvoted(ctx context.Context, jobs []Job) error {
	type suspect struct {
		Index    int
		WorkerID WorkerID
		Units    int64
	}
	var ids []JobID
	var indices []int
	for i, job := range jobs {
		if job.DoubleCheck > 0 {
			ids, indices = append(ids, job.ID), append(indices, i)
		}
	}
	if len(ids) == 0 {
		return nil
	}
	suspects, err := collect(ctx, s, pgx.RowToStructByName[suspect], `
		SELECT index, worker_id, units FROM unnest($1::bigint[], $2::bigint[]) asked (job_id, index) JOIN suspects USING (job_id) ORDER BY since, worker_id`, ids, indices)
	if len(suspects) == 0 {
		return err
	}
	workers, err := workersOf(ctx, s, suspects, func(one suspect) []WorkerID { return []WorkerID{one.WorkerID} })
	for _, one := range suspects {
		jobs[one.Index].Outvoted = append(jobs[one.Index].Outvoted, Outvoted{workers[one.WorkerID], one.Units})
	}
	return err
}
