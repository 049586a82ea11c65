package solver

import (
	"fmt"
	"testing"
	"time"

	"github.com/queens/queens/internal/cputime"
	"github.com/queens/queens/solver/internal/colorsplit"
	"github.com/queens/queens/solver/internal/tile"
)

// sampleGrid solves tiles spread over a grid, and returns their mean and longest CPU time.
func sampleGrid(b *testing.B, e *colorsplit.Evaluator, grid tile.Grid, tiles int64) (mean, longest time.Duration) {
	tiles, stride := min(tiles, grid.Tiles()), int64(goldenStride(uint64(grid.Tiles())))
	var sum time.Duration
	for i := range tiles {
		cost := cputime.Of(func() {
			if _, err := e.Value(b.Context(), grid.Tile((i+1)*stride%grid.Tiles())); err != nil {
				b.Fatal(err)
			}
		})
		sum, longest = sum+cost, max(longest, cost)
	}
	return sum / time.Duration(tiles), longest
}

func BenchmarkCount(b *testing.B) {
	for _, kernel := range colorsplit.Kernels() {
		for n := 18; n <= 21; n++ {
			b.Run(fmt.Sprintf("%s/n=%d", kernel, n), func(b *testing.B) {
				e := colorsplit.NewEvaluator(kernel)
				for b.Loop() {
					for _, grid := range cutTiles(n).(tiles) {
						sampleGrid(b, e, grid, grid.Tiles())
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

// BenchmarkScaling extrapolates the cost of large boards from some units of every
// layer. Memory is the peak of the process so far.
func BenchmarkScaling(b *testing.B) {
	// The compatible pairs of class placements in the eighth of the work.
	pairs := map[int]float64{20: 7.1e9, 24: 7.7e12, 26: 2.9e14, 28: 1.3e16}
	for _, sample := range [][2]int{{20, 1 << 20}, {24, 8}, {26, 6}, {28, 6}, {29, 2}, {30, 3}} {
		n := sample[0]
		b.Run(fmt.Sprint("n=", n), func(b *testing.B) {
			e := colorsplit.NewEvaluator(chosenKernel())
			for b.Loop() {
				var seconds float64
				var slowest time.Duration
				for _, grid := range cutTiles(n).(tiles) {
					mean, longest := sampleGrid(b, e, grid, int64(sample[1]))
					seconds, slowest = seconds+mean.Seconds()*float64(grid.Tiles()), max(slowest, longest)
					b.Logf("%v: %d tiles of %v", grid.Tile(grid.Tiles()-1), grid.Tiles(), mean.Round(time.Millisecond))
				}
				b.ReportMetric(seconds, "cpu-s")
				b.ReportMetric(slowest.Seconds(), "longest-unit-s")
				b.ReportMetric(float64(cputime.PeakMemory()>>20), "MiB")
				if pairs[n] > 0 {
					b.ReportMetric(1e9*seconds/pairs[n], "ns/pair")
				}
			}
		})
	}
}
