package quarters

import "math/bits"

const (
	listSlack = 16 // entries that the loops may touch past the end of one of a quarter's lists
	joinSlack = 31 // words that join may read past the end of either list
)

// loops are the inner loops, which differ between processors.
type loops interface {
	// extend takes the lists from size top down to 0. It appends to the next list
	// each entry with each square that does not clash with it. Every list must have
	// room for that, were there no clash and listSlack entries more in each.
	extend(l *lists, top int, squares []entry)
	// distribute adds each entry's word to the bucket of its pattern. There must be one at least.
	distribute(buckets []bucket, list []entry)
	// start begins a sum over the table's block.
	start(t *table)
	// join adds the cell of each pair of words that fit, perhaps only later.
	join(first, second []uint32)
	// finish returns the sum since start.
	finish() uint64
}

const lanesPerWord = 64

// portable has the loops in plain Go, with 64 lanes.
type portable struct {
	table *table
	sum   uint64
}

func (*portable) extend(l *lists, top int, squares []entry) {
	for size := top; size >= 0; size-- {
		from, to, end := l.of(size), l.entries[(size+1)*l.room:], l.lengths[size+1]
		for _, square := range squares {
			for _, e := range from {
				to[end] = e | square
				end += oneIf(e&square == 0)
			}
		}
		l.lengths[size+1] = end
	}
}

func (*portable) distribute(buckets []bucket, list []entry) { distribute(buckets, list) }

func (p *portable) start(t *table) { p.table, p.sum = t, 0 }

func (p *portable) finish() uint64 { return p.sum }

func (p *portable) join(lanes, stream []uint32) {
	if len(lanes) > len(stream) {
		lanes, stream = stream, lanes
	}
	t, mask, sum := p.table, p.table.code.indexMask(), p.sum
	var allows [nibbles][16]uint64
	for ; len(lanes) > 0; lanes = lanes[min(len(lanes), lanesPerWord):] {
		tabulate(&allows, lanes[:min(len(lanes), lanesPerWord)], p.table.loaded.screens)
		for _, w := range stream {
			hits := allows[0][w&15] & allows[1][w>>4&15] & allows[2][w>>8&15] & allows[3][w>>12&15] &
				allows[4][w>>16&15] & allows[5][w>>20&15] & allows[6][w>>24&15]
			for ; hits != 0; hits &= hits - 1 {
				sum += uint64(t.cell((w | lanes[bits.TrailingZeros64(hits)]) & mask))
			}
		}
	}
	p.sum = sum
}

// tabulate finds, for each value of each nibble of a word, the lanes that avoid it
// and pass the screens.
func tabulate(allows *[nibbles][16]uint64, lanes []uint32, screens []screen) {
	var users [32]uint64
	for lane, w := range lanes {
		for ; w != 0; w &= w - 1 {
			users[bits.TrailingZeros32(w)%32] |= 1 << lane
		}
	}
	for n := range allows {
		allows[n][0] = 1<<len(lanes) - 1
		for value := uint(1); value < 16; value++ {
			allows[n][value] = allows[n][value&(value-1)] &^ users[4*n+bits.TrailingZeros(value)]
		}
	}
	for _, s := range screens {
		var having [16]uint64
		for lane, w := range lanes {
			having[w>>(4*s.nibble)&15] |= 1 << lane
		}
		for _, pair := range s.barred {
			allows[s.nibble][pair.stream] &^= having[pair.lane]
		}
	}
}
