package solver

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/queens/queens/solver/internal/unit"
)

// A sample is a work that stops at least so many times.
type sample struct {
	name string
	work
	steps int
}

// samples has a work for every search that can stop.
func samples(t *testing.T) []sample {
	of := func(p Problem, goal Goal, method Method) *Plan {
		return mustPlan(t, Spec{Problem: p, Goal: goal, Method: method, Version: 1})
	}
	return []sample{
		{"list", work{of(plain(t, 14), All, Bitmask), 1, listing}, 100},
		{"look-ahead", work{of(sparse(t, 32, 8, 2), All, Bitmask), 1, listing}, 75},
		{"tight", work{of(sparse(t, 20, 8, 1), Count, Bitmask), 1, solving}, 5},
		{"first", work{of(sparse(t, 36, 8, 1), First, Bitmask), 1, solving}, 30},
		{"turn", work{of(plain(t, 13), Fundamental, Bitmask), 1, solving}, 500},
		{"recheck of a board", work{of(plain(t, 9), Count, Bitmask), 1, rechecking}, 60},
		{"recheck of a turn", work{of(plain(t, 12), Fundamental, Bitmask), 1, rechecking}, 100},
		{"recheck of a tile", work{of(plain(t, 10), Count, ColorSplit), 0, rechecking}, 20},
		{"format 2", work{of(plain(t, 17), Count, Bitmask), 1, solving}, 2},
	}
}

// place takes the sample's steps, each as short as it can be.
func (s sample) place(t *testing.T) Place {
	t.Helper()
	var from Place
	for i := range s.steps {
		_, place, err := s.plan.Advance(t.Context(), s.step(from, always, new([]uint8)))
		if err != nil || place == nil {
			t.Fatalf("%s: step %d gave no place, %v", s.name, i, err)
		}
		from = place
	}
	return from
}

// Stored leases hold such places. If this fails, add a format instead of changing a file.
func TestPlaceFormatsAreFrozen(t *testing.T) {
	t.Parallel()
	first, noFirst := os.ReadFile("testdata/places-1.txt")
	second, noSecond := os.ReadFile("testdata/places-2.txt")
	stored, err := slices.Concat(first, second), errors.Join(noFirst, noSecond)
	lines := strings.Split(string(stored), "\n")
	inRowOrder := sample{name: "rows", work: work{mustPlan(t, Spec{Problem: plain(t, 14), Method: Bitmask, Version: 1}), 1, solving}}
	var got strings.Builder
	for i, s := range append([]sample{inRowOrder}, samples(t)...) {
		place := s.place(t)
		// Where a count stops depends on its rests, and so on the kernel. It must go on from any node.
		if s.plan.spec.Goal == Count && s.kind == solving {
			_, _ = fmt.Sscanf(lines[i], s.name+": %x", (*[]byte)(&place)) // The comparison shows a bad line.
		}
		var rest []uint8
		answer, _, err := s.plan.Advance(t.Context(), s.step(place, nil, &rest))
		if err != nil {
			t.Fatalf("%s: %v", s.name, err)
		}
		fmt.Fprintf(&got, "%s: %x ends at %v with %d more listed\n", s.name, place, pinned(answer), len(rest)/s.plan.spec.Problem.Size())
	}
	if err != nil || got.String() != string(stored) {
		t.Errorf("got\n%swant\n%s%v", &got, stored, err)
	}
}

func TestACountInRowOrderStaysInIt(t *testing.T) {
	t.Parallel()
	plan := mustPlan(t, Spec{Problem: plain(t, 14), Method: Bitmask, Version: 1})
	want, _ := plan.Solve(t.Context(), 1)
	step := Step{Unit: 1, Pause: always}
	first := plan.at(1).(unit.Prefix).Given.Queens[0]
	step.From = plan.encodePlace(step, &unit.Place{Count: new(big.Int), Path: []uint8{uint8(first.Column)}})
	for steps := 0; ; steps++ {
		got, place, err := plan.Advance(t.Context(), step)
		if step.From = place; place == nil {
			if err != nil || steps < 10 || got.Count.Cmp(want.Count) != 0 {
				t.Errorf("after %d steps it gave %v, %v, want %v", steps, got.Count, err, want.Count)
			}
			return
		}
	}
}

