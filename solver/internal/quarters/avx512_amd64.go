//go:build !purego

package quarters

import (
	"slices"

	"github.com/queens/queens/solver/internal/isa"
)

//go:generate go run -C ../asm ./quarters -out ../quarters/loops_amd64.s -stubs ../quarters/loops_amd64.go -pkg quarters

func newLoops(set isa.Set) loops {
	switch set {
	case isa.AVX512:
		return &avx512{joining: &joining{lowRanks: lowRanks}}
	case isa.AVX2:
		return &avx2{collecting: new(collecting)}
	default:
		return new(portable)
	}
}

// avx512 joins 32 lanes with 16 stream words at a time. So few lanes keep their tables in
// registers, where a permutation looks up the nibbles of all those words.
type avx512 struct {
	*joining
	table *table
}

func (*avx512) extend(l *lists, top int, squares []entry) {
	extendAVX512(l, top, &squares[0], len(squares))
}

func (*avx512) distribute(buckets []bucket, list []entry) {
	for pattern := range buckets {
		words := slices.Grow(buckets[pattern].words, len(list)+wordsPerVector)
		picked := pickAVX512(&words[:len(words)+1][len(words)], &list[0], len(list), pattern)
		buckets[pattern].words = words[:len(words)+picked]
	}
}

var disjoint = func() (r relation) {
	for lane := range uint8(16) {
		for stream := range uint8(16) {
			if lane&stream == 0 {
				r.flip(nibblePair{stream, lane})
			}
		}
	}
	return r
}()

func (r *relation) flip(p nibblePair) {
	r[p.stream/8*2][p.lane] ^= 1 << (p.stream % 8)
	r[p.stream/8*2+1][p.lane] ^= 1 << (p.stream % 8)
}

func (a *avx512) start(t *table) {
	a.table, a.cells, a.usedNibbles = t, &t.cells[0], t.code.usedNibbles()
	rows, columns := &t.loaded.rows, &t.loaded.columns
	a.columnBases, a.rowBases, a.strides = columns.bases, rows.bases, [...]uint16{1, uint16(columns.count)}
	for half, s := range [...]*side{columns, rows} {
		for part, mask := range [...]int{(1<<s.indexBits - 1) % (1 << lowBits), (1<<s.indexBits - 1) >> lowBits} {
			i, from := 2*half+part, uint8(half*columns.indexBits+part*lowBits)
			a.parts[i], a.parts[4+i], a.partMask[i] = from, 32+from, uint8(mask)
		}
	}
	a.sum, a.hitCount = 0, 0
	for n := range a.relations {
		a.relations[n] = disjoint
	}
	for _, s := range t.loaded.screens {
		for _, pair := range s.barred {
			a.relations[s.nibble].flip(pair)
		}
	}
}

func (a *avx512) join(lanes, stream []uint32) {
	if len(lanes) > len(stream) {
		lanes, stream = stream, lanes
	}
	for done := 0; done < len(stream); done += longestStream {
		joinAVX512(a.joining, &lanes[0], len(lanes), &stream[done], min(longestStream, len(stream)-done))
	}
}

func (a *avx512) finish() uint64 {
	sum := a.sum
	for _, place := range a.hits[:a.hitCount] {
		sum += uint64(a.table.cells[place])
	}
	return sum
}
