package e2e

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/queens/queens/internal/testenv"
)

var pagesAndLists = strings.Fields(`/ /jobs /jobs?state=failed /jobs?state=running /jobs?state=paused /jobs?label=batch0 /jobs?label=rare /jobs?size=8..11 /jobs?goal=first
	/jobs?since=7d&state=done /jobs?size=24&state=cancelled&label=batch9 /jobs?before=500 /jobs/18 /jobs/19 /submit /results /results?before=5000 /board /board?view=heat
	/sweeps /sweeps/nightly /api/v1/jobs /api/v1/jobs?label=batch3&cursor=35000 /api/v1/results /api/v1/results?sizes=1..30 /api/v1/sweeps /api/v1/workers`)

// BenchmarkServe reports the slowest page or list, by the median of five requests and by the worst.
func BenchmarkServe(b *testing.B) {
	for _, jobs := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(jobs), func(b *testing.B) {
			c := newCluster(b)
			testenv.InventJobs(b, c.queens, c.database, jobs, 10*jobs)
			_, link, _ := c.queens.Serve(b)
			s := siteAt(link)
			for b.Loop() {
				var medians, all []float64
				var report []string
				for _, path := range pagesAndLists {
					times := make([]float64, 5)
					for i := range times {
						start := time.Now()
						s.expect(b, "GET "+path[1:], "", 200, "")
						times[i] = 1000 * time.Since(start).Seconds()
					}
					slices.Sort(times)
					medians, all, report = append(medians, times[2]), append(all, times...), append(report, fmt.Sprintf("%s %.0f", path, times[2]))
				}
				b.Log(strings.Join(report, ", "))
				b.ReportMetric(slices.Max(medians), "slowest-ms")
				b.ReportMetric(slices.Max(all), "worst-ms")
				b.ReportMetric(medianAmongOpenPages(b, s), "median-of-50-open-ms")
				for _, clients := range []int{1, 4, 16} {
					b.ReportMetric(readsASecond(b, s, clients), fmt.Sprint("results/s-by-", clients))
				}
			}
		})
	}
}

// medianAmongOpenPages has 50 pages refresh themselves ten times, as their script would.
func medianAmongOpenPages(b *testing.B, s site) float64 {
	const open, refreshes, interval = 50, 10, 1500 * time.Millisecond
	pages := slices.DeleteFunc(slices.Clone(pagesAndLists), func(path string) bool { return strings.HasPrefix(path, "/api") || path == "/submit" })
	times := make([]float64, open*refreshes)
	var tabs sync.WaitGroup
	for tab := range open {
		tabs.Go(func() {
			time.Sleep(interval * time.Duration(tab) / open)
			for i := range refreshes {
				times[tab*refreshes+i] = 1000 * seconds(func() { s.expect(b, "GET "+pages[tab%len(pages)][1:], "", 200, "") })
				time.Sleep(interval)
			}
		})
	}
	tabs.Wait()
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

func readsASecond(b *testing.B, s site, clients int) float64 {
	const each = 1000
	var readers sync.WaitGroup
	start := time.Now()
	for range clients {
		readers.Go(func() {
			for i := 0; i < each && !b.Failed(); i++ {
				s.expect(b, "GET api/v1/results?sizes=12", "", 200, `"count":"14200"`)
			}
		})
	}
	readers.Wait()
	return float64(clients*each) / time.Since(start).Seconds()
}

// BenchmarkStreamedSet streams all solutions of n=17, and reads the server's peak memory from Linux.
func BenchmarkStreamedSet(b *testing.B) {
	const solutions, lineBytes = 95815104, len("[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]\n")
	queens := testenv.Build(b).Unused(b)
	queens.Run(b, "submit", "17", "--solutions", "--wait")
	server, link, _ := queens.Serve(b)
	for b.Loop() {
		var received byteCounter
		start := time.Now()
		if siteAt(link).call(b, "GET api/v1/solutions?n=17", "", &received); int(received) != solutions*lineBytes {
			b.Fatalf("%d bytes came", received)
		}
		b.ReportMetric(solutions/time.Since(start).Seconds(), "solutions/s")
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.PID()))
		testenv.Must(b, err)
		kibibytes, _ := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
		b.ReportMetric(kibibytes*1024/1e6, "server-MB")
	}
}

type byteCounter int

func (c *byteCounter) Write(data []byte) (int, error) {
	*c += byteCounter(len(data))
	return len(data), nil
}
