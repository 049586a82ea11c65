package store

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
)

// jobsPerCall keeps a call that reads jobs well within its deadline.
const jobsPerCall = 2000

// ExistingJobs returns those of the jobs that exist, in the order of their ids in the list.
func (s *Store) ExistingJobs(ctx context.Context, ids []JobID) ([]Job, error) {
	jobs := make([]Job, 0, len(ids))
	for page := range slices.Chunk(ids, jobsPerCall) {
		found, err := s.jobsIn(ctx, "$1", page)
		if err != nil {
			return nil, err
		}
		jobs = append(jobs, found...)
	}
	return jobs, nil
}

// jobsIn is ExistingJobs for an SQL array of up to jobsPerCall ids.
func (s *Store) jobsIn(ctx context.Context, ids string, args ...any) ([]Job, error) {
	rows, err := collect(ctx, s, pgx.RowToStructByName[jobRow], selectJobs(ids), args...)
	if err != nil {
		return nil, err
	}
	var cluster *cluster
	jobs := make([]Job, len(rows))
	for i, row := range rows {
		jobs[i] = row.decode()
		if row.State == Running && !row.Moving {
			if cluster == nil {
				if cluster, err = s.readCluster(ctx); err != nil {
					return nil, err
				}
			}
			jobs[i].Obstacle = cluster.obstacleOf(row)
		}
	}
	return jobs, s.addOutvoted(ctx, jobs, rows)
}

// findJobs returns the jobs whose ids a query gives. That may be all there are, so it has more time.
func (s *Store) findJobs(ctx context.Context, sql string, args ...any) ([]Job, error) {
	ids, err := postgres.Read(ctx, s.calls.Within(time.Minute), pgx.RowTo[JobID], sql, args...)
	if err != nil {
		return nil, err
	}
	return s.ExistingJobs(ctx, ids)
}

// Job returns one job. It is an error if this build cannot decode it.
func (s *Store) Job(ctx context.Context, id JobID) (Job, error) {
	jobs, err := s.Jobs(ctx, id)
	if err != nil {
		return Job{}, err
	}
	return jobs[0], jobs[0].CheckReadable()
}

// Jobs returns the jobs with the given ids, in that order. Like every list of
// jobs, it includes those that are [Job.Unreadable].
func (s *Store) Jobs(ctx context.Context, ids ...JobID) ([]Job, error) {
	jobs, err := s.ExistingJobs(ctx, ids)
	if err != nil {
		return nil, err
	}
	for i, id := range ids {
		if i == len(jobs) || jobs[i].ID != id {
			return nil, fault.NoJob(id)
		}
	}
	return jobs, nil
}

const (
	openJobs  = "SELECT id FROM jobs WHERE state IN ('running', 'paused')"
	endedJobs = "SELECT id FROM jobs WHERE state NOT IN ('running', 'paused') AND NOT deleted ORDER BY id DESC LIMIT $1"
)

// RecentJobs returns, oldest first, the last few jobs that have ended, and so many that have not, or for 0 all.
// Of those it prefers the ones whose units are under way and then the newest, and says how many it leaves out.
func (s *Store) RecentJobs(ctx context.Context, ended, open int) (jobs []Job, leftOut int64, err error) {
	open = cmp.Or(open, math.MaxInt)
	jobs, err = s.findJobs(ctx, `
		(SELECT id FROM (
			SELECT job_id AS id, true AS under_way FROM leases
			WHERE ticket IS NOT NULL AND (SELECT state FROM jobs WHERE id = job_id) = 'running'
			UNION ALL SELECT id, false FROM (`+openJobs+` ORDER BY id DESC LIMIT $2) newest) candidates
		 GROUP BY id ORDER BY bool_or(under_way) DESC, id DESC LIMIT $2)
		UNION (`+endedJobs+`) ORDER BY id`, ended, open)
	if err != nil {
		return nil, 0, err
	}
	leftOut, err = postgres.Only(collect(ctx, s, pgx.RowTo[int64], "SELECT greatest(count(*) - $1::bigint, 0) FROM ("+openJobs+") open", open))
	return jobs, leftOut, err
}

// OpenJobs returns the newest few of a problem's jobs that have not ended, but for its verifications.
func (s *Store) OpenJobs(ctx context.Context, p solver.Problem, most int) ([]Job, error) {
	return s.findJobs(ctx, `
		SELECT id FROM (
			SELECT id FROM jobs WHERE problem_id = (SELECT id FROM problems WHERE board = $1) AND verifies IS NULL
			  AND goal IN ('count', 'fundamental', 'first', 'solutions') AND state IN ('running', 'paused') OFFSET 0) open
		ORDER BY id DESC LIMIT $2`, postgres.Board(p), most)
}

// History returns every job of a problem but its verifications, oldest first.
func (s *Store) History(ctx context.Context, p solver.Problem) ([]Job, error) {
	return s.findJobs(ctx, "SELECT id FROM jobs WHERE problem_id = (SELECT id FROM problems WHERE board = $1) AND verifies IS NULL ORDER BY id", postgres.Board(p))
}
