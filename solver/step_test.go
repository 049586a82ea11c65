package solver

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// A work is one unit and one kind of step.
type work struct {
	plan *Plan
	unit int64
	kind stepKind
}

func (w work) String() string {
	return fmt.Sprintf("%v, %s by %s, unit %d, kind %d", w.plan.spec.Problem, w.plan.spec.Goal, w.plan.spec.Method, w.unit, w.kind)
}

// step returns a step of the work, which adds the columns that it yields to listed.
func (w work) step(from Place, pause func() bool, listed *[]uint8) Step {
	s := Step{Unit: w.unit, From: from, Code: map[stepKind]Code{rechecking: Backtracking, pairing: Pairs, exchanging: Exchanged}[w.kind], Pause: pause}
	if w.kind == listing {
		s.Yield = func(solution Solution) error { *listed = append(*listed, solution...); return nil }
	}
	return s
}

func always() bool { return true }

// A disturbance returns the Pause of a step, which may also end the step's context.
type disturbance func(random *rand.Rand, cancel context.CancelFunc) func() bool

var disturbances = map[string]disturbance{
	"pause at every poll": func(*rand.Rand, context.CancelFunc) func() bool { return always },
	"pause at random polls": func(random *rand.Rand, _ context.CancelFunc) func() bool {
		return func() bool { return random.IntN(2) == 0 }
	},
	"end the context": func(random *rand.Rand, cancel context.CancelFunc) func() bool {
		if random.IntN(4) == 0 {
			cancel()
		}
		return func() bool {
			if random.IntN(3) == 0 {
				cancel()
			}
			return false
		}
	},
}

// stops counts the places that steps returned.
type stops struct{ all, inLookAhead int }

// requireSameInSteps compares a series of disturbed steps with one undisturbed call.
func requireSameInSteps(t *testing.T, w work, disturb disturbance, random *rand.Rand, seen *stops) {
	t.Helper()
	var wanted, listed []uint8
	want, place, err := w.plan.Advance(t.Context(), w.step(nil, nil, &wanted))
	if err != nil || place != nil {
		t.Fatalf("%v: undisturbed, it gave %x, %v", w, place, err)
	}
	for from := Place(nil); ; from = place {
		var got Answer
		ctx, cancel := context.WithCancel(t.Context())
		got, place, err = w.plan.Advance(ctx, w.step(from, disturb(random, cancel), &listed))
		if err != nil && (place == nil || !errors.Is(err, ctx.Err())) {
			t.Fatalf("%v: from %x it gave %x, %v", w, from, place, err)
		}
		cancel()
		if place == nil {
			if got.Count.Cmp(want.Count) != 0 || !slices.Equal(got.Solution, want.Solution) || !slices.Equal(listed, wanted) {
				t.Fatalf("%v: got %v and %v, want %v and %v", w, got, listed, want, wanted)
			}
			return
		}
		if got.Count != nil || got.Solution != nil || len(place) > 200 {
			t.Fatalf("%v: it stopped with %v and %x", w, got, place)
		}
		if order := compareProgress(t, w, from, place); order > 0 || order == 0 && err == nil {
			t.Fatalf("%v: it went from %x to %x, %v", w, from, place, err)
		}
		stop, _ := w.plan.decodePlace(w.step(place, nil, nil))
		if w.kind == listing && stop.Count.Int64() != int64(len(listed)/w.plan.spec.Problem.Size()) {
			t.Fatalf("%v: %x does not lie just after %v", w, place, listed)
		}
		seen.all++
		seen.inLookAhead += min(1, len(stop.LookAhead))
	}
}

// compareProgress orders two places as a depth-first search meets them.
func compareProgress(t *testing.T, w work, a, b Place) int {
	t.Helper()
	var paths, lookAheads [2][]uint8
	for i, place := range []Place{a, b} {
		decoded, err := w.plan.decodePlace(w.step(place, nil, nil))
		if err != nil {
			t.Fatalf("%v: %x: %v", w, place, err)
		}
		if decoded != nil {
			paths[i], lookAheads[i] = decoded.Path, decoded.LookAhead
		}
	}
	if order := bytes.Compare(paths[0], paths[1]); order != 0 {
		return order
	}
	return bytes.Compare(lookAheads[0], lookAheads[1])
}

// sparse returns a board on which each square is open with the same chance.
func sparse(t testing.TB, n, openInRow int, seed uint64) Problem {
	p, random := plain(t, n), rand.NewPCG(seed, 0)
	for row := range n {
		for column := range n {
			if random.Uint64()%uint64(n) >= uint64(openInRow) {
				p.open[row] &^= 1 << column
			}
		}
	}
	return p
}

