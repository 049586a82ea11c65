package colorsplit

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

// portable is the kernel on 64-bit words.
type portable struct{}

func (portable) blockVectors() int { return 1 }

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

// oneIf returns 1 or 0. It compiles without a branch, which would often be mispredicted.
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

func (portable) bitslice(sliced []vector, stride int, masks *[lanesPerVector]uint64) {
	for word := range len(vector{}) {
		matrix := [64]uint64(masks[64*word:])
		for shift, mask := uint(32), uint64(1<<32-1); shift > 0; shift, mask = shift/2, mask^mask<<(shift/2) {
			for i := uint(0); i < 64; i = (i + shift + 1) &^ shift {
				matrix[i], matrix[(i+shift)%64] = exchange(matrix[i], matrix[(i+shift)%64], shift%64, mask)
			}
		}
		for d, users := range &matrix {
			sliced[d*stride][word] = users
		}
	}
}

func (portable) sieve(alive, sliced []vector, stride int, diagonals uint64) {
	for v := range alive {
		var w0, w1, w2, w3 uint64
		for rest := diagonals; rest != 0; rest &= rest - 1 {
			users := &sliced[bits.TrailingZeros64(rest)*stride+v]
			w0, w1, w2, w3 = w0|users[0], w1|users[1], w2|users[2], w3|users[3]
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

func (portable) probeSparse(p *prober, b *band, rowPairs int) {
	hits := 0
	for _, at := range p.survivors.indices[:p.survivors.count] {
		squares := b.squares[at]
		lanes := p.entry(0, squares)
		w0, w1, w2, w3 := lanes[0], lanes[1], lanes[2], lanes[3]
		for pair := 1; pair < rowPairs; pair++ {
			lanes = p.entry(pair%maxRowPairs, squares)
			w0, w1, w2, w3 = w0&lanes[0], w1&lanes[1], w2&lanes[2], w3&lanes[3]
		}
		hit := &p.hitLanes[hits]
		hit[0], hit[1], hit[2], hit[3], p.hitAt[hits] = w0, w1, w2, w3, uint32(at)
		hits += oneIf(w0|w1|w2|w3 != 0)
	}
	p.hits = hits
}

func (k portable) probeDense(p *prober, b *band, rowPairs int) {
	// The sparse probe leaves the lanes of each survivor that has any. Carries
	// overwrite those records only after they have been counted.
	k.probeSparse(p, b, rowPairs)
	next, carries := 0, 0
	for g, end := range b.ends {
		first := next
		for next < p.hits && p.hitAt[next] < uint32(end) {
			next++
		}
		carried := countLanes(&p.runs[g], p.hitLanes[first:next])
		if carried {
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

func (portable) flush(tallies []tally, rows []uint32, runs []run) (filling bool) {
	for first := 0; first < len(runs); first += flushWidth {
		some := (*[flushWidth]run)(padded(runs[first:], flushWidth))
		filling = flushWords(tallies[first:], (*[lanesPerVector]uint32)(rows), some) || filling
	}
	return filling
}

func flushWords(tallies []tally, rows *[lanesPerVector]uint32, runs *[flushWidth]run) bool {
	var seen uint64
	for j := range len(run{}) {
		for w := range len(vector{}) {
			// bytes[q][i] has byte i of this word, from runs 8q to 8q+7.
			var bytes [flushWidth / 8][8]uint64
			for q := range bytes {
				r := (*[8]run)(runs[8*q:])
				transposeBytes(&bytes[q], r[0][j][w], r[1][j][w], r[2][j][w], r[3][j][w], r[4][j][w], r[5][j][w], r[6][j][w], r[7][j][w])
			}
			for nibble := range 16 {
				row, i, shift := (*[flushWidth]tally)(tallies[rows[uint8(64*w+4*nibble+j)]:]), nibble/2, nibble%2*4
				seen |= addNibbles(row[0:], bytes[0][i]>>shift) | addNibbles(row[8:], bytes[1][i]>>shift) |
					addNibbles(row[16:], bytes[2][i]>>shift) | addNibbles(row[24:], bytes[3][i]>>shift)
			}
		}
	}
	return seen&topBits != 0
}

func transposeBytes(out *[8]uint64, w0, w1, w2, w3, w4, w5, w6, w7 uint64) {
	const evenBytes, evenPairs, lowHalf = 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff
	w0, w1 = exchange(w0, w1, 8, evenBytes)
	w2, w3 = exchange(w2, w3, 8, evenBytes)
	w4, w5 = exchange(w4, w5, 8, evenBytes)
	w6, w7 = exchange(w6, w7, 8, evenBytes)
	w0, w2 = exchange(w0, w2, 16, evenPairs)
	w1, w3 = exchange(w1, w3, 16, evenPairs)
	w4, w6 = exchange(w4, w6, 16, evenPairs)
	w5, w7 = exchange(w5, w7, 16, evenPairs)
	out[0], out[4] = exchange(w0, w4, 32, lowHalf)
	out[1], out[5] = exchange(w1, w5, 32, lowHalf)
	out[2], out[6] = exchange(w2, w6, 32, lowHalf)
	out[3], out[7] = exchange(w3, w7, 32, lowHalf)
}

// addNibbles adds the low nibble of each byte to one of eight tallies, which
// saturate, and returns them.
func addNibbles(tallies []tally, bytes uint64) uint64 {
	old := binary.LittleEndian.Uint64(tallies)
	sum := old&^topBits + bytes&0x0f0f0f0f0f0f0f0f
	sum |= old&topBits | (sum&old&topBits)>>7*fullTally
	binary.LittleEndian.PutUint64(tallies, sum)
	return sum
}

func (portable) widen(cells []cell, tallies []tally) {
	for i, count := range tallies {
		cells[i] = cell(min(int(cells[i])+int(count)+oneIf(count == fullTally)*cellOverflow, cellOverflow))
	}
	clear(tallies)
}

func (portable) transpose(dst []cell, dstStride int, src []cell, srcStride, rows int) {
	for r := range rows {
		for c, count := range (*[transposeSide]cell)(src[r*srcStride:]) {
			dst[c*dstStride+r] = count
		}
	}
}

func (portable) dot(white []cell, stripSize int, black []cell) (sum uint64, overflowed bool) {
	var seen cell
	for start := 0; start < len(black); start += stripWidth {
		strip := (*[stripWidth]cell)(white[start/stripWidth*stripSize:])
		for i, count := range black[start:min(start+stripWidth, len(black))] {
			sum += uint64(strip[i%stripWidth]) * uint64(count)
			seen |= strip[i%stripWidth] | count
		}
	}
	return sum, seen >= cellOverflow
}
