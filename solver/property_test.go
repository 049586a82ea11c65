package solver

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

func peaceful(s Solution) bool {
	for i := range s {
		for j := range i {
			if (Square{i, int(s[i])}).Attacks(Square{j, int(s[j])}) {
				return false
			}
		}
	}
	return true
}

// naiveSolutions tries every open square of every row, in order.
func naiveSolutions(p Problem, prefix Solution) (found []Solution) {
	if len(prefix) == p.Size() {
		return []Solution{slices.Clone(prefix)}
	}
	for column := 1; column <= p.Size(); column++ {
		if !p.Open(Square{len(prefix) + 1, column}) {
			continue
		}
		if longer := slices.Concat(prefix, Solution{uint8(column)}); peaceful(longer) {
			found = append(found, naiveSolutions(p, longer)...)
		}
	}
	return found
}

// randomProblem leaves so few squares open that the naive search is quick. It
// often spares one solution, or the large boards would never have any.
func randomProblem(t *testing.T, random *rand.Rand) Problem {
	n := 1 + random.IntN(22)
	square := func() Square { return Square{1 + random.IntN(n), 1 + random.IntN(n)} }
	var spared Solution
	if random.IntN(4) > 0 {
		spared = mustSolve(t, Spec{Problem: plain(t, n), Goal: First}, 1).Solution
	}
	var c Constraints
	for range random.IntN(3) * random.IntN(2) {
		c.Queens = append(c.Queens, square())
	}
	for range max(random.IntN(n*n), n*n*(n-6)/9) {
		if s := square(); spared == nil || int(spared[s.Row-1]) != s.Column {
			c.Blocked = append(c.Blocked, s)
		}
	}
	p, err := plain(t, n).With(c)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEverySearchAgreesWithTheNaiveOne(t *testing.T) {
	t.Parallel()
	random, solvable := rand.New(rand.NewPCG(1, 2)), 0
	for range 250 {
		p := randomProblem(t, random)
		want := naiveSolutions(p, nil)
		solvable += min(len(want), 1)

		var got []Solution
		collect := func(s Solution) error { got = append(got, slices.Clone(s)); return nil }
		if err := Solutions(t.Context(), p, collect); err != nil || !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%#v: listed %v, %v, want %v", p, got, err, want)
		}

		got = nil
		plan := mustPlan(t, Spec{Problem: p, Goal: All})
		for unit := range plan.Units() {
			if _, _, err := plan.Advance(t.Context(), Step{Unit: unit, Yield: collect}); err != nil {
				t.Fatal(err)
			}
		}
		if !p.IsPlain() && !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%#v: units listed %v, want %v", p, got, want)
		}

		if count := mustSolve(t, Spec{Problem: p}, 2).Count; count.Cmp(big.NewInt(int64(len(want)))) != 0 {
			t.Fatalf("%#v: counted %v, want %d", p, count, len(want))
		}
		first := mustSolve(t, Spec{Problem: p, Goal: First}, 2).Solution
		if first == nil && len(want) > 0 || first != nil && !slices.ContainsFunc(want, func(s Solution) bool { return slices.Equal(s, first) }) {
			t.Fatalf("%#v: first is %v, want one of %v", p, first, want)
		}
		for _, goal := range []Goal{Count, First} {
			requireRechecks(t, mustPlan(t, Spec{Problem: p, Goal: goal}))
		}
	}
	if solvable < 80 || solvable > 220 {
		t.Errorf("%d of the boards were solvable, which tests one outcome too little", solvable)
	}
}

func TestProblemsAreEqualHoweverTheyAreStated(t *testing.T) {
	t.Parallel()
	byQueen, _ := plain(t, 3).With(Constraints{Queens: []Square{{1, 2}}, Blocked: []Square{{3, 3}}})
	byBlocks, _ := plain(t, 3).With(Constraints{Blocked: []Square{{3, 3}, {1, 3}, {1, 1}, {1, 3}}})
	if byQueen != byBlocks {
		t.Errorf("%#v differs from %#v", byQueen, byBlocks)
	}
	if got := byBlocks.String(); got != "n=3, queen 1,2, blocked 3,3" {
		t.Errorf("it is called %s", got)
	}
	data, _ := byQueen.MarshalBinary()
	if want := []byte{7: 2, 15: 7, 23: 3}; !slices.Equal(data, want) {
		t.Errorf("canonical form is %v, want %v", data, want)
	}
	var read Problem
	if err := read.UnmarshalBinary(data); err != nil || read != byQueen {
		t.Errorf("read back %#v, %v", read, err)
	}
	for _, damaged := range [][]byte{nil, data[1:], {7: 2}} {
		if read.UnmarshalBinary(damaged) == nil {
			t.Errorf("%v was read as a board", damaged)
		}
	}
}
