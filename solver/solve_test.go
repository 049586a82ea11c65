package solver

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"testing"
)

func plain(t testing.TB, n int) Problem {
	t.Helper()
	p, err := Plain(n)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func mustPlan(t testing.TB, spec Spec) *Plan {
	t.Helper()
	plan, err := NewPlan(spec)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func mustSolve(t testing.TB, spec Spec, threads int) Answer {
	t.Helper()
	answer, err := Solve(t.Context(), spec, Options{Threads: threads})
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func TestCountsMatchThePublishedOnes(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		goal    Goal
		method  Method
		largest int
	}{{Count, ColorSplit, 17}, {Count, Bitmask, 13}, {All, Auto, 12}, {Fundamental, Auto, 16}, {Fundamental, Bitmask, 9}} {
		for n := 1; n <= c.largest; n++ {
			got := mustSolve(t, Spec{Problem: plain(t, n), Goal: c.goal, Method: c.method}, 0).Count
			if want := Published(plain(t, n), c.goal); got.Cmp(want) != 0 {
				t.Errorf("%s of n=%d by %s = %v, want %v", c.goal, n, c.method, got, want)
			}
		}
	}
}

func TestAFundamentalCountHasItsTurns(t *testing.T) {
	t.Parallel()
	got := mustSolve(t, Spec{Problem: plain(t, 12), Goal: Fundamental}, 1)
	if got.Count.Int64() != 1787 || got.Turns.Half.Int64() != 80 || got.Turns.Quarter.Int64() != 8 {
		t.Errorf("got %+v", got)
	}
}

func sumOfUnits(t *testing.T, plan *Plan) (*big.Int, error) {
	r := &planRun{plan: plan}
	err := r.run(t.Context(), 0)
	return r.answer.Count, err
}

func TestTurnsOfSplitPlansCompleteThePublishedTotal(t *testing.T) {
	t.Parallel()
	for _, n := range []int{19, 20, 21} {
		turns, err := sumOfUnits(t, mustPlan(t, Spec{Problem: plain(t, n), Goal: Fundamental}))
		if err != nil {
			t.Fatal(err)
		}
		got, err := FundamentalCount(Published(plain(t, n), Count), turns)
		if want := Published(plain(t, n), Fundamental); err != nil || got.Cmp(want) != 0 {
			t.Errorf("n=%d: got %v, %v, want %v", n, got, err, want)
		}
	}
	if _, err := FundamentalCount(big.NewInt(93), big.NewInt(4)); err == nil {
		t.Error("a total that cannot be right was accepted")
	}
}

func TestRecheckAgreesWithEveryUnit(t *testing.T) {
	t.Parallel()
	for n := 1; n <= 11; n++ {
		for _, spec := range []Spec{{Method: ColorSplit}, {Method: Bitmask}, {Goal: Fundamental}, {Goal: First}} {
			spec.Problem = plain(t, n)
			requireRechecks(t, mustPlan(t, spec))
		}
	}
}

func requireRechecks(t testing.TB, plan *Plan) {
	t.Helper()
	for unit := range plan.Units() {
		answer, err := plan.Solve(t.Context(), unit)
		again, errAgain := plan.Recheck(t.Context(), unit)
		if err != nil || errAgain != nil || answer.Count.Cmp(again) != 0 {
			t.Fatalf("%v, %s: solved %v, %v; rechecked %v, %v", plan.spec.Problem, plan.Describe(unit), answer.Count, err, again, errAgain)
		}
	}
}

func TestFirstSolvesEveryEmptyBoardTheSameWayOnAnyThreads(t *testing.T) {
	t.Parallel()
	for n := 1; n <= MaxSize; n++ {
		spec := Spec{Problem: plain(t, n), Goal: First}
		alone, together := mustSolve(t, spec, 1).Solution, mustSolve(t, spec, 5).Solution
		if !slices.Equal(alone, together) {
			t.Errorf("n=%d: %v on one thread, %v on five", n, alone, together)
		}
		if solvable := n != 2 && n != 3; solvable != (len(alone) == n && peaceful(alone)) {
			t.Errorf("n=%d: got %v", n, alone)
		}
	}
}

func TestFundamentalSolutionsAreOneOfEachClass(t *testing.T) {
	t.Parallel()
	for n := 1; n <= 12; n++ {
		var classes int64
		err := Solutions(t.Context(), plain(t, n), func(s Solution) error {
			if s.IsFundamental() {
				classes++
			}
			return nil
		})
		if want := Published(plain(t, n), Fundamental); err != nil || classes != want.Int64() {
			t.Errorf("n=%d: %d classes, %v, want %v", n, classes, err, want)
		}
	}
}

// countdown is a context that reports cancellation once Err has been called often
// enough. A long search ends under it only if it keeps checking its context.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	c.left--
	if c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestEverySearchHeedsItsContextMidway(t *testing.T) {
	t.Parallel()
	constrained, _ := plain(t, 40).With(Constraints{Blocked: []Square{{1, 1}}})
	for _, spec := range []Spec{
		{Problem: plain(t, 24)},
		{Problem: plain(t, 21), Goal: All},
		{Problem: plain(t, 30), Goal: Fundamental},
		{Problem: constrained},
		{Problem: constrained, Goal: All},
	} {
		plan := mustPlan(t, spec)
		if _, err := plan.Solve(&countdown{t.Context(), 20}, 1); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: Solve gave %v", plan.Describe(1), err)
		}
		if _, err := plan.Recheck(&countdown{t.Context(), 20}, 1); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: Recheck gave %v", plan.Describe(1), err)
		}
	}
}

func TestUnusableSpecsAreRefused(t *testing.T) {
	t.Parallel()
	constrained, _ := plain(t, 8).With(Constraints{Queens: []Square{{1, 1}}})
	for name, spec := range map[string]Spec{
		"no board":                  {},
		"too large to count":        {Problem: plain(t, 31)},
		"unknown goal":              {Problem: plain(t, 8), Goal: "most"},
		"unknown method":            {Problem: plain(t, 8), Method: "guess"},
		"future plan":               {Problem: plain(t, 8), Version: PlanVersion + 1},
		"constrained split, plan 2": {Problem: constrained, Method: ColorSplit, Version: 2},
		"constrained split of n=31": {Problem: sparse(t, 31, 20, 1), Method: ColorSplit},
		"constrained symmetry":      {Problem: constrained, Goal: Fundamental},
		"listing by colour split":   {Problem: plain(t, 8), Goal: All, Method: ColorSplit},
	} {
		if _, err := Solve(t.Context(), spec, Options{}); !errors.Is(err, ErrInvalid) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
