package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

// A desk runs commands on one thread, and keeps what they print in files.
type desk struct {
	*testing.B
	queens testenv.Binary
}

func newDesk(b *testing.B) desk { return desk{b, testenv.Build(b).With("GOMAXPROCS=1")} }

// save runs a command that must succeed, reports its time as a metric if that has a name, and returns its output's file.
func (d desk) save(metric, format string, args ...any) (path string) {
	out, err := os.Create(filepath.Join(d.TempDir(), "out"))
	testenv.Must(d, err)
	defer out.Close()
	cmd := d.queens.Command(strings.Fields(fmt.Sprintf(format, args...))...)
	cmd.Stdout = out
	if took := seconds(func() { testenv.Must(d, cmd.Run()) }); metric != "" {
		d.ReportMetric(took, metric+"-s")
	}
	return out.Name()
}

func (d desk) read(path string) string {
	text, err := os.ReadFile(path)
	testenv.Must(d, err)
	return string(text)
}

// tenfold runs a benchmark at a size, and at ten times that.
func tenfold(b *testing.B, size int, run func(d desk, size int)) {
	for _, size := range []int{size, 10 * size} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for d := newDesk(b); b.Loop(); {
				run(d, size)
			}
		})
	}
}

func BenchmarkBoardsPlain(b *testing.B) {
	tenfold(b, 1_000_000, func(d desk, n int) { d.save("check", "check %d %s", n, d.save("solve", "solve %d --first", n)) })
}

func BenchmarkBoardsHalfGiven(b *testing.B) {
	tenfold(b, 1000, func(d desk, n int) {
		problem := d.save("", "generate %d --kind completion --queens %d --format essence", n, n/2)
		d.save("check", "check --file %s %s", problem, d.save("solve", "solve --first --file %s", problem))
	})
}

func BenchmarkBatchOfPuzzles(b *testing.B) {
	tenfold(b, 10_000, func(d desk, count int) {
		rows := d.save("count", "solve --format csv --file %s", d.save("generate", "generate 12 --kind puzzle --count %d", count))
		if unique := strings.Count(d.read(rows), ",satisfiable,1,"); unique != count {
			d.Fatalf("%d have one completion", unique)
		}
	})
}

func BenchmarkBatchOfAnswers(b *testing.B) {
	tenfold(b, 100_000, func(d desk, count int) {
		const different = 10_000
		path := d.save("", "generate 12 --kind puzzle --count %d", different)
		answers := strings.Repeat(strings.ReplaceAll(d.read(path), `"solution"`, `"answer"`), count/different)
		testenv.Must(d, os.WriteFile(path, []byte(answers), 0o600))
		d.save("grade", "check --batch --format csv %s", path)
	})
}

// BenchmarkBatchOfCompletions repeats the experiment of CSPLib's problem 079.
func BenchmarkBatchOfCompletions(b *testing.B) {
	for d := newDesk(b); b.Loop(); {
		for _, size := range [][2]int{{70, 50}, {80, 60}, {120, 95}, {200, 175}, {402, 372}} {
			boards := d.save("", "generate %d --kind completion --queens %d --count 1000", size[0], size[1])
			rows := d.read(d.save("", "solve --first --format csv --file %s", boards))
			b.ReportMetric(float64(strings.Count(rows, ",satisfiable,")), fmt.Sprintf("satisfiable-%d", size[0]))
		}
	}
}

func BenchmarkBatchOfSolutions(b *testing.B) {
	for d := newDesk(b); b.Loop(); {
		d.save("check", "check 15 --complete %s", d.save("", "solve 15 --list"))
	}
}
