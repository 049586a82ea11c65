//go:build amd64 && !purego

package colorsplit

// avx512 is the kernel on blocks of 512 lanes. For the loops that take little
// of the time, it uses those of avx2.
type avx512 struct{ avx2 }

func (avx512) blockVectors() int { return 2 }

func (avx512) enumerate(s *survivors, vectors int, _ bool) { s.list(enumerateAVX512, vectors) }

func (avx512) tabulate(table []vector, first, second rowLanes, width int, live uint64) {
	tabulateAVX512(tabulateArgs{table: &table[0], first: first, second: second, width: width, live: live})
}

func (avx512) probeSparse(p *prober, b *band, rowPairs int) {
	p.hits = probeSparseAVX512(sparseArgs{probe: p.probeArgs(b, rowPairs), count: p.survivors.count})
}

func (avx512) probeDense(p *prober, b *band, rowPairs int) {
	p.hits = probeDenseAVX512(p.denseArgs(b, rowPairs))
}

func (k avx512) flush(tallies []tally, rows []uint32, runs []run) bool {
	return flushAVX512(&tallies[0], &rows[0], &padded(runs, k.blockVectors()*stripWidth)[0])
}
