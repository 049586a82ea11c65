package colorsplit

import (
	"math/bits"
	"unsafe"
)

// portable is the kernel on 64-bit words.
type portable struct{}

func (portable) extend(dst *placements, at int, src *placements, sources []source) int {
	diagonals, squares := dst.diagonals, dst.squares[:len(dst.diagonals)]
	for _, s := range sources {
		oldSquares := src.squares[s.start:s.end]
		for i, mask := range src.diagonals[s.start:s.end] {
			diagonals[at], squares[at] = mask|s.diagonals, oldSquares[i]+s.square
			at += oneIf(mask&s.diagonals == 0)
		}
	}
	return at
}

// oneIf compiles to a flag read, where a branch would be mispredicted.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// exchange swaps the upper fields of a with the lower fields of b. The mask
// selects the lower fields, which are shift bits wide.
func exchange(a, b uint64, shift uint, mask uint64) (uint64, uint64) {
	t := (a>>shift ^ b) & mask
	return a ^ t<<shift, b ^ t
}

func (portable) bitslice(columns []vector, stride int, masks *[lanesPerBlock]uint64) {
	for word := range len(vector{}) {
		square := [64]uint64(masks[64*word:])
		for shift, mask := uint(32), uint64(1<<32-1); shift > 0; shift, mask = shift/2, mask^mask<<(shift/2) {
			for i := uint(0); i < 64; i = (i + shift + 1) &^ shift {
				square[i], square[(i+shift)%64] = exchange(square[i], square[(i+shift)%64], shift%64, mask)
			}
		}
		for d, column := range &square {
			columns[d*stride][word] = column
		}
	}
}

func (portable) sieve(alive, columns []vector, stride int, diagonals uint64) {
	for v := range alive {
		var w0, w1, w2, w3 uint64
		for rest := diagonals; rest != 0; rest &= rest - 1 {
			column := &columns[bits.TrailingZeros64(rest)*stride+v]
			w0, w1, w2, w3 = w0|column[0], w1|column[1], w2|column[2], w3|column[3]
		}
		alive[v] = vector{^w0, ^w1, ^w2, ^w3}
	}
}

func (portable) enumerate(s *survivors, vectors int, _ bool) {
	count, words := 0, vectors*len(vector{})
	for w := range words {
		for word := s.alive[w/4][w%4]; word != 0; word &= word - 1 {
			s.indices[count] = uint16(64*w + bits.TrailingZeros64(word))
			count++
		}
	}
	s.count = count
}

// allowing returns the lanes that leave square j of the row free.
func (r rowLanes) allowing(j int) vector {
	sum, difference := &unsafe.Slice(r.sums, j+1)[j], &unsafe.Slice(r.differences, j+1)[j]
	return vector{^(sum[0] | difference[0]), ^(sum[1] | difference[1]), ^(sum[2] | difference[2]), ^(sum[3] | difference[3])}
}

func (portable) tabulate(table []vector, first, second rowLanes, width int, live uint64) {
	var firsts [maxWidth]vector
	for i := range width {
		firsts[i] = first.allowing(i)
	}
	for ; live != 0; live &= live - 1 {
		j := bits.TrailingZeros64(live)
		other, entries := second.allowing(j), table[j*width:][:width]
		for i := range entries {
			entry, lanes := &entries[i], &firsts[i]
			entry[0], entry[1], entry[2], entry[3] = lanes[0]&other[0], lanes[1]&other[1], lanes[2]&other[2], lanes[3]&other[3]
		}
	}
}

// entry returns the table entry of one pair of rows of a placement.
func (p *prober) entry(pair int, squares uint64) *vector {
	return &p.tables[pair][uint8(squares>>(pair*pairOffset)/vectorBytes)]
}

func (portable) probeSparse(p *prober, b *band, pairs int) {
	hits := 0
	for _, at := range p.survivors.indices[:p.survivors.count] {
		squares := b.squares[at]
		lanes := p.entry(0, squares)
		w0, w1, w2, w3 := lanes[0], lanes[1], lanes[2], lanes[3]
		for pair := 1; pair < pairs; pair++ {
			lanes = p.entry(pair%maxPairs, squares)
			w0, w1, w2, w3 = w0&lanes[0], w1&lanes[1], w2&lanes[2], w3&lanes[3]
		}
		hit := &p.hitLanes[hits]
		hit[0], hit[1], hit[2], hit[3], p.hitAt[hits] = w0, w1, w2, w3, uint32(at)
		hits += oneIf(w0|w1|w2|w3 != 0)
	}
	p.hits = hits
}

