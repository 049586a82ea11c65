package planv1

import (
	"slices"
	"testing"

	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/unit"
)

func plain(n int) []uint64 { return slices.Repeat([]uint64{bitmask.Full(n)}, n) }

func TestTheGoldenStrideVisitsEveryUnit(t *testing.T) {
	t.Parallel()
	for n := uint64(1); n < 500; n++ {
		visited := map[uint64]bool{}
		for i := range n {
			visited[i*GoldenStride(n)%n] = true
		}
		if uint64(len(visited)) != n {
			t.Errorf("%d of %d", len(visited), n)
		}
	}
}

// Units of large boards pick their last fixed rows by number, and many pick nothing.
func TestNumberedRowsCoverEachPrefixOnce(t *testing.T) {
	t.Parallel()
	const n, published = 9, 352
	units := rows{board: plain(n), weight: 2, prefixes: leftHalf(n), further: 3}
	units.prefixes = units.deepened(2)
	var count int64
	for i := range units.Len() {
		answer, err := units.At(i).Solve(t.Context(), unit.Step{})
		if err != nil {
			t.Fatal(err)
		}
		count += answer.Count.Int64()
	}
	if count != published {
		t.Errorf("got %d", count)
	}
}
