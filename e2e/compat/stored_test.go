package compat

import (
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/queens/queens/internal/testenv"
)

// The files that TestRecord made with the released build.
const (
	dumpFile     = "testdata/78ec989.sql"
	storedFile   = "testdata/78ec989-stored.txtar"   // its answers about the dump
	finishedFile = "testdata/78ec989-finished.txtar" // its answers once it had finished the dump's jobs
)

// The jobs of the dump that are half finished. The last is paused.
const unfinishedJobs = "17 18 19 21 22 23 24 25 26"

// viewsQuery stands in an archive for a command, and reads the promised columns of the SQL views.
const viewsQuery = `SELECT json_agg(r ORDER BY view, job_id)::text FROM (SELECT 1 AS view, * FROM results UNION ALL SELECT 2, * FROM result_history) r`

var shared *testenv.Servers

func TestMain(m *testing.M) { testenv.Main(m, &shared) }

// An installation is a database, and a build that is set up for it.
type installation struct {
	queens      testenv.Binary
	database    string
	submitFlags []string // added to each submit that run runs
}

func install(queens testenv.Binary, database string) installation {
	return installation{queens: queens.With("QUEENS_DATABASE_URL="+database, "QUEENS_REDIS_URL="+shared.RedisURL()), database: database}
}

func (i installation) ask(t *testing.T, command string) answer {
	t.Helper()
	if command == viewsQuery {
		return answer{stdout: testenv.Value[string](t, i.database+"&timezone=UTC", command) + "\n"}
	}
	return ask(t, i.queens, command)
}

// requireAnswers repeats the commands of an archive. Each of its files is named
// by an exit code and a command, and holds what that printed.
func (i installation) requireAnswers(t *testing.T, path string) {
	t.Helper()
	archive, err := txtar.ParseFile(path)
	if err != nil || len(archive.Files) == 0 {
		t.Fatalf("%s has no answers: %v", path, err)
	}
	for _, file := range archive.Files {
		code, command, _ := strings.Cut(file.Name, " ")
		released := answer{stdout: string(file.Data)}
		released.exitCode, err = strconv.Atoi(code)
		testenv.Must(t, err)
		if err := i.ask(t, command).keeps(released); err != nil {
			t.Errorf("%s: %v", command, err)
		}
	}
}

// restored loads the dump into a new database. Each gets queues of its own.
func restored(t *testing.T) (database string) {
	dump, err := os.ReadFile(dumpFile)
	testenv.Must(t, err)
	database = shared.NewDatabase(t)
	testenv.Exec(t, database, string(dump))
	testenv.Exec(t, database, "UPDATE installation SET id = gen_random_uuid()")
	return database
}

// finish solves the rest of the dump's jobs, and returns them.
func (i installation) finish(t *testing.T) (jobs []finishedJob) {
	ids := strings.Fields(unfinishedJobs)
	i.queens.Start(t, "worker", "--concurrency", "2")
	i.queens.Run(t, "resume", ids[len(ids)-1])
	i.queens.Run(t, append([]string{"wait"}, ids...)...)
	var status struct{ Jobs []finishedJob }
	testenv.Must(t, json.Unmarshal([]byte(i.queens.Run(t, append([]string{"status", "--json"}, ids...)...)), &status))
	return status.Jobs
}

// A finishedJob has the fields of a job that do not depend on who ran it, or when.
type finishedJob struct {
	Job      int     `json:"job"`
	State    string  `json:"state"`
	Units    string  `json:"units"`
	Count    *string `json:"count"`
	Solution []int   `json:"solution"`
	Disputed bool    `json:"disputed"`
	Verifies *int    `json:"verifies"`
}

func TestAReleasedDatabaseGivesTheSameAnswersAndFinishesItsJobs(t *testing.T) {
	t.Parallel()
	current := install(testenv.Build(t), restored(t))
	current.queens.Run(t, "migrate")
	current.requireAnswers(t, storedFile)

	const unitsKept = "SELECT string_agg(concat_ws(' ', job_id, unit, value, worker_id), ',' ORDER BY job_id, unit) FROM units WHERE worker_id <= $1"
	lastWorker := testenv.Value[int](t, current.database, "SELECT max(id) FROM workers")
	before := testenv.Value[string](t, current.database, unitsKept, lastWorker)
	jobs := current.finish(t)
	if testenv.Value[string](t, current.database, unitsKept, lastWorker) != before {
		t.Error("units that the released build had finished were changed or solved again")
	}

	archive, err := txtar.ParseFile(finishedFile)
	testenv.Must(t, err)
	got, err := json.Marshal(jobs)
	testenv.Must(t, err)
	if err := keepsJSONValues(string(got), string(archive.Comment)); err != nil {
		t.Errorf("the finished jobs: %v", err)
	}
	current.requireAnswers(t, finishedFile)
	for _, job := range jobs {
		if job.Verifies == nil {
			current.queens.Run(t, "verify", strconv.Itoa(job.Job), "--sample", "0")
		}
	}
}
