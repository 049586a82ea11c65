package prefixes

import (
	"math/bits"
	"slices"
	"sync"
)

// A columnKey has some columns twice: in its low half as they are, and in its high half
// as numbered among those that a leaf's prefix leaves.
type columnKey uint32

// A pairSet has a bit for each of a leaf's pairs.
type pairSet [(maxPairs + 63) / 64]uint64

// A lister finds the completions of leaves.
type lister struct {
	columns uint16          // that any of the stream's sets has
	setOf   [1 << 16]uint16 // by columns: the number of their set, from 1, or 0 if the stream lacks it

	// These describe the leaf that is being listed.
	keys     [rowSlots]columnKey
	pairKeys [256]columnKey
	allowed  [MaxTail - 2][rowSlots]pairSet // by a queen on each square of the head
	setOfSum [1 << 16 / sumStep]uint16      // as in setOf, if the sum has a completion
}

// sumOf numbers the sets of columns that have the same size, in rising order.
var sumOf = sync.OnceValue(func() *[1 << 16]uint16 {
	var seen [17]uint16
	numbers := new([1 << 16]uint16)
	for set := range numbers {
		size := bits.OnesCount(uint(set))
		numbers[set] = seen[size] * sumStep
		seen[size]++
	}
	return numbers
})

func (l *lister) want(sets []uint16) {
	l.columns = 0
	clear(l.setOf[:])
	for i, set := range sets {
		l.columns |= set
		l.setOf[set] = uint16(i + 1)
	}
}

func squareAt(row, column int) square { return square((row*rowSlots + column) * vectorBytes) }

// list appends to the tree's leaves that of a prefix, if it has a completion.
func (l *lister) list(t *tree, free *squares, columns uint16) {
	from, unused := t.leaves.extent(), l.columns&^columns
	for rest, number := unused, 0; rest != 0; rest, number = rest&(rest-1), number+1 {
		l.keys[bits.TrailingZeros16(rest)] = columnKey(rest&-rest) | 1<<(16+number)
	}
	l.listHeads(t, free, head{}, 0, columnKey(columns), l.listPairs(t, free))
	if t.leaves.extent().completions == from.completions {
		t.leaves = t.leaves.part(extent{}, from)
		return
	}
	// The last sum is that of the highest columns.
	sums := l.setOfSum[:sumOf()[(1<<t.Tail-1)<<(bits.OnesCount16(unused)-t.Tail)]/sumStep+1]
	outlets, found := slices.Grow(t.leaves.outlets, len(sums))[:len(t.leaves.outlets)+len(sums)], len(t.leaves.outlets)
	for sum, set := range sums {
		outlets[found] = outlet{uint16(sum * sumStep), set - 1}
		found += isPositive(set)
	}
	clear(sums)
	t.leaves.outlets = outlets[:found]
}

// listPairs appends the leaf's pairs, finds which each square of the head allows, and returns them all.
func (l *lister) listPairs(t *tree, free *squares) (all pairSet) {
	var users [2][rowSlots]pairSet
	upper, count := len(t.Rows)-2, uint8(0)
	for first := free[upper]; first != 0; first &= first - 1 {
		i := bits.TrailingZeros16(first) % rowSlots
		for second := free[upper+1] &^ t.attacks[upper][i][upper+1]; second != 0; second &= second - 1 {
			j := bits.TrailingZeros16(second) % rowSlots
			t.leaves.pairs = append(t.leaves.pairs, pair{squareAt(t.Tail-2, i), squareAt(t.Tail-1, j)})
			l.pairKeys[count] = l.keys[i] | l.keys[j]
			word, bit := count/64, uint64(1)<<(count%64)
			all[word] |= bit
			users[0][i][word] |= bit
			users[1][j][word] |= bit
			count++
		}
	}
	for row := t.leafDepth(); row < upper; row++ {
		for rest := free[row]; rest != 0; rest &= rest - 1 {
			column, allowed := bits.TrailingZeros16(rest)%rowSlots, all
			for side := range users {
				for attacked := t.attacks[row][column][upper+side] & free[upper+side]; attacked != 0; attacked &= attacked - 1 {
					barred := &users[side][bits.TrailingZeros16(attacked)%rowSlots]
					allowed = pairSet{allowed[0] &^ barred[0], allowed[1] &^ barred[1], allowed[2] &^ barred[2], allowed[3] &^ barred[3]}
				}
			}
			l.allowed[row-t.leafDepth()][column] = allowed
		}
	}
	return all
}

// listHeads gives a head that has so many queens the rest of them, in every way. So far
// it has the key's columns, and fits some pairs.
func (l *lister) listHeads(t *tree, free *squares, h head, queens int, key columnKey, pairs pairSet) {
	row := t.leafDepth() + queens
	for rest := free[row]; rest != 0; rest &= rest - 1 {
		column := bits.TrailingZeros16(rest) % rowSlots
		for i := queens; i < len(h.squares); i++ {
			h.squares[i] = squareAt(queens, column)
		}
		allowed := &l.allowed[queens][column]
		fitting := pairSet{pairs[0] & allowed[0], pairs[1] & allowed[1], pairs[2] & allowed[2], pairs[3] & allowed[3]}
		if queens+1 < t.Tail-2 {
			later, attacked := *free, &t.attacks[row][column]
			later[row+1], later[row+2] = later[row+1]&^attacked[row+1], later[row+2]&^attacked[row+2]
			l.listHeads(t, &later, h, queens+1, key|l.keys[column], fitting)
		} else if h.completions = l.complete(&t.leaves, key|l.keys[column], &fitting); h.completions > 0 {
			t.leaves.heads = append(t.leaves.heads, h)
		}
	}
}

// complete appends those of a head's pairs that give it one of the stream's sets, and returns their number.
func (l *lister) complete(leaves *leaf, key columnKey, pairs *pairSet) uint16 {
	old, found, sums := len(leaves.completions), uint8(0), sumOf()
	leaves.completions = slices.Grow(leaves.completions, 256)
	out := (*[256]completion)(leaves.completions[old : old+256])
	for word, rest := range pairs {
		for ; rest != 0; rest &= rest - 1 {
			p := uint8(64*word + bits.TrailingZeros64(rest))
			whole := key | l.pairKeys[p]
			set, sum := l.setOf[uint16(whole)], sums[whole>>16]
			out[found], l.setOfSum[sum/sumStep] = completion{uint16(p) * vectorBytes, sum}, set
			found += uint8(isPositive(set))
		}
	}
	leaves.completions = leaves.completions[:old+int(found)]
	return uint16(found)
}

// isPositive returns 1 or 0 without a branch, which would often be mispredicted.
func isPositive(n uint16) int { return (int(n) + 0xffff) >> 16 }
