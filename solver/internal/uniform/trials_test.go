package uniform

import (
	"math"
	"slices"
	"testing"

	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/planv1"
)

// Draw seldom takes trials on boards that are small enough to list. A low bound makes many of them give several solutions.
func TestTrialsGiveEverySolutionTheSameChance(t *testing.T) {
	t.Parallel()
	for i := range 6 {
		n := 8 + i/2
		board := slices.Repeat([]uint64{bitmask.Full(n)}, n)
		if i%2 == 1 {
			board[1], board[4] = 1<<3, board[4]&^0b110
		}
		all, err := bitmask.Count(t.Context(), board, planv1.Policy(), bitmask.Step{})
		if err != nil {
			t.Fatal(err)
		}
		p := pilot{trier: newTrier(board, newRandom(1, ofPilot, 0))}
		for !p.advance() {
		}
		for _, bound := range []float64{p.bound(), p.bound() / 8} {
			const each = 40
			seen, squares := map[string]float64{}, 0.0
			for _, columns := range newTrier(board, newRandom(1, ofTrials, 0)).draw(int(each*bound), bound) {
				seen[string(columns)]++
			}
			expected := math.Floor(each*bound) / bound
			for _, times := range seen {
				squares += (times - expected) * (times - expected) / expected
			}
			// A trial that takes a solution several times widens the spread, up to fourfold.
			if cells := float64(all.Count); len(seen) != int(all.Count) || squares > max(1, p.greatest/bound)*(cells+4*math.Sqrt(2*cells)) {
				t.Errorf("%x under the bound %v: %d of %d solutions came up, with a chi-squared of %.0f", board, bound, len(seen), all.Count, squares)
			}
		}
	}
}