func TestStepsAddUpToAnUndisturbedCall(t *testing.T) {
	t.Parallel()
	var small, mixed, large []Problem
	for n := 1; n <= 13; n++ {
		small = append(small, plain(t, n))
	}
	for random := rand.New(rand.NewPCG(3, 4)); len(mixed) < 40; {
		mixed = append(mixed, randomProblem(t, random))
	}
	// These boards are so tight that short tries often settle nothing.
	for seed := range uint64(12) {
		large = append(large, sparse(t, 28+int(seed%4), 7, seed))
	}
	for name, c := range map[string]struct {
		problems   []Problem
		spec       Spec
		kind       stepKind
		looksAhead bool
	}{
		"plain count":         {problems: slices.Concat(small, []Problem{plain(t, 17), plain(t, 20)}), spec: Spec{Method: Bitmask}},
		"loose count":         {problems: []Problem{sparse(t, 18, 15, 1), sparse(t, 20, 12, 2)}, spec: Spec{Method: Bitmask}},
		"plain list":          {problems: small, spec: Spec{Goal: All}, kind: listing},
		"plain recheck":       {problems: small[:9], spec: Spec{Method: Bitmask}, kind: rechecking},
		"tile recheck":        {problems: small[:10], kind: rechecking},
		"pairs":               {problems: small[9:], kind: pairing},
		"exchanged":           {problems: small[9:], kind: exchanging},
		"turns":               {problems: small, spec: Spec{Goal: Fundamental}},
		"turns recheck":       {problems: small, spec: Spec{Goal: Fundamental}, kind: rechecking},
		"constrained count":   {problems: mixed, spec: Spec{Method: Bitmask}},
		"constrained list":    {problems: mixed, spec: Spec{Goal: All}, kind: listing},
		"constrained recheck": {problems: mixed, spec: Spec{Method: Bitmask}, kind: rechecking},
		"first recheck":       {problems: mixed, spec: Spec{Goal: First}, kind: rechecking},
		"large count":         {problems: large},
		"large first":         {problems: large, spec: Spec{Goal: First}},
		"large list":          {problems: large, spec: Spec{Goal: All}, kind: listing, looksAhead: true},
	} {
		for how, disturb := range disturbances {
			t.Run(name+"/"+how, func(t *testing.T) {
				t.Parallel()
				random, seen := rand.New(rand.NewPCG(5, 6)), stops{}
				for _, problem := range c.problems {
					plan := mustPlan(t, Spec{Problem: problem, Goal: c.spec.Goal, Method: c.spec.Method})
					for range min(plan.Units(), 3) {
						requireSameInSteps(t, work{plan, random.Int64N(plan.Units()), c.kind}, disturb, random, &seen)
					}
				}
				if seen.all < 5 || c.looksAhead && seen.inLookAhead < 5 {
					t.Errorf("too few stops to test anything: %+v", seen)
				}
			})
		}
	}
}

func TestASolveHasTheNodesOfItsUnitsAlsoIfItIsCutShort(t *testing.T) {
	t.Parallel()
	spec := Spec{Problem: plain(t, 13), Method: Bitmask}
	plan, nodes := mustPlan(t, spec), uint64(0)
	for unit := range plan.Units() {
		answer, err := plan.Solve(t.Context(), unit)
		if err != nil || answer.Nodes == 0 {
			t.Fatalf("unit %d: %+v, %v", unit, answer, err)
		}
		nodes += answer.Nodes
	}
	if whole, err := Solve(t.Context(), spec, Options{Threads: 2}); err != nil || whole.Nodes != nodes {
		t.Errorf("%d nodes, want %d: %v", whole.Nodes, nodes, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cut, err := Solve(ctx, spec, Options{Threads: 1, Progress: func(int64, int64) { cancel() }})
	if !errors.Is(err, context.Canceled) || cut.Count != nil || cut.Nodes == 0 || cut.Nodes >= nodes {
		t.Errorf("after one unit: %+v, %v", cut, err)
	}
}

func TestTilesNeitherPauseNorLeaveAPlace(t *testing.T) {
	t.Parallel()
	plan := mustPlan(t, Spec{Problem: plain(t, 10)})
	answer, place, err := plan.Advance(t.Context(), Step{Pause: func() bool { t.Error("Pause was called"); return true }})
	if err != nil || place != nil || answer.Count.Int64() != 724 {
		t.Errorf("got %v, %x, %v", answer, place, err)
	}
	answer, place, err = mustPlan(t, Spec{Problem: plain(t, 24)}).Advance(&countdown{t.Context(), 20}, Step{Unit: 1})
	if !errors.Is(err, context.Canceled) || place != nil || answer.Count != nil {
		t.Errorf("got %v, %x, %v", answer, place, err)
	}
}

func TestAnErrorFromYieldLeavesNoPlace(t *testing.T) {
	t.Parallel()
	plan, calls := mustPlan(t, Spec{Problem: plain(t, 10), Goal: All}), 0
	// This error must not be taken for the end of the step's own context.
	answer, place, err := plan.Advance(t.Context(), Step{Yield: func(Solution) error { calls++; return context.Canceled }})
	if !errors.Is(err, context.Canceled) || place != nil || answer.Count != nil || calls != 1 {
		t.Errorf("got %v, %x, %v after %d calls", answer, place, err, calls)
	}
}

func TestOnlyAListingStepMayYield(t *testing.T) {
	t.Parallel()
	for goal, recheck := range map[Goal]bool{Count: false, First: false, All: true} {
		step := Step{Code: map[bool]Code{true: Backtracking}[recheck], Yield: func(Solution) error { return nil }}
		_, _, err := mustPlan(t, Spec{Problem: plain(t, 8), Goal: goal}).Advance(t.Context(), step)
		if !errors.Is(err, ErrInvalid) {
			t.Errorf("%s: got %v", goal, err)
		}
	}
}
