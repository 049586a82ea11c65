package store_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

var shared *testenv.Servers

func TestMain(m *testing.M) { testenv.Main(m, &shared, storeEightQueens) }

// storeEightQueens runs the job that the tests and the example read.
func storeEightQueens(ctx context.Context) error {
	client, err := jobs.Open(ctx, jobs.Config{DatabaseURL: os.Getenv("QUEENS_DATABASE_URL"), RedisURL: os.Getenv("QUEENS_REDIS_URL")})
	if err != nil {
		return err
	}
	defer client.Close()
	board, _ := solver.Plain(8)
	if _, err := client.Submit(ctx, jobs.Request{Spec: solver.Spec{Problem: board, Goal: solver.All}}); err != nil {
		return err
	}
	worker, err := client.NewWorker(ctx, 1)
	if err != nil {
		return err
	}
	working, stop := context.WithCancel(ctx)
	go func() { _, _ = client.Wait(ctx, nil, 1); stop() }()
	return worker.Run(working)
}

func TestOpenTakesOnlyItsOwnSchema(t *testing.T) {
	t.Parallel()
	url := shared.EmptyDatabase(t)
	if _, err := store.Open(t.Context(), url); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("empty: %v", err)
	}
	testenv.Exec(t, url, "CREATE TABLE queens_migrations AS SELECT 1 AS version_id")
	if _, err := store.Open(t.Context(), url); err == nil || !strings.Contains(err.Error(), "queens migrate") {
		t.Errorf("old: %v", err)
	}

	url = shared.NewDatabase(t)
	opened, err := store.Open(t.Context(), url)
	testenv.Must(t, err)
	defer opened.Close()
	testenv.Exec(t, url, "INSERT INTO schema_versions (version_id, is_applied) VALUES (999, true)")
	_, atOpen := store.Open(t.Context(), url)
	_, later := opened.Job(t.Context(), 1)
	for _, err := range []error{atOpen, later} {
		if want := fmt.Sprint("version 999, and this build needs ", postgres.SchemaVersion); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("newer: %v", err)
		}
	}
}

func TestTheSchemaRefusesNonsense(t *testing.T) {
	t.Parallel()
	connection, err := testenv.Connect(t.Context(), os.Getenv("QUEENS_DATABASE_URL"))
	testenv.Must(t, err)
	defer connection.Close(t.Context())
	for _, sql := range []string{
		"INSERT INTO units SELECT * FROM units",
		"UPDATE units SET value = -1",
		"UPDATE units SET value = 0.5",
		"UPDATE jobs SET state = 'running'",
		"UPDATE jobs SET result = NULL",
		"UPDATE jobs SET units_done = units_done - 1",
		"UPDATE problems SET size = 9",
		"UPDATE chunks SET unit = unit + 99",
	} {
		_, err := connection.Exec(t.Context(), sql)
		if refusal, ok := errors.AsType[*pgconn.PgError](err); !ok || !strings.HasPrefix(refusal.Code, "23") {
			t.Errorf("%s: got %v", sql, err)
		}
	}
}

func TestASetAnswersACount(t *testing.T) {
	t.Parallel()
	db, err := store.Open(t.Context(), os.Getenv("QUEENS_DATABASE_URL"))
	testenv.Must(t, err)
	defer db.Close()
	board, _ := solver.Plain(8)
	if job, err := db.Latest(t.Context(), board, solver.Count); err != nil || job.Answer.Count.Int64() != 92 {
		t.Errorf("%+v, %v", job, err)
	}
}

func TestTheViewsKeepTheirColumns(t *testing.T) {
	t.Parallel()
	const promised = "n plain goal count solution disputed problem_id names job_id method plan_version builds cpu_seconds started_at finished_at"
	for _, view := range []string{"results", "result_history"} {
		got := testenv.Value[string](t, os.Getenv("QUEENS_DATABASE_URL"),
			"SELECT string_agg(column_name, ' ' ORDER BY ordinal_position) FROM information_schema.columns WHERE table_name = $1", view)
		if !strings.HasPrefix(got, promised) {
			t.Errorf("%s has %s", view, got)
		}
	}
}
