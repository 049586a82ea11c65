package quarters

import (
	"context"
	"slices"
)

// A bucket has the words of each fixed placement of a batch in turn.
type bucket struct {
	words  []uint32
	starts []uint32 // one for each fixed placement, and the end
}

func (b *bucket) of(placement int) []uint32 {
	return b.words[b.starts[placement]:b.starts[placement+1]]
}

// A batch lists both quarters beside many fixed placements, so that all of them
// can go through one block of the table before the next is loaded.
type batch struct {
	queens, leading int
	squares         [2][][]square
	lists           [2]lists
	buckets         [2][]bucket // by quarter, and then by size and pattern
	placements      int
}

// bucketsOf returns the buckets of one size, by their pattern of leading lines.
func (b *batch) bucketsOf(quarter, size int) []bucket {
	return b.buckets[quarter][size<<b.leading:][:1<<b.leading]
}

// prepare keeps the buckets' memory, unless it has grown to more than so many words.
// Each bucket keeps the most that it has needed, which differs from grid to grid.
func (b *batch) prepare(g *Grid, c *code, mostKept int) {
	b.queens, b.leading, b.squares = g.Queens, c.leading, squaresOf(g, c)
	kept, wanted := 0, (g.Queens+1)<<c.leading
	for quarter, buckets := range b.buckets {
		buckets = buckets[:cap(buckets)]
		for _, k := range buckets {
			kept += cap(k.words) + cap(k.starts)
		}
		b.buckets[quarter] = slices.Grow(buckets[:0], wanted)[:wanted]
	}
	if kept > mostKept {
		b.buckets = [2][]bucket{make([]bucket, wanted), make([]bucket, wanted)}
	}
}

// fill takes fixed placements until the batch has so many words, and returns the rest.
func (b *batch) fill(ctx context.Context, inner loops, fixed []uint64, most int) (rest []uint64, err error) {
	const pollEvery = 16 // fixed placements
	b.placements = 0
	b.eachBucket(func(k *bucket) { k.words, k.starts = k.words[:0], append(k.starts[:0], 0) })
	for words := 0; len(fixed) > 0 && words < most; fixed = fixed[1:] {
		if len(fixed)%pollEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		words += b.add(inner, fixed[0])
	}
	b.eachBucket(func(k *bucket) { k.words = slices.Grow(k.words, joinSlack) })
	return fixed, nil
}

// add takes one fixed placement, and returns how many words of memory that needed.
func (b *batch) add(inner loops, fixed uint64) (words int) {
	for quarter := range b.lists {
		b.lists[quarter].build(inner, b.squares[quarter], fixed, b.queens)
	}
	if b.lists[0].largest+b.lists[1].largest < b.queens {
		return 0
	}
	for quarter := range b.lists {
		own, other := &b.lists[quarter], &b.lists[1-quarter]
		for size := b.queens - other.largest; size <= own.largest; size++ {
			inner.distribute(b.bucketsOf(quarter, size), own.of(size))
			words += own.lengths[size]
		}
	}
	b.eachBucket(func(k *bucket) { k.starts = append(k.starts, uint32(len(k.words))) })
	b.placements++
	return words + 2*len(b.buckets[0])
}

func (b *batch) eachBucket(visit func(*bucket)) {
	for _, buckets := range &b.buckets {
		for i := range buckets {
			visit(&buckets[i])
		}
	}
}

// distribute is loops.distribute in plain Go.
func distribute(buckets []bucket, list []entry) {
	if len(buckets) == 1 {
		old := len(buckets[0].words)
		buckets[0].words = slices.Grow(buckets[0].words, len(list))[:old+len(list)]
		words := buckets[0].words[old:][:len(list)]
		for i, e := range list {
			words[i] = uint32(e)
		}
		return
	}
	for _, e := range list {
		b := &buckets[e>>patternShift]
		b.words = append(b.words, uint32(e))
	}
}
