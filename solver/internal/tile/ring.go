package tile

import "sync"

// On an even board two reflections keep the parity of every line: one holds
// line 0 in place, and the other line N−1. The line that stays is the pivot. It
// is bit 0 of the sets of its parity, since those of odd lines are reversed.
// Taken in turn, the two lead a set through all its rotations and their
// reversals, which make up its ring.

// AroundOwnPivot reflects a set around the pivot of its own parity.
func (l Layer) AroundOwnPivot(s Set) Set { return s&1 | reversed(s>>1, l.N/2-1)<<1 }

// AroundOtherPivot reflects a set around the pivot of the other parity.
func (l Layer) AroundOtherPivot(s Set) Set { return reversed(s, l.N/2) }

// ringKey is a set that stands for the ring of s. Where 4K = N it stands for the
// complement's ring too, and if that is another ring, it is the greatest set of
// both. Twofold rings then come first, where few terms have them for their a:
// those terms are counted twice, at half the weight.
func (l Layer) ringKey(s Set) Set {
	if 4*l.K != l.N || l.twofold(s) {
		return l.ring(s)
	}
	return l.complement(EvenRows, min(l.ring(s), l.ring(l.complement(EvenRows, s))))
}

// twofold reports whether a set's ring holds its complement too.
func (l Layer) twofold(s Set) bool { return l.ring(s) == l.ring(l.complement(EvenRows, s)) }

// ring returns the least set of the ring of s.
func (l Layer) ring(s Set) Set { return leastOfRing[l.N/2]()[s] }

// leastOfRing has, for each width, a table by set that is made on first use.
var leastOfRing = func() (tables [MaxSize/2 + 1]func() []Set) {
	for width := range tables {
		tables[width] = sync.OnceValue(func() []Set { return ringsOf(Layer{N: 2 * width}) })
	}
	return tables
}()

func ringsOf(l Layer) []Set {
	least := make([]Set, 1<<(l.N/2))
	for first := Set(1); int(first) < len(least); first++ {
		for s := first; least[s] == 0; s = l.AroundOwnPivot(l.AroundOtherPivot(s)) {
			least[s] = first
		}
		for s := l.AroundOtherPivot(first); least[s] == 0; s = l.AroundOwnPivot(l.AroundOtherPivot(s)) {
			least[s] = first
		}
	}
	return least
}
