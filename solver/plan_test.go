package solver

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

// fingerprint gives a plan's size, one unit in full, and a digest of some more.
// For small boards that covers their answers.
func fingerprint(t *testing.T, spec Spec) string {
	plan, digest := mustPlan(t, spec), sha256.New()
	for i := range min(plan.Units(), 40) {
		unit := i * max(1, plan.Units()/40)
		fmt.Fprintln(digest, plan.Describe(unit))
		if spec.Problem.Size() <= 12 || spec.Goal == First {
			answer, err := plan.Solve(t.Context(), unit)
			fmt.Fprintln(digest, pinned(answer), err)
		}
	}
	name := fmt.Sprint("n=", spec.Problem.Size())
	if !spec.Problem.IsPlain() {
		name += " constrained"
	}
	return fmt.Sprintf("%s, %s by %s: %d units, %.4x, last %s\n",
		name, spec.Goal, plan.spec.Method, plan.Units(), digest.Sum(nil), plan.Describe(plan.Units()-1))
}

// Stored jobs depend on this file. If it fails, add a plan version instead of changing it.
func TestPlanVersion1IsFrozen(t *testing.T) {
	t.Parallel()
	var specs []Spec
	for n := 1; n <= MaxCountSize; n++ {
		specs = append(specs, Spec{Problem: plain(t, n), Goal: Count}, Spec{Problem: plain(t, n), Goal: Fundamental})
		specs = append(specs, Spec{Problem: plain(t, n), Goal: All}, Spec{Problem: plain(t, n), Goal: Count, Method: Bitmask})
	}
	for _, n := range []int{8, 12, 13, 24, 40, 64} {
		constrained, _ := plain(t, n).With(Constraints{Queens: []Square{{4, 4}}, Blocked: []Square{{1, 2}, {n, 3}}})
		specs = append(specs, Spec{Problem: plain(t, n), Goal: First}, Spec{Problem: constrained, Goal: First})
		specs = append(specs, Spec{Problem: constrained, Goal: Count}, Spec{Problem: constrained, Goal: All})
	}
	golden, err := os.ReadFile("testdata/plans-v1.txt")
	want := slices.Collect(strings.Lines(string(golden)))
	if err != nil || len(want) != len(specs) {
		t.Fatalf("%d lines for %d plans, %v", len(want), len(specs), err)
	}
	for i, spec := range specs {
		spec.Version = 1
		if got := fingerprint(t, spec); got != want[i] {
			t.Errorf("got  %swant %s", got, want[i])
		}
	}
}

// Stored jobs depend on these files too, which have a digest of 4,000 units of each board.
func TestLaterPlanVersionsAreFrozen(t *testing.T) {
	t.Parallel()
	for version := 2; version <= PlanVersion; version++ {
		var got strings.Builder
		for n := 1; n <= MaxCountSize; n++ {
			plan, digest := mustPlan(t, Spec{Problem: plain(t, n), Version: version}), sha256.New()
			for i := range min(plan.Units(), 4000) {
				fmt.Fprintln(digest, plan.Describe(i))
			}
			fmt.Fprintf(&got, "n=%d: %d units, %.4x, last %s\n", n, plan.Units(), digest.Sum(nil), plan.Describe(plan.Units()-1))
		}
		if want, err := os.ReadFile(fmt.Sprintf("testdata/plans-v%d.txt", version)); err != nil || got.String() != string(want) {
			t.Errorf("version %d: %v, got:\n%s", version, err, &got)
		}
	}
}

// Stored jobs depend on the units, and ledgers that are solved in parts on the method too.
func TestThePlansOfConstrainedBoardsAreFrozen(t *testing.T) {
	t.Parallel()
	var got strings.Builder
	for n := 12; n <= MaxCountSize+1; n++ {
		for _, c := range []Constraints{
			{Queens: []Square{{6, 3}}}, {Queens: []Square{{1, 1}, {4, 9}, {12, 7}}}, {Queens: []Square{{1, 2}, {2, 4}, {3, 6}, {7, 1}, {8, 3}}},
		} {
			p, _ := plain(t, n).With(c)
			got.WriteString(fingerprint(t, Spec{Problem: p, Goal: Count, Version: 3}))
		}
		got.WriteString(fingerprint(t, Spec{Problem: sparse(t, n, n*3/4, 1), Goal: Count, Version: 3}))
	}
	if want, err := os.ReadFile("testdata/plans-v3-constrained.txt"); err != nil || got.String() != string(want) {
		t.Errorf("%v, got:\n%s", err, &got)
	}
}

func TestLaterVersionsCutEverySearchAsVersion1Does(t *testing.T) {
	t.Parallel()
	for _, n := range []int{8, 13, 20} {
		constrained, _ := plain(t, n).With(Constraints{Queens: []Square{{4, 4}}})
		for _, spec := range []Spec{
			{Problem: plain(t, n), Goal: First}, {Problem: plain(t, n), Goal: All}, {Problem: plain(t, n), Goal: Fundamental},
			{Problem: plain(t, n), Method: Bitmask}, {Problem: constrained, Goal: First}, {Problem: constrained, Method: Bitmask},
		} {
			spec.Version = 1
			want := fingerprint(t, spec)
			for spec.Version = 2; spec.Version <= PlanVersion; spec.Version++ {
				if got := fingerprint(t, spec); got != want {
					t.Errorf("version %d: got  %swant %s", spec.Version, got, want)
				}
			}
		}
	}
}

func TestEveryResolvedSpecHasAPlannerAndEveryPlannerASpec(t *testing.T) {
	t.Parallel()
	reached := map[plannerKey]bool{}
	for version := 1; version <= PlanVersion; version++ {
		for _, goal := range []Goal{Count, Fundamental, First, All} {
			for _, method := range []Method{Auto, ColorSplit, Bitmask} {
				if spec, err := (Spec{plain(t, 8), goal, method, version}).Resolved(); err == nil {
					reached[plannerKey{spec.Version, spec.Goal, spec.Method}] = true
				}
			}
		}
	}
	for key := range reached {
		if planners[key] == nil {
			t.Errorf("%+v has no planner", key)
		}
	}
	if len(reached) != len(planners) {
		t.Errorf("specs reach %d of %d planners", len(reached), len(planners))
	}
}

// pinned is what the frozen files hold of an answer.
func pinned(a Answer) string { return fmt.Sprintf("{%v %v}", a.Count, a.Solution) }
