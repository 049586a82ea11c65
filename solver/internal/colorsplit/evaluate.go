package colorsplit

import (
	"context"
	"errors"
	"math"
	"math/big"

	"github.com/queens/queens/solver/internal/isa"
	"github.com/queens/queens/solver/internal/prefixes"
	"github.com/queens/queens/solver/internal/quarters"
	"github.com/queens/queens/solver/internal/tile"
)

// limits bound an evaluator's memory. A patch that passes one is halved.
type limits struct {
	list, lanes int
	cells       int // of a colour's table
	terms       int // of a patch of rings, whose counts are all kept
	tree        int // placements of a stream that is counted by prefixes
	familyLanes int
}

var defaultLimits = limits{list: 6 << 20, lanes: 12 << 20, cells: 32 << 20, terms: 512 << 20, tree: 48 << 20, familyLanes: familyLanes}

// An Evaluator computes the values of tiles, one at a time, and keeps its
// memory between them.
type Evaluator struct {
	kernel kernel
	limits limits
	lister lister
	prober *prober
	colors [2]color // by shade
	single [2]list  // the classes of one term

	turned []cell // by pairs: rows of the black table, transposed

	stacks [2]stack // by rings
	folder folder

	counters [2]*prefixes.Counter // by prefixes
	walks    func(walk) bool      // whether a colour is counted that way

	summer *quarters.Summer // by quarters
}

// NewEvaluator returns an evaluator for an instruction set, which must be available.
func NewEvaluator(set isa.Set) *Evaluator {
	k := kernelFor(set)
	return &Evaluator{
		kernel: k, limits: defaultLimits, lister: lister{kernel: k}, prober: &prober{kernel: k},
		colors:   [2]color{{cover: cover{kernel: k}}, {cover: cover{kernel: k}}},
		walks:    func(w walk) bool { return w.pays(set) },
		counters: [2]*prefixes.Counter{prefixes.NewCounter(set), prefixes.NewCounter(set)}, summer: quarters.NewSummer(set),
	}
}

// Value returns the weighted sum of a tile, by counting pairs of placements.
func (e *Evaluator) Value(ctx context.Context, t tile.Tile) (*big.Int, error) {
	p := patchOf(t)
	walks := func(h shade) bool { return e.walks(walk{p, h, tile.EvenColumns, len(p.sets[tile.OddColumns])}) }
	switch {
	case t.Rings:
		return e.sum(ctx, p, e.sumByRings)
	case walks(white) && walks(black):
		return e.sum(ctx, p, e.sumByPrefixes)
	}
	return e.sum(ctx, p, e.sumByPairs)
}

// ValueByQuarters returns the same as Value. It is the faster of the two if one
// colour has far more queens, and the tile has many sets of that colour's class on
// the even rows.
func (e *Evaluator) ValueByQuarters(ctx context.Context, t tile.Tile) (*big.Int, error) {
	if t.N == 1 { // it has no odd lines, and so no grid
		return e.Value(ctx, t)
	}
	return e.sum(ctx, patchOf(t), e.sumByQuarters)
}

// A method adds the terms of a patch to sum. It may fail with errTooLarge.
type method func(ctx context.Context, sum *total, p patch) error

var errTooLarge = errors.New("the patch passes a limit on memory")

// sum evaluates a patch, in halves where it does not fit the limits.
func (e *Evaluator) sum(ctx context.Context, p patch, m method) (*big.Int, error) {
	p = p.trimmed()
	if p.empty() {
		return new(big.Int), ctx.Err()
	}
	first, second, divisible := p.halves()
	if !divisible {
		// The limits can be lifted, because one key on each axis is few terms, and the
		// lists of a term have under a million placements on any board.
		defer func(kept limits) { e.limits = kept }(e.limits)
		const none = math.MaxInt
		e.limits = limits{list: none, lanes: none, cells: none, terms: none, tree: none, familyLanes: e.limits.familyLanes}
	}
	var whole total
	switch err := m(ctx, &whole, p); {
	case err == nil:
		return whole.bigInt(), nil
	case !errors.Is(err, errTooLarge):
		return nil, err
	}
	sum, err := e.sum(ctx, first, m)
	if err != nil {
		return nil, err
	}
	rest, err := e.sum(ctx, second, m)
	if err != nil {
		return nil, err
	}
	return sum.Add(sum, rest), nil
}
