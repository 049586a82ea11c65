package audit

import (
	"iter"
	"math/big"

	"github.com/queens/queens/internal/base/sample"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/solver"
)

// A Tally adds up the units of the ledgers that it reads, each once, and compares their repeats.
type Tally struct {
	Reading
	Present    int64   // units
	Twice      int64   // those of them that two computations agree on
	Sum        big.Int // of their values
	CPUSeconds float64 // of their first lines

	table       *table
	subtotals   *Subtotals // nil before the plan is known
	firstSolved int64      // the lowest unit whose value is not 0, or -1
	value       big.Int
}

// NewTally returns a tally for the plan of the first line.
func NewTally() *Tally {
	t := &Tally{table: newTable(), firstSolved: -1}
	t.Reading = Reading{Visit: t.count}
	return t
}

func (t *Tally) count(l *ledgerfile.Line, at ledgerfile.Place) error {
	if t.table.has(l.Unit) {
		return t.compareRepeat(l.Unit, computationOf(l, at))
	}
	t.value.SetString(string(l.Value), 10)
	t.Sum.Add(&t.Sum, &t.value)
	t.Subtotals().Add(l.Unit, &t.value)
	t.Present, t.CPUSeconds = t.Present+1, t.CPUSeconds+l.CPUSeconds
	if l.Value != "0" && (t.firstSolved < 0 || l.Unit < t.firstSolved) {
		t.firstSolved = l.Unit
	}
	return t.table.add(l, at)
}

// Subtotals may be called once the plan is known.
func (t *Tally) Subtotals() *Subtotals {
	if t.subtotals == nil {
		t.subtotals = NewSubtotals(t.Plan)
	}
	return t.subtotals
}

// Has reports whether a unit is present.
func (t *Tally) Has(unit int64) bool { return t.table.has(unit) }

// compareRepeat counts no copy of the first line as a second computation.
func (t *Tally) compareRepeat(unit int64, repeat computation) error {
	first, err := t.table.first(unit)
	switch {
	case err != nil:
		return err
	case repeat.Value != first.Value:
		t.Findings.add(Finding{Kind: RepeatDiffers, Unit: unit, Claim: repeat.Claim, Earlier: first.Claim})
	case !repeat.mayCopy(first):
		t.confirm(unit)
	}
	return nil
}

func (t *Tally) confirm(unit int64) {
	if t.table.markRepeated(unit) {
		t.Twice++
	}
}

// PresentBetween counts the units from first up to before end that are present.
func (t *Tally) PresentBetween(first, end int64) (present int64) {
	for unit := range t.table.units() {
		if first <= unit && unit < end {
			present++
		}
	}
	return present
}

// AbsentBetween yields the units from first up to before end that are not present.
func (t *Tally) AbsentBetween(first, end int64) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for unit := first; unit < end; unit++ {
			if !t.table.has(unit) && !yield(unit) {
				return
			}
		}
	}
}

// Needed is how many units the answer takes. A search for one solution ends at the unit that has it.
func (t *Tally) Needed() int64 {
	if t.Plan.Spec().Goal == solver.First && t.firstSolved >= 0 {
		return t.firstSolved + 1
	}
	return t.Plan.Units()
}

// Total is what the units add up to, if none is missing.
func (t *Tally) Total() *big.Int {
	if t.Plan.Spec().Goal == solver.First {
		return big.NewInt(int64(t.Sum.Sign()))
	}
	return &t.Sum
}

// Sample draws so many of the units that are present, or all if there are no more.
func (t *Tally) Sample(size, seed int64) (units []int64) {
	ranks, rank := sample.Indices(t.Present, size, seed), int64(0)
	for unit := range t.table.units() {
		if len(units) == len(ranks) {
			break
		}
		if rank == ranks[len(units)] {
			units = append(units, unit)
		}
		rank++
	}
	return units
}

// Compare takes the value that recomputing a unit gave, and reports whether it is the ledger's.
func (t *Tally) Compare(unit int64, value *big.Int) (agrees bool, _ error) {
	first, err := t.table.first(unit)
	if err != nil {
		return false, err
	}
	if agrees = string(first.Value) == value.String(); agrees {
		t.confirm(unit)
	} else {
		t.Findings.add(Finding{Kind: SampleDiffers, Unit: unit, Claim: first.Claim, Expected: value.String()})
	}
	return agrees, nil
}