func (k portable) probeDense(p *prober, b *band, pairs int) {
	// The sparse probe leaves the lanes of each survivor that has any. Carries
	// overwrite those records only after they have been counted.
	k.probeSparse(p, b, pairs)
	next, carries := 0, 0
	for g, end := range b.ends {
		first := next
		for next < p.hits && p.hitAt[next] < uint32(end) {
			next++
		}
		if carried := countLanes(&p.runs[g], p.hitLanes[first:next]); carried {
			for i := first; i < next; i++ {
				p.hitLanes[carries], p.hitAt[carries] = p.hitLanes[i], p.hitAt[i]
				carries += oneIf(p.hitLanes[carries] != vector{})
			}
		}
	}
	p.hits = carries
}

// countLanes adds up vectors in four bit planes, and replaces each vector by
// the lanes that it made carry.
func countLanes(counts *run, vectors []vector) (carried bool) {
	const evenBits, evenPairs = 0x5555555555555555, 0x3333333333333333
	var carries uint64
	for w := range len(vector{}) {
		var ones, twos, fours, eights uint64
		for i := range vectors {
			carry := vectors[i][w]
			ones, carry = ones^carry, ones&carry
			twos, carry = twos^carry, twos&carry
			fours, carry = fours^carry, fours&carry
			eights, carry = eights^carry, eights&carry
			vectors[i][w] = carry
			carries |= carry
		}
		ones, twos = exchange(ones, twos, 1, evenBits)
		fours, eights = exchange(fours, eights, 1, evenBits)
		counts[0][w], counts[2][w] = exchange(ones, fours, 2, evenPairs)
		counts[1][w], counts[3][w] = exchange(twos, eights, 2, evenPairs)
	}
	return carries != 0
}

func (portable) unpack(pairs []uint32, lanes []vector, positions []uint32) int {
	found := 0
	for i, at := range positions {
		for w, word := range &lanes[i] {
			for ; word != 0; word &= word - 1 {
				pairs[found] = at<<8 | uint32(64*w+bits.TrailingZeros64(word))
				found++
			}
		}
	}
	return found
}

func (portable) flush(cells []cell, rows *[lanesPerBlock]uint32, runs *[flushRuns]run) {
	const evenFields, lowHalf = 0x0000ffff0000ffff, 0x00000000ffffffff
	for j := range len(run{}) {
		for w := range len(vector{}) {
			// fields[f][q] has 16-bit field f of this word, from runs 4q to 4q+3.
			var fields [4][4]uint64
			for q := range 4 {
				r0, r1 := exchange(runs[4*q][j][w], runs[4*q+1][j][w], 16, evenFields)
				r2, r3 := exchange(runs[4*q+2][j][w], runs[4*q+3][j][w], 16, evenFields)
				fields[0][q], fields[2][q] = exchange(r0, r2, 32, lowHalf)
				fields[1][q], fields[3][q] = exchange(r1, r3, 32, lowHalf)
			}
			for f := range fields {
				q0, q1, q2, q3 := fields[f][0], fields[f][1], fields[f][2], fields[f][3]
				for nibble := range 4 {
					row := (*[flushRuns]cell)(cells[rows[uint8(64*w+16*f+4*nibble+j)]:])
					addNibbles((*[4]cell)(row[0:]), q0)
					addNibbles((*[4]cell)(row[4:]), q1)
					addNibbles((*[4]cell)(row[8:]), q2)
					addNibbles((*[4]cell)(row[12:]), q3)
					q0, q1, q2, q3 = q0>>4, q1>>4, q2>>4, q3>>4
				}
			}
		}
	}
}

// addNibbles adds the low nibble of each 16-bit field to a cell, and keeps overflow bits set.
func addNibbles(c *[4]cell, fields uint64) {
	const lowNibbles, overflowBits = 0x000f000f000f000f, 0x8000800080008000
	old := uint64(c[0]) | uint64(c[1])<<16 | uint64(c[2])<<32 | uint64(c[3])<<48
	sum := (old&^overflowBits + fields&lowNibbles) | old&overflowBits
	c[0], c[1], c[2], c[3] = cell(sum), cell(sum>>16), cell(sum>>32), cell(sum>>48)
}

func (portable) transpose(dst []cell, dstStride int, src []cell, srcStride, rows int) {
	for r := range rows {
		for c, count := range (*[flushRuns]cell)(src[r*srcStride:]) {
			dst[c*dstStride+r] = count
		}
	}
}

func (portable) dot(white, black []cell) (sum uint64, overflowed bool) {
	var seen cell
	for i, count := range black[:len(white)] {
		sum += uint64(white[i]) * uint64(count)
		seen |= white[i] | count
	}
	return sum, seen >= cellOverflow
}
