package solver

import (
	"fmt"
	"testing"

	"github.com/queens/queens/internal/base/cputime"
	"github.com/queens/queens/solver/internal/colorsplit"
	"github.com/queens/queens/solver/internal/planv1"
	"github.com/queens/queens/solver/internal/tile"
)

// sampleTiles returns at most so many tiles, from all over a grid.
func sampleTiles(grid tile.Grid, most int64) (sample []tile.Tile) {
	stride := int64(planv1.GoldenStride(uint64(grid.Tiles())))
	for i := range min(most, grid.Tiles()) {
		sample = append(sample, grid.Tile((i+1)*stride%grid.Tiles()))
	}
	return sample
}

func everyTile(n int) (all []tile.Tile) {
	for _, grid := range planv1.Grids(n) {
		all = append(all, sampleTiles(grid, grid.Tiles())...)
	}
	return all
}

func cpuSeconds(b *testing.B, e *colorsplit.Evaluator, tiles ...tile.Tile) float64 {
	return cputime.Of(func() {
		for _, t := range tiles {
			if _, err := e.Value(b.Context(), t); err != nil {
				b.Fatal(err)
			}
		}
	}).Seconds()
}

func BenchmarkCount(b *testing.B) {
	for _, kernel := range colorsplit.Kernels() {
		for n := 18; n <= 20 || n == 21 && kernel != colorsplit.Portable; n++ {
			b.Run(fmt.Sprintf("%s/n=%d", kernel, n), func(b *testing.B) {
				e := colorsplit.NewEvaluator(kernel)
				for b.Loop() {
					cpuSeconds(b, e, everyTile(n)...)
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
// layer. It counts n=20 in between them, so that a machine whose speed drifts
// still gives a fair ratio. Memory is the peak of the process so far.
func BenchmarkScaling(b *testing.B) {
	const perLayer = 8
	// These are the compatible pairs of placements in the terms that symmetry leaves.
	pairs := map[int]float64{20: 7.1e9, 24: 7.7e12, 26: 2.9e14, 28: 1.3e16}
	for _, n := range []int{24, 26, 28, 29, 30} {
		b.Run(fmt.Sprint("n=", n), func(b *testing.B) {
			e, grids := colorsplit.NewEvaluator(tileEvaluator().Kernel()), planv1.Grids(n)
			for b.Loop() {
				var seconds, longest, twenty float64
				yardstick, left := everyTile(20), perLayer*len(grids)
				for _, grid := range grids {
					for _, t := range sampleTiles(grid, perLayer) {
						cost, share := cpuSeconds(b, e, t), len(yardstick)/left
						seconds, longest = seconds+cost*float64(grid.Tiles())/perLayer, max(longest, cost)
						twenty += cpuSeconds(b, e, yardstick[:share]...)
						yardstick, left = yardstick[share:], left-1
					}
				}
				b.ReportMetric(seconds, "cpu-s")
				b.ReportMetric(longest, "longest-unit-s")
				b.ReportMetric(float64(cputime.PeakMemory()>>20), "MiB")
				if pairs[n] > 0 {
					b.ReportMetric(1e9*seconds/pairs[n], "ns/pair")
					b.ReportMetric(seconds/pairs[n]/(twenty/pairs[20]), "per-pair/n20")
				}
			}
		})
	}
}
