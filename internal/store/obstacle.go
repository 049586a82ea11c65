package store

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
)

// An Obstacle is what keeps a job from moving. It is zero if there is none, or none is known.
type Obstacle struct {
	Kind  ObstacleKind
	Job   JobID  // the other job, for AwaitsTotal and SlotsHeld
	Cause string // the server's own error, for ServerError
}

// An ObstacleKind is a reason for a job to wait.
type ObstacleKind string

// The kinds of obstacle. Later releases may add more.
const (
	AwaitsTotal ObstacleKind = "total"        // the count that it builds on is not done
	NoWorker    ObstacleKind = "no_worker"    // no worker is live
	ServerError ObstacleKind = "server_error" // a server refuses its workers
	SlotsHeld   ObstacleKind = "slots_held"   // another job has the slots
)

// A cluster is how the live workers are, and what they are doing.
type cluster struct {
	troubles []string // each that a worker has, and "" if one has none
	holders  []JobID  // the two jobs that have the most of the window
}

func (s *Store) readCluster(ctx context.Context) (*cluster, error) {
	troubles, err := collect(ctx, s, pgx.RowTo[string], "SELECT DISTINCT coalesce(trouble, '') FROM workers WHERE live_until > now() ORDER BY 1 DESC")
	if err != nil {
		return nil, err
	}
	holders, err := collect(ctx, s, pgx.RowTo[JobID], `
		SELECT job_id FROM leases WHERE ticket IS NOT NULL GROUP BY job_id
		HAVING (SELECT state = 'running' AND (count(worker_id) > 0 OR moved_at > now() - interval '4 seconds') FROM jobs WHERE id = job_id)
		ORDER BY count(worker_id) DESC, count(*) DESC, job_id LIMIT 2`)
	return &cluster{troubles, holders}, err
}

// obstacleOf explains a job that is not moving.
func (c *cluster) obstacleOf(job jobRow) Obstacle {
	holder := slices.IndexFunc(c.holders, func(id JobID) bool { return id != job.ID })
	switch {
	case job.AwaitsTotal:
		return Obstacle{Kind: AwaitsTotal, Job: job.TotalJob}
	case len(c.troubles) == 0:
		return Obstacle{Kind: NoWorker}
	case c.troubles[0] != "" && (!slices.Contains(c.troubles, "") || job.UnitsRunning+job.UnitsStuck > 0 || holder < 0):
		return Obstacle{Kind: ServerError, Cause: c.troubles[0]}
	case job.UnitsRunning == 0 && holder >= 0:
		return Obstacle{Kind: SlotsHeld, Job: c.holders[holder]}
	}
	return Obstacle{}
}
