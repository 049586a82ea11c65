package state

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
)

// A Batch is units that were computed elsewhere, on their way in. None counts until all do.
type Batch struct {
	db      *DB
	draft   *Draft
	id      string
	origins map[store.Worker]store.WorkerID
	units   int
	pages   int
	page    page
}

type page struct {
	numbers []int64
	values  []postgres.Count
	origins []store.WorkerID
	cpus    []float32
	times   []time.Time
}

// NewBatch starts a batch for the job of a draft's plan. It removes what imports that were killed long ago have left.
func (db *DB) NewBatch(ctx context.Context, draft *Draft) (*Batch, error) {
	id, err := postgres.Only(postgres.Write(ctx, db.calls.Within(time.Minute), pgx.RowTo[string], `
		WITH stale AS (DELETE FROM staged_lines WHERE staged_at < now() - interval '1 day') SELECT gen_random_uuid()::text`))
	return &Batch{db: db, draft: draft, id: id, origins: map[store.Worker]store.WorkerID{}}, err
}

// Add stages a unit. Of its worker, only the host, the build, the kernel and the file count.
func (b *Batch) Add(ctx context.Context, u store.Unit) (err error) {
	const pageUnits = 20_000
	origin, known := b.origins[u.Worker]
	if w := u.Worker; !known {
		origin, err = postgres.Only(postgres.Write(ctx, b.db.calls, pgx.RowTo[store.WorkerID], "SELECT imported_worker($1, $2, $3, $4, $5)",
			text(w.ImportedFrom), text(w.Host), text(w.Build), text(w.Kernel), b.draft.PlanVersion))
		if err != nil {
			return err
		}
		b.origins[w] = origin
	}
	p := &b.page
	p.numbers, p.values, p.origins = append(p.numbers, u.Number), append(p.values, postgres.Count{Int: u.Value}), append(p.origins, origin)
	p.cpus, p.times = append(p.cpus, float32(u.CPUSeconds)), append(p.times, u.FinishedAt)
	if b.units++; len(p.numbers) < pageUnits {
		return nil
	}
	return b.stage(ctx)
}

func (b *Batch) stage(ctx context.Context) error {
	p := b.page
	if len(p.numbers) == 0 {
		return nil
	}
	b.page, b.pages = page{}, b.pages+1
	return postgres.Exec(ctx, b.db.calls.ForRows(len(p.numbers)), `
		INSERT INTO staged_lines (batch, page, numbers, amounts, origins, cpus, times) VALUES ($1::text::uuid, $2, $3, $4, $5, $6, $7)`,
		b.id, b.pages, p.numbers, p.values, p.origins, p.cpus, p.times)
}

// An Intake says what became of a batch's units.
type Intake struct {
	Job                        store.JobID
	Made                       bool
	Added, Agreeing, Differing int64
}

// Commit adds the units to their job, and makes that if there is none.
func (b *Batch) Commit(ctx context.Context) (Intake, error) {
	if err := b.stage(ctx); err != nil {
		return Intake{}, err
	}
	return postgres.Only(postgres.Write(ctx, b.db.calls.ForRows(b.units), pgx.RowToStructByName[Intake],
		"SELECT job, made, added, agreeing, differing FROM import_lines($1::text::uuid, $2, json_populate_record(NULL::draft, $3))", b.id, b.pages, b.draft))
}

// Discard removes what is staged, also after the context has ended. If it cannot, a later import does.
func (b *Batch) Discard(ctx context.Context) {
	// A commit that is still under way has locked the pages that it has taken, and fails for lack of the others.
	_ = postgres.Exec(context.WithoutCancel(ctx), b.db.calls, `
		DELETE FROM staged_lines WHERE ctid = ANY(ARRAY(SELECT ctid FROM staged_lines WHERE batch = $1::text::uuid FOR UPDATE SKIP LOCKED))`, b.id)
}
