// Package recheck computes the values of units a second time, plainly and
// slowly, straight from their definitions in docs/counting.md. It takes only a
// tile's numbers from the other packages and must share no code with them, or
// a fault there would repeat itself here.
package recheck

import (
	"context"
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"

	"github.com/queens/queens/solver/internal/tile"
)

// A member is a set on one axis of a tile.
type member struct {
	set, key   uint
	palindrome bool
	holdsKey   bool // its key is not that of its complement alone
	twofold    bool // its ring holds its complement too
	lines      uint // the white queens' rows or columns on the whole board
}

// Tile returns the value of a tile, by backtracking over each colour. It pauses
// only between pairs (a, b). If its context ends, it drops the pair at hand.
func Tile(ctx context.Context, t tile.Tile, step Step) (Result, error) {
	as, bs, xs, ys := members(t, 0), members(t, 1), members(t, 2), members(t, 3)
	pairs, first := uint32(len(as)*len(bs)), uint32(0)
	if path := step.From.Path; len(path) > 0 {
		if len(path) != 4 || binary.BigEndian.Uint32(path) >= pairs {
			return Result{}, ErrBadPlace
		}
		first = binary.BigEndian.Uint32(path)
	}
	sum, product, progressed := step.countSoFar(), new(big.Int), false
	open := slices.Repeat([]uint64{1<<t.N - 1}, t.N)
	if t.Board != nil {
		open = t.Board.Open
	}
	stopBefore := func(pair uint32) Result {
		return Result{Stop: &Place{Count: sum, Path: binary.BigEndian.AppendUint32(nil, pair)}}
	}
	for pair := first; pair < pairs; pair++ {
		a, b := as[int(pair)/len(bs)], bs[int(pair)%len(bs)]
		if t.Board == nil && t.N%2 == 0 && b.key > a.key {
			continue
		}
		if progressed && step.paused() {
			return stopBefore(pair), nil
		}
		rows := a.lines | b.lines
		white, black := newColoring(ctx, open, 0, rows, xs, ys), newColoring(ctx, open, 1, rows, xs, ys)
		if white.hasRoom() && black.hasRoom() {
			white.count()
			black.count()
		}
		err := ctx.Err()
		if err != nil {
			return stopBefore(pair), err
		}
		for i, x := range xs {
			for j, y := range ys {
				if whites, blacks := white.ways[i*len(ys)+j], black.ways[i*len(ys)+j]; whites != 0 && blacks != 0 {
					product.SetUint64(whites * weight(t, a, b, x, y))
					sum.Add(sum, product.Mul(product, new(big.Int).SetUint64(blacks)))
				}
			}
		}
		progressed = true
	}
	return Result{Count: sum}, nil
}

// members lists the sets of axis 0 (a), 1 (b), 2 (x) or 3 (y) that lie in the tile.
func members(t tile.Tile, axis int) (found []member) {
	odd := 1 - axis%2
	width, size := (t.N+1-odd)/2, t.K-odd*(t.N%2)
	for set := range uint(1) << width {
		reversed := reverse(set, width)
		m, lines := member{set: set, key: set, palindrome: set == reversed, holdsKey: true}, set
		if t.Rings {
			m.keyByRing(width, 4*t.K == t.N)
		} else if 4*t.K == t.N && t.Board == nil {
			m.key = min(set, 1<<width-1-set)
			m.holdsKey = m.key == set
		}
		if t.N%2 == 0 && odd == 1 {
			lines = reversed
		}
		for i := range width {
			m.lines |= lines >> i & 1 << (2*i + odd)
		}
		inside := uint(t.Ranges[axis].Min) <= m.key && m.key <= uint(t.Ranges[axis].Max)
		redundant := t.Board == nil && (axis == 0 && !m.holdsKey || t.N%2 == 1 && odd == 1 && reversed < set)
		if bits.OnesCount(set) == size && inside && !redundant {
			found = append(found, m)
		}
	}
	return found
}

func weight(t tile.Tile, a, b, x, y member) uint64 {
	if t.Board != nil {
		return 1
	}
	if t.N%2 == 1 {
		if x.set > a.set {
			return 0
		}
		return 1 << trues(!a.palindrome, !x.palindrome, x.set != a.set)
	}
	if max(b.key, x.key, y.key) > a.key {
		return 0
	}
	whole, equal := uint64(8)>>trues(a.twofold), 1+trues(b.key == a.key, x.key == a.key, y.key == a.key)
	if equal == 3 {
		return whole * trues(b.key != a.key)
	}
	return whole / equal
}

func reverse(set uint, width int) uint { return uint(bits.Reverse32(uint32(set)) >> (32 - width)) }

// keyByRing gives the member its key in a tile of rings.
func (m *member) keyByRing(width int, withComplement bool) {
	own, opposite := ring(m.set, width), ring(1<<width-1-m.set, width)
	m.key, m.twofold = slices.Min(own), slices.Contains(opposite, m.set)
	if withComplement && !m.twofold {
		m.key = max(slices.Max(own), slices.Max(opposite))
	}
	m.holdsKey = slices.Contains(own, m.key)
}

// ring returns a set's rotations and their reversals.
func ring(set uint, width int) (sets []uint) {
	for range width {
		set = set>>1 | set&1<<(width-1)
		sets = append(sets, set, reverse(set, width))
	}
	return sets
}

func trues(conditions ...bool) (count uint64) {
	for _, holds := range conditions {
		if holds {
			count++
		}
	}
	return count
}
