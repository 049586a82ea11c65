package unit_test

import (
	"context"
	"errors"
	"math/big"
	"sync"
	"testing"
	"time"

	"github.com/queens/queens/solver/internal/colorsplit"
	"github.com/queens/queens/solver/internal/isa"
	"github.com/queens/queens/solver/internal/recheck"
	"github.com/queens/queens/solver/internal/tile"
	"github.com/queens/queens/solver/internal/unit"
)

// backtracking is the second evaluator, which shares no code with the kernels.
type backtracking struct{}

func (backtracking) Value(ctx context.Context, t tile.Tile) (*big.Int, error) {
	result, err := recheck.Tile(ctx, t, recheck.Step{})
	return result.Count, err
}

// forEachEvaluator runs a test on every implementation that this machine can run.
func forEachEvaluator(t *testing.T, test func(*testing.T, unit.TileEvaluator)) {
	evaluators := map[string]unit.TileEvaluator{"backtracking": backtracking{}}
	for _, kernel := range isa.Available() {
		pool := colorsplit.NewPool(kernel)
		evaluators[string(kernel)], evaluators[string(kernel)+" by quarters"] = pool, pool.ByQuarters()
	}
	for name, evaluator := range evaluators {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, evaluator)
		})
	}
}

var published = map[int]int64{1: 1, 2: 0, 3: 0, 4: 2, 8: 92, 9: 352, 10: 724, 11: 2680, 12: 14200}

// checkTotal solves every tile of a board, and compares their sum with the published count.
func checkTotal(t *testing.T, evaluator unit.TileEvaluator, n int) {
	sum := new(big.Int)
	for _, layer := range tile.Layers(n) {
		var grid unit.Grid = tile.NewGrid(layer, tile.Shape{4, 9, 7, 11})
		if n%4 == 0 {
			grid = tile.NewRingGrid(layer, tile.Shape{1, 9, 7, 11})
		}
		for i := range grid.Tiles() {
			answer, err := unit.Tile{Tile: grid.Tile(i), Evaluator: evaluator}.Solve(t.Context(), unit.Step{})
			if err != nil {
				t.Errorf("n=%d, %v: %v", n, grid.Tile(i), err)
				return
			}
			sum.Add(sum, answer.Count)
		}
	}
	if sum.Cmp(big.NewInt(published[n])) != 0 {
		t.Errorf("n=%d: got %v, want %d", n, sum, published[n])
	}
}

func TestEvaluatorsGiveThePublishedCountsToConcurrentCallers(t *testing.T) {
	t.Parallel()
	forEachEvaluator(t, func(t *testing.T, evaluator unit.TileEvaluator) {
		var callers sync.WaitGroup
		for n := range published {
			callers.Go(func() { checkTotal(t, evaluator, n) })
		}
		callers.Wait()
	})
}

func TestEvaluatorsStopWithTheirContextAndStayUsable(t *testing.T) {
	t.Parallel()
	forEachEvaluator(t, func(t *testing.T, evaluator unit.TileEvaluator) {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer cancel()
		for _, long := range []tile.Layer{{N: 22, K: 5}, {N: 22, K: 5, Rings: true}} {
			if value, err := evaluator.Value(ctx, long.Whole()); value != nil || !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("got %v, %v", value, err)
			}
		}
		checkTotal(t, evaluator, 10)
	})
}
