package audit

import (
	"iter"
	"maps"
	"math"
	"math/bits"
	"slices"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/ledgerfile"
)

// A table says which units are present, and where the spool has their first lines.
// It takes little more than four bytes a unit, since a ledger may have tens of millions.
type table struct {
	pages map[int64]*page
	spool spool
}

// pageUnits makes a page take 256 bytes exactly.
const pageUnits = 60

type page struct {
	present, repeated uint64 // a bit for each unit
	inSpool           [pageUnits]uint32
}

func newTable() *table { return &table{pages: map[int64]*page{}, spool: newSpool()} }

func (t *table) has(unit int64) bool {
	p := t.pages[unit/pageUnits]
	return p != nil && p.present>>(unit%pageUnits)&1 == 1
}

func (t *table) add(l *ledgerfile.Line, at ledgerfile.Place) error {
	if t.spool.length() > math.MaxUint32 {
		return fault.Invalid("%v: the files have more than %d units", at, uint32(math.MaxUint32))
	}
	p := t.pages[l.Unit/pageUnits]
	if p == nil {
		p = new(page)
		t.pages[l.Unit/pageUnits] = p
	}
	p.inSpool[l.Unit%pageUnits] = uint32(t.spool.length())
	p.present |= 1 << (l.Unit % pageUnits)
	return t.spool.add(computationOf(l, at))
}

// first returns what the first line of a unit that is present says.
func (t *table) first(unit int64) (computation, error) {
	return t.spool.at(int64(t.pages[unit/pageUnits].inSpool[unit%pageUnits]))
}

// markRepeated notes that a unit that is present was computed twice, and reports whether that is news.
func (t *table) markRepeated(unit int64) bool {
	p, bit := t.pages[unit/pageUnits], uint64(1)<<(unit%pageUnits)
	news := p.repeated&bit == 0
	p.repeated |= bit
	return news
}

// units yields in order those that are present.
func (t *table) units() iter.Seq[int64] {
	numbers := slices.Sorted(maps.Keys(t.pages))
	return func(yield func(int64) bool) {
		for _, number := range numbers {
			for left := t.pages[number].present; left != 0; left &= left - 1 {
				if !yield(number*pageUnits + int64(bits.TrailingZeros64(left))) {
					return
				}
			}
		}
	}
}
