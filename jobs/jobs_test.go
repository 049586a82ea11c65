package jobs_test

import (
	"errors"
	"testing"

	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

var shared *testenv.Servers

func TestMain(m *testing.M) { testenv.Main(m, &shared) }

func TestAProgramCancelsItsJob(t *testing.T) {
	url := shared.NewDatabase(t)
	client, err := jobs.Open(t.Context(), jobs.Config{DatabaseURL: url})
	testenv.Must(t, err)
	defer client.Close()
	db, err := store.Open(t.Context(), url)
	testenv.Must(t, err)
	defer db.Close()

	board, _ := solver.Plain(20)
	submitted, err := client.Submit(t.Context(), jobs.Request{Spec: solver.Spec{Problem: board}})
	testenv.Must(t, err)
	id := submitted[0].Job
	if err := client.Cancel(t.Context(), id, id+1); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("with a job that does not exist: %v", err)
	}
	testenv.Must(t, client.Cancel(t.Context(), id))
	if job, err := db.Job(t.Context(), id); err != nil || job.State != "cancelled" {
		t.Errorf("%s, %v", job.State, err)
	}
}
