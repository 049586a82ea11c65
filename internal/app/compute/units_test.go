package compute

import (
	"testing"

	"github.com/queens/queens/solver"
)

// A recheck gives the same values many times more slowly, so no result would show the mistake.
func TestUnitsAreSolvedUnlessARecheckIsAskedFor(t *testing.T) {
	t.Parallel()
	problem, _ := solver.Plain(12)
	plan, err := solver.NewPlan(solver.Spec{Problem: problem})
	if err != nil {
		t.Fatal(err)
	}
	if solving, checking := (unitRun{plan: plan}).code(0), (unitRun{plan: plan, recheck: &solver.Way{}}).code(0); solving != solver.Solving || checking != solver.Backtracking {
		t.Errorf("a part is computed by %q, and an audit by %q", solving, checking)
	}
}
