package audit

import (
	"iter"
	"maps"
	"math"
	"math/bits"
	"slices"
	"sort"
	"strconv"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/ledgerfile"
)

// A table remembers the first line of each unit in 16 bytes, since a ledger may have tens of millions.
type table struct {
	pages  map[int64]*page
	large  map[int64]ledgerfile.Digits // the values that fit no entry
	hosts  []string                    // the first stands for all that came too late for a number
	hostOf map[string]uint16
	files  []fileLines
	lines  int64 // the highest number that a line has got
}

// pageUnits makes a page take 1 KiB exactly.
const pageUnits = 63

type page struct {
	present, repeated uint64 // a bit for each entry
	entries           [pageUnits]entry
}

type entry struct {
	valueAndTime uint64 // the low byte belongs to the time
	line         uint32 // counted through all files
	host, time   uint16
}

const largeValue = 1<<56 - 1

// fileLines says which line numbers belong to a file: those after so many.
type fileLines struct {
	name  string
	after int64
}

func newTable() *table {
	return &table{pages: map[int64]*page{}, large: map[int64]ledgerfile.Digits{}, hosts: []string{"unknown"}, hostOf: map[string]uint16{}}
}

// find returns a unit's entry, or nil.
func (t *table) find(unit int64) *entry {
	if p := t.pages[unit/pageUnits]; p != nil && p.present>>(unit%pageUnits)&1 == 1 {
		return &p.entries[unit%pageUnits]
	}
	return nil
}

func (t *table) add(l *ledgerfile.Line, at ledgerfile.Place) error {
	if len(t.files) == 0 || t.files[len(t.files)-1].name != at.File {
		t.files = append(t.files, fileLines{at.File, t.lines})
	}
	line := t.files[len(t.files)-1].after + at.Line
	if t.lines = max(t.lines, line); line > math.MaxUint32 {
		return fault.Invalid("%v: the files have more than %d lines", at, uint32(math.MaxUint32))
	}
	p := t.pages[l.Unit/pageUnits]
	if p == nil {
		p = new(page)
		t.pages[l.Unit/pageUnits] = p
	}
	e := t.newEntry(l)
	if e.line = uint32(line); e.valueAndTime>>8 == largeValue {
		t.large[l.Unit] = l.Value
	}
	p.entries[l.Unit%pageUnits] = e
	p.present |= 1 << (l.Unit % pageUnits)
	return nil
}

func (t *table) newEntry(l *ledgerfile.Line) entry {
	value, _ := strconv.ParseUint(string(l.Value), 10, 56) // Too large a number gives largeValue.
	host, known := t.hostOf[l.Host]
	if !known && len(t.hosts) <= math.MaxUint16 {
		host = uint16(len(t.hosts))
		t.hostOf[l.Host], t.hosts = host, append(t.hosts, l.Host)
	}
	microseconds := l.FinishedAt.UnixMicro()
	return entry{valueAndTime: value<<8 | uint64(microseconds>>16&0xff), host: host, time: uint16(microseconds)}
}

// isCopy reports whether a line only repeats the entry's computation, as a second copy of a file does. The
// entry has 24 bits of the time, so one in 16 million second computations on one host passes for a copy.
func (t *table) isCopy(l *ledgerfile.Line, e *entry) bool {
	other := t.newEntry(l)
	other.line = e.line
	return other == *e
}

// markRepeated notes that a unit that is present was computed twice, and reports whether that is news.
func (t *table) markRepeated(unit int64) bool {
	p, bit := t.pages[unit/pageUnits], uint64(1)<<(unit%pageUnits)
	news := p.repeated&bit == 0
	p.repeated |= bit
	return news
}

// claim returns what the first line of a unit that is present says.
func (t *table) claim(unit int64) Claim {
	e := t.find(unit)
	file := t.files[sort.Search(len(t.files), func(i int) bool { return t.files[i].after >= int64(e.line) })-1]
	c := Claim{Place: ledgerfile.Place{File: file.name, Line: int64(e.line) - file.after}, Host: t.hosts[e.host], Value: t.large[unit]}
	if c.Value == "" {
		c.Value = ledgerfile.Digits(strconv.FormatUint(e.valueAndTime>>8, 10))
	}
	return c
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
