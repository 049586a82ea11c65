//go:build released

package upgrade

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/queens/queens/internal/testenv"
)

// BenchmarkMillionJobs upgrades a copy of the released build's database, and takes both builds in turn through the same reads.
func BenchmarkMillionJobs(b *testing.B) {
	const rounds = 5
	released := newBench(b, newest().build(b))
	testenv.Exec(b, released.database, "ALTER TABLE jobs ALTER served SET DEFAULT 0") // Invented jobs pass no trigger.
	testenv.InventJobs(b, released.queens, released.database, 1_000_000, 1_000_000)
	current := bench{install(testenv.Build(b), shared.CopyOf(b, testenv.Value[string](b, released.database, "SELECT current_database()::text"))), b}
	upgrade := current.seconds("migrate")
	testenv.Exec(b, current.database, "VACUUM ANALYZE")
	reads := [2]map[string]func(){released.reads(), current.reads()}
	for b.Loop() {
		b.ReportMetric(upgrade, "upgrade-s")
		for name := range reads[0] {
			var times [2][]float64
			for round := range 2 * rounds {
				start := time.Now()
				reads[round%2][name]()
				times[round%2] = append(times[round%2], 1000*time.Since(start).Seconds())
			}
			then, now := slices.Sorted(slices.Values(times[0]))[rounds/2], slices.Sorted(slices.Values(times[1]))[rounds/2]
			b.ReportMetric(now, name+"-ms")
			b.ReportMetric(now/then, name+"-times-released")
		}
	}
}

func (e bench) reads() map[string]func() {
	_, link, _ := e.queens.Serve(e.b, "--public")
	root, _, _ := strings.Cut(link, "?")
	page := func(path string) func() {
		return func() {
			request, err := http.NewRequestWithContext(e.b.Context(), http.MethodGet, root+path, nil)
			testenv.Must(e.b, err)
			response, err := http.DefaultClient.Do(request)
			testenv.Must(e.b, err)
			defer response.Body.Close()
			if _, err := io.Copy(io.Discard, response.Body); err != nil || response.StatusCode != http.StatusOK {
				e.b.Fatalf("%s gave %d: %v", path, response.StatusCode, err)
			}
		}
	}
	query := func(sql string) func() { return func() { testenv.Exec(e.b, e.database, sql) } }
	return map[string]func(){
		"overview": page(""), "results-page": page("results"), "results-command": func() { e.run(e.b, "results 1..18") },
		"view-plain": query("SELECT n, count FROM results WHERE plain AND goal = 'count' AND NOT disputed"),
		"view-all":   query("SELECT count(*) FROM results WHERE NOT disputed"),
	}
}
