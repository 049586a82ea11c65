package worker

import (
	"errors"
	"log/slog"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/queens/queens/internal/jobs/queue"
	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

var shared *testenv.Servers

func TestMain(m *testing.M) { testenv.Main(m, &shared) }

// A rig is a worker of one slot that does not run, so that a test can call its passes.
type rig struct {
	*Worker
	t        *testing.T
	database string
	shift    shift
}

func newRig(t *testing.T, servers *testenv.Servers) *rig {
	r := &rig{t: t, database: servers.NewDatabase(t), shift: shift{working: t.Context(), storing: t.Context()}}
	c := Config{Log: slog.New(slog.DiscardHandler), Slots: 1, Timing: DefaultTiming}
	c.Timing.Beat, c.Timing.Term, c.Timing.Patience, c.Timing.Lost = 20*time.Millisecond, time.Hour, time.Hour, 0
	var err error
	c.Pool, err = postgres.Connect(t.Context(), r.database)
	testenv.Must(t, err)
	t.Cleanup(func() { postgres.Close(c.Pool) })
	c.Queue, err = queue.New(servers.RedisURL())
	testenv.Must(t, err)
	t.Cleanup(c.Queue.Close)
	c.Queue.BelongTo(t.Name())
	r.Worker, err = New(t.Context(), c)
	testenv.Must(t, err)
	return r
}

// offer submits a count by the bitmask search, and fills the window.
func (r *rig) offer(n int, blocked ...solver.Square) []state.Offer {
	problem, err := solver.Plain(n)
	testenv.Must(r.t, err)
	problem, err = problem.With(solver.Constraints{Blocked: blocked})
	testenv.Must(r.t, err)
	draft, err := state.NewDraft(solver.Spec{Problem: problem, Method: solver.Bitmask}, "", store.Normal)
	testenv.Must(r.t, err)
	_, err = r.db.Submit(r.t.Context(), []*state.Draft{draft})
	testenv.Must(r.t, err)
	offers, err := r.db.Offer(r.t.Context(), 0)
	testenv.Must(r.t, err)
	return offers
}

// solved claims and solves an offer, and does not store it.
func (r *rig) solved(offer state.Offer) solvedUnit {
	u, solving, _ := r.executor.hold(r.shift, offer.Ticket, nil)
	if !u.ensureClaimed() {
		r.t.Fatal("the offer does not stand")
	}
	return r.executor.solve(solving, r.shift, u, *u.lease)
}

func (r *rig) holds(condition string) bool {
	return testenv.Value[bool](r.t, r.database, "SELECT "+condition)
}

func (r *rig) require(condition string) {
	r.t.Helper()
	if !r.holds(condition) {
		r.t.Fatal("it is not so that", condition)
	}
}

func TestAResultInHandOutlivesPostgres(t *testing.T) {
	t.Parallel()
	servers := testenv.Own(t)
	r := newRig(t, servers)
	unit := r.solved(r.offer(13)[0])
	testenv.Exec(t, r.database, "CHECKPOINT") // Otherwise the crash may undo the claim.
	servers.CrashPostgres()
	stored := make(chan struct{})
	go func() { r.committer.store(t.Context(), unit); close(stored) }()
	testenv.Eventually(t, "the outage is noticed", func() bool { return r.postgres.trouble() != nil })
	testenv.Must(t, servers.StartPostgres(t.Context()))
	<-stored
	r.require("count(*) = 1 AND sum(value) = " + unit.Count.String() + " FROM units")
	r.require("sum(failures + losses) = 0 FROM leases")
}

func TestLeasesAreRenewedWhileEveryOtherConnectionWaits(t *testing.T) {
	t.Parallel()
	r := newRig(t, shared)
	disconnect, err := r.connect(t.Context())
	testenv.Must(t, err)
	t.Cleanup(disconnect)
	r.solved(r.offer(13)[0])
	for range r.config.Pool.Config().MaxConns {
		var connection *pgxpool.Conn
		connection, err = r.config.Pool.Acquire(t.Context())
		testenv.Must(t, err)
		t.Cleanup(connection.Release)
	}
	testenv.Exec(t, r.database, "UPDATE leases SET expires_at = now() WHERE worker_id IS NOT NULL")
	testenv.Must(t, r.renewer.pass(t.Context()))
	r.require("max(expires_at) > now() FROM leases")
}

func TestARenewalStopsAUnitThatIsNoLongerWanted(t *testing.T) {
	t.Parallel()
	r := newRig(t, shared)
	offer := r.offer(40, solver.Square{Row: 1, Column: 1})[0]
	u, solving, _ := r.executor.hold(r.shift, offer.Ticket, nil)
	u.ensureClaimed()
	if err := r.renewer.pass(t.Context()); err != nil || solving.Err() != nil {
		t.Fatalf("a unit that is wanted: %v, %v", err, solving.Err())
	}
	_, refused := r.db.Control(t.Context(), state.Pause, state.Target{IDs: []store.JobID{offer.Job}})
	testenv.Must(t, refused)
	if err := r.renewer.pass(t.Context()); err != nil || solving.Err() == nil {
		t.Errorf("the unit of a paused job goes on: %v", err)
	}
}

func TestOnlyOffersThatTheQueueHasPassedAreRecalled(t *testing.T) {
	t.Parallel()
	r := newRig(t, shared)
	offers := r.offer(13)
	r.slots.use(t.Context(), func() {
		r.reclaimer.pass(t.Context())
		r.require("count(ticket) = 2 FROM leases")
		r.slots.noteDelivery(offers[1].OfferedAt)
		r.reclaimer.pass(t.Context())
		r.require("array_agg(unit) = '{1}' FROM leases WHERE ticket IS NOT NULL")
	})
	r.feeder.pass(t.Context(), 0)
	r.require("count(ticket) = 2 FROM leases")
}

func TestAQuickUnitIsDrawnForADoubleCheckThatJoinedAfterItsOffer(t *testing.T) {
	t.Parallel()
	r := newRig(t, shared)
	offers := r.offer(13)
	r.solved(offers[0])
	lease, guessed := r.executor.recent.guessLease(offers[1])
	if !guessed {
		t.Fatal("the second unit of a plain job needs a claim")
	}
	u, solving, _ := r.executor.hold(r.shift, offers[1].Ticket, nil)
	testenv.Exec(t, r.database, "UPDATE jobs SET double_check = 100")
	r.executor.quick.commit(t.Context(), []solvedUnit{r.executor.solve(solving, r.shift, u, lease)})
	testenv.Eventually(t, "the unit is due for its check", func() bool { return r.holds("count(*) = 1 FROM due_checks WHERE unit = 1") })
}

func TestTheJanitorAddsUpAJobThatItsWorkerLeft(t *testing.T) {
	t.Parallel()
	r := newRig(t, shared)
	for _, offer := range r.offer(4) {
		unit := r.solved(offer)
		_, err := r.db.Commit(t.Context(), unit.lease, unit.Result, false)
		testenv.Must(t, err)
	}
	r.janitor.pass(t.Context())
	r.require("state = 'running' FROM jobs")
	testenv.Exec(t, r.database, "UPDATE jobs SET sum_due = now()")
	r.janitor.pass(t.Context())
	r.require("result = 2 FROM jobs")
}

func TestAWorkerStopsAtANewerSchemaWhateverThatHasChanged(t *testing.T) {
	t.Parallel()
	for _, change := range []string{"", "DROP FUNCTION renew_leases", "DROP TYPE report CASCADE"} {
		r := newRig(t, shared)
		testenv.Exec(t, r.database, "INSERT INTO schema_versions (version_id, is_applied) VALUES (999, true); "+change)
		if err := r.Run(t.Context()); !errors.Is(err, postgres.OtherSchema(999)) {
			t.Errorf("after %q: %v", change, err)
		}
	}
}
