package jobs

import (
	"math/big"
	"testing"
	"time"

	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

// BenchmarkThroughput takes the units of one job through offer, Redis, claim and
// commit without solving them: first in an empty database, then after ten million others.
func BenchmarkThroughput(b *testing.B) {
	const slots, units, stored = 8, 10_000, 10_000_000
	ctx := b.Context()
	r := rigOn(b, shared.NewDatabase(b), shared.RedisURL())
	worker := r.phantom(slots)
	id := r.submit(count(30))
	shutDown, err := r.queue.Serve(slots, r.log, func(offer state.Offer) {
		// A failure stalls the count.
		if lease, claimed, _ := r.db.Claim(ctx, offer.Ticket, worker, time.Minute); claimed {
			receipt, _ := r.db.Commit(ctx, lease, state.Result{Answer: solver.Answer{Count: big.NewInt(1 << 40)}}, true)
			_ = r.queue.Enqueue(ctx, receipt.Offers)
		}
	})
	r.must(err)
	defer shutDown()
	rate := func() float64 {
		start, done := time.Now(), r.job(id).UnitsDone
		job := r.until(id, "enough units are done", func(j store.Job) bool { return j.UnitsDone >= done+units })
		return float64(job.UnitsDone-done) / time.Since(start).Seconds()
	}
	for b.Loop() {
		b.ReportMetric(rate(), "units/s")
		r.must(r.control(r.Pause, id))
		r.exec(`WITH job AS (UPDATE jobs SET units_offered = units_offered + $2, units_done = units_done + $2 RETURNING units_offered)
			INSERT INTO units (job_id, unit, worker_id, cpu_seconds, value)
			SELECT $1, generate_series(units_offered - $2, units_offered - 1), $3, 5, 1e12::bigint FROM job`, id, stored, worker)
		r.exec("CHECKPOINT")
		r.must(r.resume(id, 0))
		b.ReportMetric(rate(), "units/s-at-10M")
		b.ReportMetric(float64(r.number("SELECT pg_total_relation_size('units')"))/float64(r.job(id).UnitsDone), "bytes/unit")

		queens := testenv.Build(b).With("QUEENS_DATABASE_URL=" + r.config.DatabaseURL)
		var slowest time.Duration
		for range 20 {
			start := time.Now()
			queens.Run(b, "status")
			slowest = max(slowest, time.Since(start))
		}
		b.ReportMetric(1000*slowest.Seconds(), "status-worst-ms")
	}
}
