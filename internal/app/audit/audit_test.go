package audit

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/solver"
)

func planOf(t *testing.T, n int, spec solver.Spec, blocked ...solver.Square) *solver.Plan {
	board, _ := solver.Plain(n)
	spec.Problem, _ = board.With(solver.Constraints{Blocked: blocked})
	plan, err := solver.NewPlan(spec)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func lineOf(plan *solver.Plan, unit int64, value *big.Int) ledgerfile.Line {
	spec := plan.Spec()
	return ledgerfile.Line{
		N: spec.Problem.Size(), Open: ledgerfile.OpenSquares(spec.Problem), PlanVersion: spec.Version, Goal: spec.Goal, Method: spec.Method,
		Unit: unit, Definition: plan.Describe(unit), Value: ledgerfile.Digits(value.String()),
		Origin: ledgerfile.Origin{Host: fmt.Sprint("node", unit%5)}, FinishedAt: time.UnixMicro(1.8e15 + unit),
	}
}

func (t *Tally) readLines(test *testing.T, name string, lines []ledgerfile.Line) error {
	var text strings.Builder
	out := ledgerfile.NewWriter(&text, ledgerfile.CSV)
	err := out.WriteHeader()
	for _, l := range lines {
		err = errors.Join(err, out.Write(l))
	}
	if err = errors.Join(err, out.Flush()); err == nil {
		_, err = t.Read(test.Context(), name, strings.NewReader(text.String()))
	}
	return err
}

// The reference is a map of every unit. Values go up to 2⁷⁰, and most first lines lie in the temporary file.
func TestATallyAgreesWithAPlainReference(t *testing.T) {
	t.Parallel()
	plan, random := planOf(t, 21, solver.Spec{}), rand.New(rand.NewPCG(1, 1))
	for round := range 40 {
		tally, sum := NewTally(), new(big.Int)
		tally.table.spool.most = (1 + round) * entryBytes
		first, firstLines, twice := map[int64]Claim{}, map[int64]ledgerfile.Line{}, map[int64]bool{}
		var want []Finding
		for file := range 3 {
			lines := make([]ledgerfile.Line, 1+random.IntN(10*(round+1)*(round+1)))
			for i := range lines {
				unit, at := random.Int64N(plan.Units()), ledgerfile.Place{File: fmt.Sprint(file), Line: int64(i + 2)}
				value := new(big.Int).Lsh(big.NewInt(1+random.Int64N(1<<20)), uint(random.IntN(50)))
				earlier, seen := firstLines[unit]
				lines[i] = earlier
				switch chance := random.IntN(50); {
				case !seen:
					lines[i] = lineOf(plan, unit, value)
					first[unit], firstLines[unit] = claimOf(&lines[i], at), lines[i]
					sum.Add(sum, value)
				case chance == 0:
					lines[i].Value += "1"
					want = append(want, Finding{Kind: RepeatDiffers, Unit: unit, Claim: claimOf(&lines[i], at), Earlier: first[unit]})
				case chance == 1:
					lines[i].FinishedAt, twice[unit] = earlier.FinishedAt.Add(time.Hour), true
				}
			}
			if err := tally.readLines(t, fmt.Sprint(file), lines); err != nil {
				t.Fatal(err)
			}
		}
		missing := tally.Missing()
		if tally.Sum.Cmp(sum) != 0 || tally.Twice != int64(len(twice)) || missing.Units != plan.Units()-int64(len(first)) || !slices.Equal(tally.Findings.First, want) {
			t.Fatalf("round %d: sum %v, %d twice, %d missing, findings %v", round, &tally.Sum, tally.Twice, missing.Units, tally.Findings.First)
		}
		named, needed := map[int64]bool{}, map[int64]bool{}
		for _, run := range missing.Parts {
			for index := run.First; index <= run.Last; index++ {
				named[index] = true
			}
		}
		for unit := range tally.AbsentBetween(0, plan.Units()) {
			needed[ledgerfile.PartOf(unit, plan.Units(), missing.Of).Index] = true
		}
		if fmt.Sprint(named) != fmt.Sprint(needed) {
			t.Fatalf("round %d: the parts %v are named, and %v are needed", round, named, needed)
		}
		for _, unit := range tally.Sample(5, 1) {
			if _, present := first[unit]; !present {
				t.Fatalf("round %d: the sample has the missing unit %d", round, unit)
			}
		}
	}
}

func TestMissingUnitsAreNamedAsPartsThatHoldLittleElse(t *testing.T) {
	t.Parallel()
	plan := planOf(t, 20, solver.Spec{})
	for _, c := range []struct {
		lacks, recorded, want ledgerfile.Part
	}{
		{lacks: ledgerfile.Part{Index: 3, Of: 7}, want: ledgerfile.Part{Index: 3, Of: 7}},
		{lacks: ledgerfile.Part{Index: 100, Of: 207}, want: ledgerfile.Part{Index: 100, Of: 207}},
		{lacks: ledgerfile.Part{Index: 100, Of: 207}, recorded: ledgerfile.Part{Index: 1, Of: 7}, want: ledgerfile.Part{Index: 4, Of: 7}},
	} {
		var lines []ledgerfile.Line
		for unit := range plan.Units() {
			if ledgerfile.PartOf(unit, plan.Units(), c.lacks.Of) != c.lacks {
				lines = append(lines, lineOf(plan, unit, big.NewInt(1)))
			}
		}
		lines[0].Part = c.recorded
		tally := NewTally()
		err := tally.readLines(t, "a", lines)
		if got := tally.Missing(); err != nil || got.Of != c.want.Of || !slices.Equal(got.Parts, []Run{{c.want.Index, c.want.Index}}) {
			t.Errorf("without %v: %+v, %v", c.lacks, got, err)
		}
	}
}

func TestALedgerThatNamesNoGoalIsKnownByItsDefinitions(t *testing.T) {
	t.Parallel()
	centre := solver.Square{Row: 7, Column: 7}
	for _, plan := range []*solver.Plan{
		planOf(t, 18, solver.Spec{Version: 1}), planOf(t, 13, solver.Spec{Method: solver.Bitmask}), planOf(t, 13, solver.Spec{Goal: solver.All}),
		planOf(t, 19, solver.Spec{Goal: solver.Fundamental}), planOf(t, 20, solver.Spec{Goal: solver.First}),
		planOf(t, 13, solver.Spec{}, centre), planOf(t, 13, solver.Spec{Goal: solver.First}, centre), planOf(t, 8, solver.Spec{}, centre),
	} {
		var lines []ledgerfile.Line
		for unit := range plan.Units() {
			lines = append(lines, lineOf(plan, unit, big.NewInt(2)))
			lines[unit].Goal, lines[unit].Method = "", ""
		}
		lines[0].Definition += " edited"
		tally := NewTally()
		if err := tally.readLines(t, "a", lines); err != nil || tally.Plan.Spec() != plan.Spec() || tally.Findings.Count != 1 {
			t.Errorf("%v, %s: %d findings, %v", plan.Spec().Problem, plan.Spec().Goal, tally.Findings.Count, err)
		}
	}

	ambiguous := lineOf(planOf(t, 8, solver.Spec{Goal: solver.First}, centre), 0, big.NewInt(1))
	ambiguous.Goal, ambiguous.Method = "", ""
	if err := NewTally().readLines(t, "a", []ledgerfile.Line{ambiguous}); !errors.Is(err, fault.ErrInvalid) || !errors.Is(err, errCountOrFirst) {
		t.Errorf("a first solution was taken for a count: %v", err)
	}
}

func TestASearchForOneSolutionNeedsOnlyTheUnitsUpToIt(t *testing.T) {
	t.Parallel()
	plan, tally := planOf(t, 20, solver.Spec{Goal: solver.First}), NewTally()
	err := tally.readLines(t, "a", []ledgerfile.Line{lineOf(plan, 5, big.NewInt(1)), lineOf(plan, 2, big.NewInt(1)), lineOf(plan, 0, big.NewInt(0))})
	if err != nil || tally.Needed() != 3 || tally.Missing().Units != 1 || tally.Total().Int64() != 1 {
		t.Errorf("%d needed, %+v, total %v: %v", tally.Needed(), tally.Missing(), tally.Total(), err)
	}
}
