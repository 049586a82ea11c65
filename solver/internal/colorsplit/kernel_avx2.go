//go:build amd64 && !purego

package colorsplit

import "golang.org/x/sys/cpu"

//go:generate go run -C asm . -out ../loops_amd64.s -stubs ../loops_amd64.go -pkg colorsplit

// vectorKernel returns a kernel's loops, or nil if the processor lacks their instructions.
func vectorKernel(k Kernel) kernel {
	x := &cpu.X86
	switch {
	case !x.HasAVX2 || !x.HasBMI1 || !x.HasBMI2 || !x.HasPOPCNT:
		return nil
	case k == AVX2:
		return avx2{}
	case k == AVX512 && x.HasAVX512F && x.HasAVX512BW && x.HasAVX512DQ && x.HasAVX512VL && x.HasAVX512VBMI2:
		return avx512{}
	}
	return nil
}

// avx2 is the kernel on 256-bit registers. Its loops are generated from asm/.
type avx2 struct{}

func (avx2) blockVectors() int { return 1 }

func (avx2) extend(dst *placements, at int, src *placements, sources []source) int {
	return extendAVX2(extendArgs{
		diagonals: &dst.diagonals[0], squares: &dst.squares[0], at: at,
		oldDiagonals: &src.diagonals[0], oldSquares: &src.squares[0],
		sources: &sources[0], count: len(sources),
	})
}

func (avx2) bitslice(sliced []vector, stride int, masks *[lanesPerVector]uint64) {
	bitsliceAVX2(&sliced[0], stride, &masks[0])
}

func (avx2) sieve(alive, sliced []vector, stride int, diagonals uint64) {
	sieveAVX2(&alive[0], len(alive), &sliced[0], stride, diagonals)
}

func (avx2) enumerate(s *survivors, vectors int, thin bool) {
	loop := enumerateThickAVX2
	if thin {
		loop = enumerateThinAVX2
	}
	s.list(loop, vectors)
}

// list runs one of the enumerating loops, and prepares its result for the probes.
func (s *survivors) list(loop func(indices, ranks *uint16, alive *vector, words int) int, vectors int) {
	words := vectors * len(vector{})
	s.count = loop(&s.indices[0], &s.ranks[0], &s.alive[0], words)
	s.ranks[words] = uint16(s.count)
	// The probes read a few indices past the last survivor. Zeros keep them inside the band.
	*(*[probeSlack]uint16)(s.indices[s.count:]) = [probeSlack]uint16{}
}

func (avx2) tabulate(table []vector, first, second rowLanes, width int, live uint64) {
	tabulateAVX2(tabulateArgs{table: &table[0], first: first, second: second, width: width, live: live})
}

func (avx2) probeSparse(p *prober, b *band, rowPairs int) {
	p.hits = probeSparseAVX2(sparseArgs{probe: p.probeArgs(b, rowPairs), count: p.survivors.count})
}

func (avx2) probeDense(p *prober, b *band, rowPairs int) {
	p.hits = probeDenseAVX2(p.denseArgs(b, rowPairs))
}

func (p *prober) probeArgs(b *band, rowPairs int) probeArgs {
	return probeArgs{
		hitLanes: &p.hitLanes[0], hitAt: &p.hitAt[0], tables: &p.tables[0], rowPairs: rowPairs,
		squares: &b.squares[0], indices: &p.survivors.indices[0],
	}
}

func (p *prober) denseArgs(b *band, rowPairs int) denseArgs {
	return denseArgs{
		probe: p.probeArgs(b, rowPairs), alive: &p.survivors.alive[0], ranks: &p.survivors.ranks[0],
		ends: &b.ends[0], groups: len(b.ends), runs: &p.runs[0],
	}
}

func (avx2) unpack(pairs []uint32, lanes []vector, positions []uint32) int {
	return unpackAVX2(&pairs[0], &lanes[0], &positions[0], len(positions))
}

func (avx2) flush(tallies []tally, rows []uint32, runs []run) (filling bool) {
	for first := 0; first < len(runs); first += flushWidth {
		filling = flushAVX2(&tallies[first], &rows[0], &padded(runs[first:], flushWidth)[0]) || filling
	}
	return filling
}

func (avx2) widen(cells []cell, tallies []tally) { widenAVX2(&cells[0], &tallies[0], len(tallies)) }

func (avx2) transpose(dst []cell, dstStride int, src []cell, srcStride, rows int) {
	transposeAVX2(&dst[0], dstStride, &src[0], srcStride, rows)
}

func (avx2) dot(white []cell, stripSize int, black []cell) (sum uint64, overflowed bool) {
	return dotAVX2(&white[0], stripSize, &black[0], len(black))
}
