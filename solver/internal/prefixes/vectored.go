//go:build amd64 && !purego

package prefixes

import (
	"bytes"
	"math"

	"github.com/queens/queens/solver/internal/isa"
	"github.com/queens/queens/solver/internal/reuse"
)

//go:generate go run -C ../asm ./prefixes -out ../prefixes/loops_amd64.s -stubs ../prefixes/loops_amd64.go -pkg prefixes

func loopsFor(set isa.Set) loops {
	switch set {
	case isa.AVX512:
		return &avx512{vectored{scratch: new(scratch)}}
	case isa.AVX2:
		return &avx2{vectored{scratch: new(scratch)}}
	default:
		return new(portable)
	}
}

// vectored is what the loops of both instruction sets share. They sort a leaf's
// groups by their rounds, because a vector needs as many as the fullest of its lanes.
type vectored struct {
	portable
	scratch *scratch // allocated on its own, which aligns it
	kept    []uint64
	ranks   []uint32
}

func (v *vectored) filtering(to, from *list, free []uint16) filterArgs {
	words := from.size()/vectorBytes + 2
	reuse.Resize(&v.kept, words)
	reuse.Resize(&v.ranks, words)
	return filterArgs{
		to: &to.planes[0], from: &from.planes[0], stride: from.stride, rows: to.rows, free: &free[0],
		toBounds: &to.bounds, fromBounds: &from.bounds, kept: &v.kept[0], ranks: &v.ranks[0],
	}
}

func (v *vectored) completing(l *leaf, sums *uint8, rounds int) completeArgs {
	return completeArgs{
		scratch: v.scratch, sums: sums, rounds: rounds,
		pairs: &l.pairs[0], pairCount: len(l.pairs), heads: &l.heads[0], headCount: len(l.heads), completions: &l.completions[0],
	}
}

// recountFull counts again, in plain Go, the rare group that has filled a byte.
func (v *vectored) recountFull(cells []Cells, l leaf, survivors *list) {
	for s := v.scratch; ; {
		lane := bytes.IndexByte(s.largest[:], math.MaxUint8)
		if lane < 0 {
			return
		}
		s.largest[lane] = 0
		v.countGroup(cells, l, survivors, int(s.groupOf[lane]), math.MaxUint8)
	}
}