func requireUnknown(t *testing.T, w work, from Place) {
	t.Helper()
	var listed []uint8
	answer, place, err := w.plan.Advance(t.Context(), w.step(from, always, &listed))
	if !errors.Is(err, ErrUnknownPlace) || answer.Count != nil || place != nil || listed != nil {
		t.Errorf("%v: from %x it gave %v, %x, %v and listed %v", w, from, answer, place, err, listed)
	}
}

func TestDamagedPlacesAreRefused(t *testing.T) {
	t.Parallel()
	for _, s := range samples(t) {
		place := s.place(t)
		requireUnknown(t, s.work, append(slices.Clone(place), 0))
		for i := range place {
			flipped := slices.Clone(place)
			flipped[i] ^= 1 << (i % 8)
			requireUnknown(t, s.work, flipped)
			requireUnknown(t, s.work, place[:i])
		}
		// These have the right checksum, but another format or fields that do not add up.
		for _, body := range [][]byte{{3, 0, 0, 0}, {1}, {1, 0, 0}, {1, 0, 255, 0}, {1, 0, 0, 0, 0}} {
			requireUnknown(t, s.work, append(body, s.plan.placeChecksum(s.step(nil, nil, nil), body)...))
		}
	}
}

func TestPlacesOfOtherWorkAreRefused(t *testing.T) {
	t.Parallel()
	blocked, _ := plain(t, 17).With(Constraints{Blocked: []Square{{11, 11}}})
	list, count := mustPlan(t, Spec{Problem: plain(t, 17), Goal: All}), mustPlan(t, Spec{Problem: plain(t, 17), Method: Bitmask})
	works := []work{
		{list, 0, solving}, {list, 0, listing}, {list, 0, rechecking}, {list, 1, solving},
		{count, 0, solving}, {count, 0, rechecking},
		{mustPlan(t, Spec{Problem: plain(t, 11)}), 0, rechecking},
		{mustPlan(t, Spec{Problem: blocked, Goal: All}), 0, solving},
	}
	for _, own := range works {
		place := sample{own.String(), own, 1}.place(t)
		for _, other := range works {
			if other != own {
				requireUnknown(t, other, place)
			}
		}
	}
}

// A build whose searches differ could write such places with the right checksum.
func TestPlacesThatNoSearchReachesAreRefused(t *testing.T) {
	t.Parallel()
	tile := sample{work: work{mustPlan(t, Spec{Problem: plain(t, 10)}), 0, solving}}
	random := rand.New(rand.NewPCG(7, 8))
	for _, s := range append(samples(t), tile) {
		seal := func(p unit.Place) Place { return s.plan.encodePlace(s.step(nil, nil, nil), &p) }
		requireUnknown(t, s.work, seal(unit.Place{Count: new(big.Int), Path: []uint8{200}}))
		requireUnknown(t, s.work, seal(unit.Place{Count: new(big.Int), Path: make([]uint8, 100)}))
		requireUnknown(t, s.work, seal(unit.Place{Count: new(big.Int), LookAhead: []uint8{200}}))
		if s.kind != solving || s.plan.spec.Goal != Count {
			requireUnknown(t, s.work, seal(unit.Place{Count: new(big.Int), Tight: true}))
		}
		if s.steps == 0 {
			continue
		}
		reached, _ := s.plan.decodePlace(s.step(s.place(t), nil, nil))
		for range 200 {
			longer := *reached
			longer.Path = slices.Clone(reached.Path[:random.IntN(len(reached.Path)+1)])
			for range 1 + random.IntN(3) {
				longer.Path = append(longer.Path, uint8(random.IntN(s.plan.spec.Problem.Size())))
			}
			_, _, err := s.plan.Advance(t.Context(), s.step(seal(longer), always, new([]uint8)))
			if err != nil && !errors.Is(err, ErrUnknownPlace) {
				t.Errorf("%s: from %v it gave %v", s.name, longer, err)
			}
		}
	}
}

func TestAStepWhoseContextHasEndedKeepsItsPlace(t *testing.T) {
	t.Parallel()
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, s := range samples(t) {
		from := s.place(t)
		_, place, err := s.plan.Advance(ended, s.step(from, nil, new([]uint8)))
		if !errors.Is(err, context.Canceled) || !slices.Equal(place, from) {
			t.Errorf("%s: from %x it gave %x, %v", s.name, from, place, err)
		}
	}
}
