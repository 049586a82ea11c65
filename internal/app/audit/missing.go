package audit

import (
	"iter"
	"slices"

	"github.com/queens/queens/internal/format/ledgerfile"
)

// A Run is the numbers from First to Last.
type Run struct{ First, Last int64 }

func (r Run) length() int64 { return r.Last - r.First + 1 }

// Missing says which units no line has.
type Missing struct {
	Units int64
	// If the plan is cut into Of parts, those in Parts have the missing units.
	Of    int64
	Parts []Run
}

// Missing names the missing units by the parts that the ledgers were solved in. If they
// name none, it cuts the plan into parts that hold little besides those units.
func (t *Tally) Missing() Missing {
	m, gaps := Missing{Of: t.Parts}, t.gaps()
	for gap := range gaps {
		m.Units += gap.length()
	}
	if m.Units == 0 {
		return Missing{}
	}
	if m.Of == 0 {
		m.Of = fewestParts(gaps, m.Units, t.Plan.Units())
	}
	for run := range partsWith(gaps, m.Of, t.Plan.Units()) {
		m.Parts = append(m.Parts, run)
	}
	return m
}

func (t *Tally) gaps() iter.Seq[Run] {
	present, needed := t.table.units(), t.Needed()
	return func(yield func(Run) bool) {
		next := int64(0)
		for unit := range present {
			if unit < needed && unit > next && !yield(Run{next, unit - 1}) {
				return
			} else if unit < needed {
				next = unit + 1
			}
		}
		if next < needed {
			yield(Run{next, needed - 1})
		}
	}
}

// fewestParts returns a number of parts with which at most a tenth more than the missing units are solved.
func fewestParts(gaps iter.Seq[Run], missing, units int64) int64 {
	const mostGapsFitted, triedOneByOne = 1000, 100
	next := func(parts int64) int64 {
		if parts < triedOneByOne {
			return parts + 1
		}
		return parts * 10
	}
	var few []Run
	for gap := range gaps {
		if few = append(few, gap); len(few) > mostGapsFitted {
			return min(units, triedOneByOne) // They lie all over the plan.
		}
	}
	for parts := int64(1); parts < units; parts = next(parts) {
		solved := int64(0)
		for run := range partsWith(slices.Values(few), parts, units) {
			first, _ := ledgerfile.Part{Index: run.First, Of: parts}.Range(units)
			_, end := ledgerfile.Part{Index: run.Last, Of: parts}.Range(units)
			solved += end - first
		}
		if solved-missing <= missing/10 {
			return parts
		}
	}
	return units
}

// partsWith yields the indices of the parts that have a unit of the gaps.
func partsWith(gaps iter.Seq[Run], parts, units int64) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		var run Run
		for gap := range gaps {
			next := Run{ledgerfile.PartOf(gap.First, units, parts).Index, ledgerfile.PartOf(gap.Last, units, parts).Index}
			if run.Last != 0 && next.First <= run.Last+1 {
				next.First = run.First
			} else if run.Last != 0 && !yield(run) {
				return
			}
			run = next
		}
		yield(run)
	}
}
