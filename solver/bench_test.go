package solver

import (
	"fmt"
	"testing"

	"github.com/queens/queens/internal/base/cputime"
	"github.com/queens/queens/solver/internal/colorsplit"
	"github.com/queens/queens/solver/internal/isa"
	"github.com/queens/queens/solver/internal/planv2"
	"github.com/queens/queens/solver/internal/planv3"
	"github.com/queens/queens/solver/internal/unit"
)

func BenchmarkCount(b *testing.B) {
	for _, kernel := range isa.Available() {
		for n := 18; n <= 20 || n == 21 && kernel != isa.Portable; n++ {
			b.Run(fmt.Sprintf("%s/n=%d", kernel, n), func(b *testing.B) {
				pool := colorsplit.NewPool(kernel)
				tiles := planv3.Layers(n, planv2.Evaluators{ByPairs: pool, ByQuarters: pool.ByQuarters()})
				for b.Loop() {
					for i := range tiles.Len() {
						if _, err := tiles.At(i).Solve(b.Context(), unit.Step{}); err != nil {
							b.Fatal(err)
						}
					}
				}
			})
		}
	}
}

func BenchmarkBitmask(b *testing.B) {
	for n := 16; n <= 18; n++ {
		b.Run(fmt.Sprint("n=", n), func(b *testing.B) {
			for b.Loop() {
				mustSolve(b, Spec{Problem: plain(b, n), Method: Bitmask}, 1)
			}
		})
	}
}

// BenchmarkOneGivenQueen takes a square in a corner, on the last row, and two inside.
func BenchmarkOneGivenQueen(b *testing.B) {
	for _, method := range []Method{ColorSplit, Bitmask} {
		for _, queen := range []Square{{1, 1}, {20, 5}, {6, 3}, {10, 10}} {
			b.Run(fmt.Sprintf("n=20/%s/%v", method, queen), func(b *testing.B) {
				p, _ := plain(b, 20).With(Constraints{Queens: []Square{queen}})
				for b.Loop() {
					mustSolve(b, Spec{Problem: p, Method: method}, 1)
				}
			})
		}
	}
}

func BenchmarkUniformSamples(b *testing.B) {
	for _, n := range []int{20, 30, 32} {
		for _, size := range []int{1000, 10_000} {
			b.Run(fmt.Sprintf("n=%d/%d", n, size), func(b *testing.B) {
				for b.Loop() {
					mustDraw(b, Sample{Problem: plain(b, n), Size: size, Threads: 1})
				}
			})
		}
	}
}

// BenchmarkScaling samples the newest plan of each large board, and that of version 1,
// until each has a standard error of a tenth. The two take turns, so that a machine
// whose speed drifts still gives a fair ratio. Memory is the peak of the process so far.
func BenchmarkScaling(b *testing.B) {
	for n := 23; n <= MaxCountSize; n++ {
		b.Run(fmt.Sprint("n=", n), func(b *testing.B) {
			for b.Loop() {
				newest := mustPlan(b, Spec{Problem: plain(b, n)}).newSurvey()
				first := mustPlan(b, Spec{Problem: plain(b, n), Version: 1}).newSurvey()
				for needsMore(newest) || needsMore(first) {
					behind := newest
					if needsMore(first) && (!needsMore(newest) || 2*first.spent() < newest.spent()) {
						behind = first
					}
					if err := behind.mostUncertain().sample(b.Context()); err != nil {
						b.Fatal(err)
					}
				}
				e := newest.estimate()
				b.ReportMetric(e.CPUSeconds, "cpu-s")
				b.ReportMetric(first.estimate().CPUSeconds/e.CPUSeconds, "times-version-1")
				b.ReportMetric(float64(e.Units), "units")
				b.ReportMetric(e.LongestUnit.Seconds(), "longest-unit-s")
				b.ReportMetric(float64(cputime.PeakMemory()>>20), "MiB")
				b.Logf("by layer: %s; in version 1: %s", byLayer(newest), byLayer(first))
			}
		})
	}
}

// BenchmarkRecheck solves the last unit that the plan has of each layer, and rechecks it. Memory is the peak of the process so far.
func BenchmarkRecheck(b *testing.B) {
	for n := 20; n <= MaxCountSize; n++ {
		plan := mustPlan(b, Spec{Problem: plain(b, n)})
		layers, _ := plan.Layers()
		for _, layer := range layers {
			b.Run(fmt.Sprintf("n=%d/k=%d", n, layer.K), func(b *testing.B) {
				step := Step{Unit: lastOfLayer(plan, layer.K)}
				timed := func(code Code) (answer Answer, seconds float64) {
					var err error
					step.Code = code
					if seconds = cputime.Of(func() { answer, _, err = plan.Advance(b.Context(), step) }).Seconds(); err != nil {
						b.Fatal(err)
					}
					return answer, seconds
				}
				solved, solving := timed(Solving)
				checked, checking := timed(plan.RecheckCode(step.Unit, Way{}))
				if solved.Count.Cmp(checked.Count) != 0 {
					b.Errorf("%s is %v, and by %s %v", plan.Describe(step.Unit), solved.Count, step.Code, checked.Count)
				}
				b.ReportMetric(solving, "solve-s")
				b.ReportMetric(checking, string(step.Code)+"-s")
				b.ReportMetric(solving*float64(layer.Units), "layer-s")
				b.ReportMetric(float64(cputime.PeakMemory()>>20), "MiB")
			})
		}
	}
}

func needsMore(s survey) bool {
	next := s.mostUncertain()
	return next != nil && (next.sampled == 0 || s.estimate().BudgetNeeded > 0)
}

func byLayer(s survey) (text string) {
	for _, layer := range s {
		text += fmt.Sprintf(" %.2g s from %d units", layer.size()*layer.mean(), layer.sampled)
	}
	return text
}
