package prefixes

import (
	"context"
	"math/bits"
	"slices"
)

// squares has a set of squares for each row.
type squares [MaxRows]uint16

// A node is a prefix that has a completion. Its children follow it, each with all below it.
type node struct {
	// free has the square of the prefix's last queen, and the free squares of each later row.
	free squares
	end  int32 // of the nodes below it
	// from is where the parts of its first leaf start.
	from extent
}

// An extent is a number for each part of a leaf.
type extent struct{ pairs, heads, completions, outlets int32 }

// A leaf is the completions of a prefix, head after head. None of its parts is empty.
type leaf struct {
	pairs       []pair
	heads       []head
	completions []completion
	outlets     []outlet
}

// A tree is the placements of a stream.
type tree struct {
	Stream
	nodes   []node
	leaves  leaf                       // all of them, end to end
	attacks [MaxRows][rowSlots]squares // by a queen on each square
	lister  *lister
}

func (t *tree) leafDepth() int { return len(t.Rows) - t.Tail }

func (l *leaf) extent() extent {
	return extent{int32(len(l.pairs)), int32(len(l.heads)), int32(len(l.completions)), int32(len(l.outlets))}
}

func (l *leaf) part(from, to extent) leaf {
	return leaf{l.pairs[from.pairs:to.pairs], l.heads[from.heads:to.heads], l.completions[from.completions:to.completions], l.outlets[from.outlets:to.outlets]}
}

// leaf returns the completions of a node at the depth of the leaves.
func (t *tree) leaf(at int) leaf {
	if at+1 == len(t.nodes) {
		return t.leaves.part(t.nodes[at].from, t.leaves.extent())
	}
	return t.leaves.part(t.nodes[at].from, t.nodes[at+1].from)
}

func (t *tree) build(ctx context.Context, s Stream, limit int) error {
	t.Stream, t.nodes, t.leaves = s, t.nodes[:0], t.leaves.part(extent{}, extent{})
	if t.lister == nil {
		t.lister = new(lister)
	}
	t.lister.want(s.ColumnSets)
	for r, queen := range s.Rows {
		for column := range rowSlots - 1 {
			used := uint64(1)<<(queen.Sum+column) | 1<<(queen.Difference+column)
			for other, row := range s.Rows {
				t.attacks[r][column][other] = 1<<column | uint16(used>>row.Sum|used>>row.Difference)
			}
		}
	}
	var free squares
	for row := range s.Rows {
		free[row] = t.lister.columns &^ s.Closed[row]
	}
	err := t.grow(ctx, free, 0, limit)
	if err != nil {
		t.nodes = t.nodes[:0]
	}
	return err
}

// grow adds the node of a prefix, which has the given columns, unless it has no completion.
func (t *tree) grow(ctx context.Context, free squares, columns uint16, limit int) error {
	self, depth := len(t.nodes), bits.OnesCount16(columns)
	t.nodes = append(t.nodes, node{free: free, from: t.leaves.extent()})
	if depth == t.leafDepth() {
		t.lister.list(t, &free, columns)
	} else if err := t.branch(ctx, free, columns, limit); err != nil {
		return err
	}
	t.nodes[self].end = int32(len(t.nodes))
	if t.nodes[self].from == t.leaves.extent() {
		t.nodes = t.nodes[:self]
	}
	if len(t.leaves.completions) > limit {
		return ErrTooLarge
	}
	return nil
}

func (t *tree) branch(ctx context.Context, free squares, columns uint16, limit int) error {
	row := bits.OnesCount16(columns)
	for rest := free[row]; rest != 0; rest &= rest - 1 {
		child, queen := free, rest&-rest
		for later, attacked := range t.attacks[row][bits.TrailingZeros16(queen)] {
			child[later] &^= attacked
		}
		child[row] = queen
		if !slices.Contains(child[row:len(t.Rows)], 0) {
			if err := t.grow(ctx, child, columns|queen, limit); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}
