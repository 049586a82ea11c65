package colorsplit

import (
	"context"
	"errors"
	"math"
	"math/big"

	"github.com/queens/queens/solver/internal/tile"
)

// limits bound an evaluator's memory. A patch that passes one is halved.
type limits struct {
	list, lanes, cells int
	familyLanes        int
}

var defaultLimits = limits{list: 6 << 20, lanes: 12 << 20, cells: 32 << 20, familyLanes: familyLanes}

// An Evaluator computes the values of tiles, one at a time, and keeps its
// memory between them.
type Evaluator struct {
	kernel       kernel
	limits       limits
	lister       lister
	prober       *prober
	white, black color
	turned       []cell // rows of the black table, transposed
	recounted    list
}

// NewEvaluator returns an evaluator that uses one of Kernels.
func NewEvaluator(name Kernel) *Evaluator {
	k := name.loops()
	e := &Evaluator{kernel: k, limits: defaultLimits, lister: lister{kernel: k}, prober: &prober{kernel: k}}
	e.white = color{laneAxis: tile.OddColumns, streamAxis: tile.EvenColumns, cover: cover{kernel: k}}
	e.black = color{laneAxis: tile.EvenColumns, streamAxis: tile.OddColumns, cover: cover{kernel: k}}
	return e
}

// Value returns the weighted sum of a tile.
func (e *Evaluator) Value(ctx context.Context, t tile.Tile) (*big.Int, error) {
	p := patch{Layer: t.Layer}
	for _, axis := range tile.Axes {
		p.sets[axis] = t.Inside(axis)
	}
	return e.sum(ctx, p)
}

// sum evaluates a patch, in halves where it does not fit the limits.
func (e *Evaluator) sum(ctx context.Context, p patch) (*big.Int, error) {
	p = p.trimmed()
	if p.empty() {
		return new(big.Int), ctx.Err()
	}
	first, second, divisible := p.halves()
	if !divisible {
		// The limits can be lifted, because the lists of a single cell have under a
		// million placements on any board.
		defer func(kept limits) { e.limits = kept }(e.limits)
		e.limits.list, e.limits.lanes, e.limits.cells = math.MaxInt, math.MaxInt, math.MaxInt
	}
	if p.cells() <= e.limits.cells {
		if sum, err := e.sumAtOnce(ctx, p); !errors.Is(err, errListTooLong) {
			return sum, err
		}
	}
	sum, err := e.sum(ctx, first)
	if err != nil {
		return nil, err
	}
	rest, err := e.sum(ctx, second)
	if err != nil {
		return nil, err
	}
	return sum.Add(sum, rest), nil
}

func (e *Evaluator) sumAtOnce(ctx context.Context, p patch) (*big.Int, error) {
	e.white.lines, e.white.sparse = p.White, sparse(p.N, p.WhiteQueens())
	e.black.lines, e.black.sparse = p.Black, sparse(p.N, p.N-p.WhiteQueens())
	colors := [...]*color{&e.white, &e.black}
	for _, c := range colors {
		c.patch = p
		if err := e.prepare(ctx, c); err != nil {
			return nil, err
		}
	}
	var sum total
	for _, b := range p.sets[tile.EvenRows] {
		for _, c := range colors {
			if err := e.count(ctx, c, b); err != nil {
				return nil, err
			}
		}
		if err := e.multiply(ctx, &sum, p, b); err != nil {
			return nil, err
		}
	}
	return sum.bigInt(), nil
}

// sparse reports whether a colour's pairs are rare enough to be counted one by
// one. A class with more rows than a probe looks at must be counted that way too.
func sparse(n, queens int) bool { return 2*queens > n+n/4 || queens > 4*maxRowPairs }
