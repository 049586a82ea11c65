package upgrade

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/queens/queens/internal/testenv"
)

// A release is a commit whose users are owed the promises. Its files in testdata were made by its own build.
type release struct {
	commit string
	// unfinished are the jobs of its dump that are half done. The first is paused.
	unfinished string
}

var releases = []release{
	{"78ec989", "26 17 18 19 21 22 23 24 25"},
	{"5d08a49", "26 17 18 19 21 22 23 24 25 28 29 30 31 32 33 34 35"},
}

// votedOn is the job in which a vote is under way, which replaces a unit.
const votedOn = "35"

func newest() release { return releases[len(releases)-1] }

func (r release) dumpFile() string { return "testdata/" + r.commit + ".sql" }

// storedFile has the release's answers about its dump, and finishedFile those once it had finished the jobs.
func (r release) storedFile() string   { return "testdata/" + r.commit + "-stored.txtar" }
func (r release) finishedFile() string { return "testdata/" + r.commit + "-finished.txtar" }

// ledgersFile has the ledgers that it wrote with no server.
func (r release) ledgersFile() string { return "testdata/" + r.commit + "-ledgers.txtar" }

func forEachRelease(t *testing.T, test func(*testing.T, release)) {
	t.Parallel()
	for _, r := range releases {
		t.Run(r.commit, func(t *testing.T) {
			t.Parallel()
			test(t, r)
		})
	}
}

var shared *testenv.Servers

func TestMain(m *testing.M) { testenv.Main(m, &shared) }

// An installation is a database, and a build that is set up for it.
type installation struct {
	queens   testenv.Binary
	database string
}

func install(queens testenv.Binary, database string) installation {
	return installation{queens: queens.With("QUEENS_DATABASE_URL="+database, "QUEENS_REDIS_URL="+shared.RedisURL()), database: database}
}

// run runs a command that must succeed.
func (i installation) run(t testing.TB, command string) string {
	t.Helper()
	return strings.TrimSpace(i.queens.Run(t, strings.Fields(command)...))
}

func (i installation) await(t testing.TB, condition string) {
	t.Helper()
	testenv.Eventually(t, condition, func() bool { return testenv.Value[bool](t, i.database, "SELECT "+condition) })
}

// ask takes a command, or a query of the SQL views.
func (i installation) ask(t *testing.T, command string) answer {
	t.Helper()
	if strings.HasPrefix(command, "SELECT ") {
		// The view has gained a row for each count that a set answers.
		command = strings.Replace(command, "FROM results ", "FROM results WHERE (job_id, goal) IN (SELECT job_id, goal FROM result_history) ", 1)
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

// restored loads the dump into a new database. Each gets a queue of its own.
func (r release) restored(t *testing.T) (database string) {
	dump, err := os.ReadFile(r.dumpFile())
	testenv.Must(t, err)
	database = shared.EmptyDatabase(t)
	testenv.Exec(t, database, string(dump))
	testenv.Exec(t, database, "UPDATE installation SET id = gen_random_uuid()")
	return database
}

// finish solves the rest of the dump's jobs, and returns them.
func (i installation) finish(t *testing.T, r release) (jobs []finishedJob) {
	ids := strings.Fields(r.unfinished)
	i.queens.Start(t, "worker", "--concurrency", "2")
	i.queens.Run(t, "resume", ids[0])
	slices.Sort(ids)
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
	forEachRelease(t, requireAnswersAndFinish)
}

func requireAnswersAndFinish(t *testing.T, r release) {
	current := install(testenv.Build(t), r.restored(t))
	current.queens.Run(t, "migrate")
	current.requireAnswers(t, r.storedFile())

	const unitsKept = "SELECT string_agg(concat_ws(' ', job_id, unit, value, worker_id), ',' ORDER BY job_id, unit) FROM units " +
		"WHERE worker_id <= $1 AND job_id <> " + votedOn
	lastWorker := testenv.Value[int](t, current.database, "SELECT max(id) FROM workers")
	before := testenv.Value[string](t, current.database, unitsKept, lastWorker)
	jobs := current.finish(t, r)
	if testenv.Value[string](t, current.database, unitsKept, lastWorker) != before {
		t.Error("units that the released build had finished were changed or solved again")
	}

	archive, err := txtar.ParseFile(r.finishedFile())
	testenv.Must(t, err)
	got, err := json.Marshal(jobs)
	testenv.Must(t, err)
	if err := keepsJSONValues(string(got), string(archive.Comment)); err != nil {
		t.Errorf("the finished jobs: %v", err)
	}
	current.requireAnswers(t, r.finishedFile())
	for _, job := range jobs {
		if job.Verifies == nil {
			current.queens.Run(t, "verify", strconv.Itoa(job.Job), "--sample", "0")
		}
	}
}

func TestWhatAReleaseStoredAgainstAResultDisputesItUntilItIsRepaired(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		current := install(testenv.Build(t), r.restored(t))
		testenv.Exec(t, current.database, `
			UPDATE units SET value = value + 8 WHERE job_id = 1 AND unit = 0; UPDATE jobs SET result = result + 8, subtotal = subtotal + 8 WHERE id = 1;
			UPDATE jobs SET state = 'paused' WHERE state = 'running'`)
		current.run(t, "migrate")
		const disputed = "SELECT coalesce(string_agg(job_id::text, ' ' ORDER BY job_id), '') FROM result_history WHERE disputed"
		if got := testenv.Value[string](t, current.database, disputed); got != "1 8 9" {
			t.Errorf("the jobs %q are disputed", got)
		}
		current.queens.Start(t, "worker", "--concurrency", "1")
		for job, want := range map[string]string{"1": "stands: 14200.", "8": "stands: 28."} {
			if got := current.run(t, "verify --repair "+job); !strings.HasSuffix(got, want) {
				t.Errorf("job %s: %s", job, got)
			}
		}
		if got := testenv.Value[string](t, current.database, disputed); got != "" {
			t.Errorf("the jobs %q are still disputed", got)
		}
	})
}

func TestAnEventThatAReleaseCouldNotDeliverIsPosted(t *testing.T) {
	t.Parallel()
	current := install(testenv.Build(t), newest().restored(t))
	testenv.Exec(t, current.database, "UPDATE events SET created_at = now(), due_at = now()") // They are kept for only a week.
	stored := testenv.Value[[]string](t, current.database, "SELECT array_agg(id::text) FROM events")
	var posted sync.Map
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { posted.Store(r.Header.Get("webhook-id"), true) }))
	defer receiver.Close()
	withWebhook(current.queens, receiver.URL).Start(t, "worker", "--concurrency", "1")
	for _, id := range stored {
		testenv.Eventually(t, "event "+id+" is posted", func() bool { _, found := posted.Load("msg_" + id); return found })
	}
	if len(stored) == 0 {
		t.Error("the dump has no event")
	}
}

func withWebhook(queens testenv.Binary, url string) testenv.Binary {
	return queens.With("QUEENS_WEBHOOK_URL="+url, "QUEENS_WEBHOOK_SECRET="+strings.Repeat("test", 8), "QUEENS_WEBHOOK_EVENTS=job.failed")
}
