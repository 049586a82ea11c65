package store

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
)

// A JobFilter selects jobs. A job must have all of the labels, and one value of each other list. What is left zero selects all.
type JobFilter struct {
	States []State
	Labels []string
	Sizes  []int
	Goals  []solver.Goal
	// A job was made at Since or later, and before Until.
	Since, Until time.Time
	// Before leaves out this job and all later ones. With Limit, it pages.
	Before JobID
	Limit  int
}

// FindJobs returns the jobs that a filter selects, newest first. If more follow, next is the Before of their page.
func (s *Store) FindJobs(ctx context.Context, f JobFilter) (jobs []Job, next JobID, err error) {
	limit := f.Limit
	if limit > 0 {
		f.Limit++
	}
	ids, err := s.FindJobIDs(ctx, f)
	if err != nil {
		return nil, 0, err
	}
	if limit > 0 && len(ids) > limit {
		ids, next = ids[:limit], ids[limit-1]
	}
	jobs, err = s.ExistingJobs(ctx, ids)
	return jobs, next, err
}

// FindJobIDs is FindJobs for the ids alone.
func (s *Store) FindJobIDs(ctx context.Context, f JobFilter) ([]JobID, error) {
	// A condition that is not asked for is left out, so that the others can choose an index.
	conditions, args := []string{"NOT deleted"}, pgx.NamedArgs{
		"states": f.storedStates(), "sizes": f.Sizes, "goals": f.Goals, "labels": f.Labels, "since": f.Since, "until": f.Until,
		"before": cmp.Or(f.Before, math.MaxInt64), "limit": f.Limit,
	}
	where := func(asked bool, condition string) {
		if asked {
			conditions = append(conditions, condition)
		}
	}
	const isQueued = "EXISTS (SELECT FROM queued_jobs q WHERE q.id = jobs.id)"
	queued, running := slices.Contains(f.States, Queued), slices.Contains(f.States, Running)
	where(len(f.States) > 0, oneOf("state", "@states::text[]", len(f.storedStates())))
	where(queued && !running, "(state <> 'running' OR "+isQueued+")")
	where(running && !queued, "(state <> 'running' OR NOT "+isQueued+")")
	where(len(f.Sizes) > 0, oneOf("board_size", "@sizes::smallint[]", len(f.Sizes)))
	where(len(f.Goals) > 0, oneOf("goal", "@goals::text[]", len(f.Goals)))
	where(!f.Since.IsZero(), "created_at >= @since")
	where(!f.Until.IsZero(), "created_at < @until")
	where(len(f.Labels) > 1, "ARRAY(SELECT label FROM labels WHERE job_id = id AND label = ANY(@labels)) @> @labels")
	matches := "SELECT id FROM jobs WHERE " + strings.Join(conditions, " AND ")
	if len(f.Labels) > 0 {
		// A label's jobs lie close together, maybe far back, so its own index must lead.
		matches = "SELECT job_id AS id FROM labels led WHERE label = (@labels::text[])[1] AND EXISTS (" + matches + " AND id = led.job_id OFFSET 0)"
	}
	return postgres.Read(ctx, s.calls.Within(time.Minute), pgx.RowTo[JobID],
		"SELECT id FROM ("+matches+") found WHERE id < @before ORDER BY id DESC LIMIT nullif(@limit::bigint, 0)", args)
}

// oneOf asks for a single value by equality, with which an index also gives the order.
func oneOf(column, array string, length int) string {
	if length == 1 {
		return column + " = (" + array + ")[1]"
	}
	return column + " = ANY(" + array + ")"
}

// storedStates are the states as the table has them, where a queued job is running.
func (f JobFilter) storedStates() []State {
	states := slices.Clone(f.States)
	for i, state := range states {
		if state == Queued {
			states[i] = Running
		}
	}
	slices.Sort(states)
	return slices.Compact(states)
}
