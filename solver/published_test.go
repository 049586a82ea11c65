package solver

import (
	"math/big"
	"testing"
)

func TestPublishedSymmetricCountsFitTheTotalsAndThePlans(t *testing.T) {
	t.Parallel()
	for n := 1; n <= MaxCountSize; n++ {
		board, _ := Plain(n)
		symmetric := PublishedSymmetric(board)
		if total := Published(board, Count); total != nil {
			classes, err := FundamentalCount(total, symmetric)
			if want := Published(board, Fundamental); err != nil || want != nil && want.Cmp(classes) != 0 {
				t.Errorf("n=%d: %v classes, want %v: %v", n, classes, want, err)
			}
		}
		if n > 18 {
			continue
		}
		plan, _ := NewPlan(Spec{Problem: board, Goal: Fundamental})
		if sum, err := sumOfUnits(t, plan); err != nil || sum.Cmp(symmetric) != 0 {
			t.Errorf("n=%d: the units add up to %v, want %v: %v", n, sum, symmetric, err)
		}
	}
	board, _ := Plain(8)
	if _, err := FundamentalCount(big.NewInt(93), PublishedSymmetric(board)); err == nil {
		t.Error("93 passes for n=8")
	}
	if board, _ = board.With(Constraints{Blocked: []Square{{1, 1}}}); PublishedSymmetric(board) != nil {
		t.Error("a constrained board has symmetric counts")
	}
}
