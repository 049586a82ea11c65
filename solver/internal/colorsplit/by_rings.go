package colorsplit

import (
	"context"

	"github.com/queens/queens/solver/internal/tile"
)

// A rowPair is the positions of an a and a b in their patch.
type rowPair struct{ a, b int }

// sumByRings evaluates a patch of whole rings, whose a are one ring. It counts
// each colour only once for all its translates.
func (e *Evaluator) sumByRings(ctx context.Context, sum *total, p patch) error {
	if p.middle(tile.OddRows) > 0 || p.terms() > e.limits.terms {
		return errTooLarge
	}
	for _, h := range [...]shade{white, black} {
		fill := e.fillByPairs
		if e.walks(ringWalk(p, h)) {
			fill = e.fillByPrefixes
		}
		if err := fill(ctx, p, h); err != nil {
			return err
		}
	}
	whites := &e.stacks[white]
	e.folder.link(p, &e.stacks)
	// These are the pairs that the slabs of each fold stand for: those whose b
	// does not tie with a, and those whose b does, which weigh differently.
	users := make([][2][]rowPair, roundUp(whites.rows.counted, foldedAtOnce)/foldedAtOnce)
	untied := p.untied(tile.EvenRows)
	for a := range p.sets[tile.OddRows] {
		for b := range p.sets[tile.EvenRows] {
			pairs := &users[whites.rows.standIn(a, b)/foldedAtOnce][oneIf(b >= untied)]
			*pairs = append(*pairs, rowPair{a, b})
		}
	}
	for i, byTie := range users {
		e.folder.take(e.kernel, whites.cells[i*foldedAtOnce*whites.slabSize():])
		for _, pairs := range byTie {
			if err := e.addFolded(ctx, sum, p, pairs); err != nil {
				return err
			}
		}
	}
	return nil
}

// addFolded adds the terms of some pairs that weigh alike, and whose white slabs the folder has taken.
func (e *Evaluator) addFolded(ctx context.Context, sum *total, p patch, pairs []rowPair) error {
	if len(pairs) == 0 {
		return nil
	}
	factor, overflowed := e.folder.fold(e.kernel, p.Layer, p.sets[tile.OddRows][pairs[0].a], p.sets[tile.EvenRows][pairs[0].b])
	for _, pair := range pairs {
		folded := e.folder.slab(int(e.stacks[white].rows.standIn(pair.a, pair.b) % foldedAtOnce))
		products, unsure := e.kernel.dot(folded, stripWidth, e.stacks[black].slabOf(pair.a, pair.b))
		if !overflowed && !unsure {
			sum.addProduct(products, factor)
		} else if err := e.addSlabs(ctx, sum, p, pair); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// addSlabs adds the terms of one pair one at a time.
func (e *Evaluator) addSlabs(ctx context.Context, sum *total, p patch, pair rowPair) error {
	whiteSlab, blackSlab := e.stacks[white].slabOf(pair.a, pair.b), e.stacks[black].slabOf(pair.a, pair.b)
	a, b := p.sets[tile.OddRows][pair.a], p.sets[tile.EvenRows][pair.b]
	for ties, weight := range e.folder.weights(p.Layer, a, b) {
		group := &e.folder.byTies[ties]
		var products uint64 // of 30 bits each
		for i, l := range group.links {
			whiteCell, blackCell := whiteSlab[l.white], blackSlab[l.black]
			if whiteCell|blackCell < cellOverflow {
				products += uint64(whiteCell) * uint64(blackCell)
			} else if err := e.addTerm(ctx, sum, p.Layer, group.term(a, b, i), whiteCell, blackCell); err != nil {
				return err
			}
		}
		sum.addProduct(products, weight)
	}
	return ctx.Err()
}
