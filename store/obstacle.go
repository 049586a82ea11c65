package store

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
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
	NewerBuild  ObstacleKind = "newer_build"  // no live worker can do what it needs
	ServerError ObstacleKind = "server_error" // a server refuses its workers
	SlotsHeld   ObstacleKind = "slots_held"   // another job has the slots
)

// A cluster is what the live workers can do, and what they are doing.
type cluster struct {
	workers []liveWorker
	holders []JobID // the two jobs that have the most of the window
}

type liveWorker struct {
	PlanVersion int
	Level       postgres.Level
	Trouble     string
}

func (s *Store) readCluster(ctx context.Context) (*cluster, error) {
	workers, err := collect(ctx, s, pgx.RowToStructByName[liveWorker],
		"SELECT DISTINCT plan_version, level, coalesce(trouble, '') AS trouble FROM workers WHERE live_until > now()")
	if err != nil {
		return nil, err
	}
	holders, err := collect(ctx, s, pgx.RowTo[JobID], `
		SELECT job_id FROM leases WHERE ticket IS NOT NULL GROUP BY job_id
		HAVING (SELECT state = 'running' AND (count(worker_id) > 0 OR moved_at > now() - interval '4 seconds') FROM jobs WHERE id = job_id)
		ORDER BY count(worker_id) DESC, count(*) DESC, job_id LIMIT 2`)
	return &cluster{workers, holders}, err
}

// obstacleOf explains a job that is not moving.
func (c *cluster) obstacleOf(job jobRow) Obstacle {
	able, troubled, cause := 0, 0, ""
	for _, w := range c.workers {
		if !job.Needs.MetBy(postgres.NeedsOf(w.PlanVersion, w.Level)) {
			continue
		}
		able++
		if w.Trouble != "" {
			troubled, cause = troubled+1, w.Trouble
		}
	}
	holder := slices.IndexFunc(c.holders, func(id JobID) bool { return id != job.ID })
	switch {
	case job.AwaitsTotal:
		return Obstacle{Kind: AwaitsTotal, Job: job.TotalJob}
	case len(c.workers) == 0:
		return Obstacle{Kind: NoWorker}
	case able == 0:
		return Obstacle{Kind: NewerBuild}
	case troubled == able || troubled > 0 && (job.UnitsRunning+job.UnitsStuck > 0 || holder < 0):
		return Obstacle{Kind: ServerError, Cause: cause}
	case job.UnitsRunning == 0 && holder >= 0:
		return Obstacle{Kind: SlotsHeld, Job: c.holders[holder]}
	}
	return Obstacle{}
}
