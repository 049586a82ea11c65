//go:build amd64 && !purego

package colorsplit

// avx512 is the kernel on blocks of 512 lanes. For the loops that take little
// of the time, it uses those of avx2.
type avx512 struct{ avx2 }

func (avx512) blockVectors() int { return 2 }

func (avx512) enumerate(s *survivors, vectors int, _ bool) { s.list(enumerateAVX512, vectors) }

func (avx512) tabulate(table []vector, first, second rowLanes, width int, live uint64) {
	tabulateAVX512(&table[0], first.sums, first.differences, second.sums, second.differences, width, live)
}

func (avx512) probeSparse(p *prober, b *band, rowPairs int) {
	s := &p.survivors
	p.hits = probeSparseAVX512(&p.hitLanes[0], &p.hitAt[0], &p.tables[0][0], rowPairs, &b.squares[0], &s.indices[0], s.count)
}

func (avx512) probeDense(p *prober, b *band, rowPairs int) {
	s := &p.survivors
	p.hits = probeDenseAVX512(&p.hitLanes[0], &p.hitAt[0], &p.tables[0][0], rowPairs, &b.squares[0], &s.indices[0],
		&s.alive[0], &s.ranks[0], &b.ends[0], len(b.ends), &p.runs[0][0])
}

func (k avx512) flush(tallies []tally, rows []uint32, runs []run) bool {
	return flushAVX512(&tallies[0], &rows[0], &padded(runs, k.blockVectors()*stripWidth)[0][0])
}
