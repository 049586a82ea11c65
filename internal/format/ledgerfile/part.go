package ledgerfile

import (
	"fmt"
	"math/bits"
)

// A Part is one of several runs of units that cut a plan evenly. Index counts
// from 1. The zero Part is the whole plan.
type Part struct{ Index, Of int64 }

// Range returns the part's first unit and the one after its last, in a plan of so many.
func (p Part) Range(units int64) (first, end int64) {
	if p.Of == 0 {
		return 0, units
	}
	first, _ = scale(p.Index-1, units, p.Of)
	end, _ = scale(p.Index, units, p.Of)
	return first, end
}

// PartOf returns the part that has a unit, if a plan of so many units is cut into so many parts.
func PartOf(unit, units, parts int64) Part {
	index, exact := scale(unit+1, parts, units)
	if !exact {
		index++
	}
	return Part{index, parts}
}

// scale returns a·b/c rounded down, for a ≤ c. The product may pass 2⁶⁴.
func scale(a, b, c int64) (quotient int64, exact bool) {
	high, low := bits.Mul64(uint64(a), uint64(b))
	whole, rest := bits.Div64(high, low, uint64(c))
	return int64(whole), rest == 0
}

func (p Part) String() string { return fmt.Sprintf("%d/%d", p.Index, p.Of) }

// MarshalText gives "3 of 7", since a spreadsheet would take 3/7 for a date.
func (p Part) MarshalText() ([]byte, error) {
	if p.Of == 0 {
		return nil, nil
	}
	return fmt.Appendf(nil, "%d of %d", p.Index, p.Of), nil
}
