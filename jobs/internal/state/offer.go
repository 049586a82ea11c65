package state

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// A Ticket names one offer of a unit. Only the newest can be claimed.
type Ticket string

// An Offer is a unit to be put in the queue.
type Offer struct {
	Ticket      Ticket
	Job         store.JobID
	Unit        int64
	PlanVersion int
}

// ready is the SQL for whether a job has all that it builds on.
func ready(job string) string {
	return "(" + job + ".total_job IS NULL OR (SELECT t.state = 'done' FROM jobs t WHERE t.id = " + job + ".total_job))"
}

// Offer fills the window: two units for each live slot, one running and one
// waiting. It serves jobs by priority, then the one that has had the least CPU
// time. Jobs of plan versions that this build does not know are left alone,
// and so is the part of the window that belongs to newer workers.
func (db *DB) Offer(ctx context.Context) (offers []Offer, err error) {
	type candidate struct {
		Job  store.JobID
		Room int
	}
	err = db.transact(ctx, beginOffer, func(tx pgx.Tx) error {
		offers = nil
		candidates, err := collect(ctx, tx, pgx.RowToStructByPos[candidate], `
			WITH room AS (
				SELECT (SELECT 2 * coalesce(sum(slots), 1) FROM workers WHERE live_until > now() AND plan_version <= $1)
				     - (SELECT count(*) FROM leases l JOIN jobs j ON j.id = l.job_id
				        WHERE l.ticket IS NOT NULL AND j.state = 'running' AND j.plan_version <= $1) AS units)
			SELECT id, (SELECT units FROM room) FROM jobs j
			WHERE state = 'running' AND plan_version <= $1 AND `+ready("j")+`
			  AND (units_offered < units OR id IN (SELECT job_id FROM leases WHERE ticket IS NULL))
			ORDER BY priority DESC, served, id LIMIT (SELECT greatest(units, 0) FROM room)`, solver.PlanVersion)
		for _, c := range candidates {
			if err != nil || len(offers) >= c.Room {
				break
			}
			var more []Offer
			more, err = offerUnits(ctx, tx, c.Job, c.Room-len(offers))
			offers = append(offers, more...)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return offers, nil
}

// offerUnits offers the job's returned units first, and then new ones.
func offerUnits(ctx context.Context, tx pgx.Tx, job store.JobID, most int) ([]Offer, error) {
	return collect(ctx, tx, pgx.RowToStructByPos[Offer], `
		WITH job AS (
			SELECT id, units, units_offered, plan_version FROM jobs WHERE id = $1 AND state = 'running' FOR NO KEY UPDATE
		), again AS (
			UPDATE leases SET ticket = gen_random_uuid(), offered_at = clock_timestamp()
			WHERE job_id = (SELECT id FROM job) AND ticket IS NULL
			  AND unit IN (SELECT unit FROM leases WHERE job_id = $1 AND ticket IS NULL ORDER BY unit LIMIT $2)
			RETURNING ticket, unit
		), advanced AS (
			UPDATE jobs SET units_offered = least(job.units, job.units_offered + $2 - (SELECT count(*) FROM again))
			FROM job WHERE jobs.id = job.id RETURNING job.units_offered AS first, jobs.units_offered - 1 AS last
		), fresh AS (
			INSERT INTO leases (job_id, unit, ticket, offered_at)
			SELECT $1, next, gen_random_uuid(), clock_timestamp()
			FROM generate_series((SELECT first FROM advanced), (SELECT last FROM advanced)) next
			WHERE (SELECT unit FROM units WHERE job_id = $1 AND unit = next) IS NULL
			RETURNING ticket, unit
		)
		SELECT ticket::text, job.id, unit, plan_version FROM (TABLE again UNION ALL TABLE fresh) offered, job ORDER BY unit`, job, most)
}

// RecallOffers takes back the unclaimed offers that the queue must have lost:
// those made well before a time up to which it has been read. The zero time
// stands for now.
func (db *DB) RecallOffers(ctx context.Context, readUpTo time.Time, margin time.Duration) (int, error) {
	var upTo *time.Time
	if !readUpTo.IsZero() {
		upTo = &readUpTo
	}
	recalled, err := queryUnsynced(ctx, db, pgx.RowTo[int64], `
		UPDATE leases SET ticket = NULL WHERE ticket IN (
			SELECT ticket FROM leases l JOIN jobs j ON j.id = l.job_id
			WHERE worker_id IS NULL AND ticket IS NOT NULL AND plan_version <= $3 AND offered_at < coalesce($1, now()) - $2::interval
			FOR UPDATE OF l SKIP LOCKED)
		RETURNING unit`, upTo, margin, solver.PlanVersion)
	return len(recalled), err
}

// ForeignJobs returns the running jobs whose plan version this build does not know.
func (db *DB) ForeignJobs(ctx context.Context) ([]store.JobID, error) {
	return queryUnsynced(ctx, db, pgx.RowTo[store.JobID], "SELECT id FROM jobs WHERE state = 'running' AND plan_version > $1", solver.PlanVersion)
}
