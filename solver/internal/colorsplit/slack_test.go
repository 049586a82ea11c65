//go:build unix

package colorsplit

import (
	"slices"
	"testing"

	"github.com/queens/queens/solver/internal/guardtest"
	"github.com/queens/queens/solver/internal/isa"
)

var allLanes = vector{padding, padding, padding, padding}

func TestLoopsKeepToTheirSlack(t *testing.T) {
	t.Parallel()
	for _, name := range isa.Available() {
		for loop, prepare := range map[string]func(*guardtest.Guard, isa.Set) guardtest.Call{
			"extend": guardExtend, "bitslice": guardBitslice, "sieve": guardSieve, "tabulate": guardTabulate,
			"probes": guardProbes, "unpack": guardUnpack, "flush": guardFlush, "widen": guardWiden,
			"transpose": guardTranspose, "dot": guardDot,
		} {
			guardtest.CheckSlack(t, string(name)+"/"+loop, func(g *guardtest.Guard) guardtest.Call { return prepare(g, name) })
		}
	}
}

// The worst case for extend is a rejected last placement, and then an empty source.
func guardExtend(g *guardtest.Guard, name isa.Set) guardtest.Call {
	read, written := make([]uint64, extendSlack), make([]uint64, extendSlack)
	if name == isa.Portable {
		read, written = nil, written[:1]
	}
	src := placements{guardtest.Slackened(g, "old diagonals", []uint64{2, 1}, read), guardtest.Slackened(g, "old squares", []uint64{10, 20}, read)}
	dst := placements{guardtest.Slackened(g, "diagonals", []uint64{0}, written), guardtest.Slackened(g, "squares", []uint64{0}, written)}
	sources := guardtest.Exact(g, []source{{end: 2, diagonals: 1, square: 5}, {start: 2, end: 2}})
	return func() bool {
		return kernelFor(name).extend(&dst, 0, &src, sources) == 1 && dst.diagonals[0] == 3 && dst.squares[0] == 15
	}
}

func guardBitslice(g *guardtest.Guard, name isa.Set) guardtest.Call {
	const stride = 3
	sliced := guardtest.Exact(g, make([]vector, (diagonalBits-1)*stride+1))
	masks := guardtest.Exact(g, slices.Repeat([]uint64{padding}, lanesPerVector))
	return func() bool {
		kernelFor(name).bitslice(sliced, stride, (*[lanesPerVector]uint64)(masks))
		return sliced[len(sliced)-1] == allLanes
	}
}

func guardSieve(g *guardtest.Guard, name isa.Set) guardtest.Call {
	const vectors = 2 * sieveStep
	alive, sliced := guardtest.Exact(g, make([]vector, vectors)), guardtest.Exact(g, make([]vector, diagonalBits*vectors))
	return func() bool {
		kernelFor(name).sieve(alive, sliced, vectors, 1<<(diagonalBits-1)|1)
		return alive[vectors-1] == allLanes
	}
}

func guardTabulate(g *guardtest.Guard, name isa.Set) guardtest.Call {
	const width = 3
	k := kernelFor(name)
	row := func() rowLanes {
		unused := make([]vector, width*k.blockVectors())
		return rowLanes{&guardtest.Exact(g, unused)[0], &guardtest.Exact(g, unused)[0]}
	}
	table, first, second := guardtest.Exact(g, make([]vector, width*width*k.blockVectors())), row(), row()
	return func() bool {
		k.tabulate(table, first, second, width, 1<<width-1)
		return table[len(table)-1] == allLanes
	}
}

// The probes have no slack in the band. Their slack lies in the prober's own
// arrays, so slack_amd64_test.go calls the assembly directly to measure it.
func guardProbes(g *guardtest.Guard, name isa.Set) guardtest.Call {
	const survivors = 5
	k, p := kernelFor(name), new(prober)
	b := &band{placements: placements{squares: guardtest.Exact(g, make([]uint64, survivors))}, ends: guardtest.Exact(g, []int32{survivors})}
	p.survivors.alive[0][0] = 1<<survivors - 1
	for pair := range p.tables {
		p.tables[pair][0] = allLanes
	}
	return func() bool {
		k.enumerate(&p.survivors, 1, true)
		k.probeSparse(p, b, maxRowPairs)
		hits := p.hits
		k.probeDense(p, b, maxRowPairs)
		return hits == survivors && p.runs[0][0][0]&0xf == survivors
	}
}

func guardUnpack(g *guardtest.Guard, name isa.Set) guardtest.Call {
	pairs := guardtest.Exact(g, make([]uint32, unpackBatch*lanesPerVector))
	lanes, positions := guardtest.Exact(g, slices.Repeat([]vector{allLanes}, unpackBatch)), guardtest.Exact(g, make([]uint32, unpackBatch))
	return func() bool { return kernelFor(name).unpack(pairs, lanes, positions) == len(pairs) }
}

// The worst case for flush is the runs of a single group.
func guardFlush(g *guardtest.Guard, name isa.Set) guardtest.Call {
	k, extra := kernelFor(name), flushWidth-1
	if name == isa.AVX512 {
		extra = stripWidth - 1
	}
	counts := make([]run, k.blockVectors())
	counts[0][0][0] = 3
	runs := guardtest.Slackened(g, "runs", counts, make([]run, extra*k.blockVectors()))[:len(counts)]
	tallies := guardtest.Slackened(g, "tallies", []tally{4}, make([]tally, extra))
	rows := guardtest.Exact(g, make([]uint32, k.blockVectors()*lanesPerVector))
	return func() bool { return !k.flush(tallies, rows, runs) && tallies[0] == 7 }
}

func guardWiden(g *guardtest.Guard, name isa.Set) guardtest.Call {
	cells, tallies := guardtest.Exact(g, make([]cell, stripWidth)), guardtest.Exact(g, slices.Repeat([]tally{9}, stripWidth))
	return func() bool {
		kernelFor(name).widen(cells, tallies)
		return cells[stripWidth-1] == 9 && tallies[stripWidth-1] == 0
	}
}

func guardTranspose(g *guardtest.Guard, name isa.Set) guardtest.Call {
	const rows = 2 * transposeSide
	dst := guardtest.Exact(g, make([]cell, transposeSide*rows))
	src := guardtest.Exact(g, slices.Repeat([]cell{9}, (rows-1)*stripWidth+transposeSide))
	return func() bool {
		kernelFor(name).transpose(dst, rows, src, stripWidth, rows)
		return dst[len(dst)-1] == 9
	}
}

// The row ends inside its second strip, whose other cells lie in the guard page.
func guardDot(g *guardtest.Guard, name isa.Set) guardtest.Call {
	const stripSize, inLastStrip = 2 * stripWidth, 16
	white := guardtest.Guarded(g, slices.Repeat([]cell{2}, stripSize+stripWidth), stripWidth-inLastStrip)
	black := guardtest.Exact(g, slices.Repeat([]cell{3}, stripWidth+inLastStrip))
	return func() bool {
		sum, overflowed := kernelFor(name).dot(white, stripSize, black)
		return sum == uint64(6*len(black)) && !overflowed
	}
}
