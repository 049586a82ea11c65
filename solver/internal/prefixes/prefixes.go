// Package prefixes counts the compatible pairs of two classes of one colour, by
// walking all the placements of one class as a tree.
//
// The stream is that class: one set of rows, with many sets of columns. The other
// class comes as groups of placements. For each group and each column set, the
// result is how many pairs of their placements share no diagonal.
//
// # Glossary
//
//   - A prefix is queens on the stream's first rows. The tree has a node for each.
//   - The tail is the last three to five rows, and a leaf is a prefix of all the others.
//   - A completion is queens on the tail that fit a leaf's prefix. It is a pair, on
//     the last two rows, and a head, on the others.
//   - A batch is the groups that walk the tree together.
//   - A survivor is a placement of a group that allows a prefix, and some free square
//     in each row after it. A list has a node's survivors, group after group.
//   - A plane has one byte for each survivor of a list: the squares that it allows in
//     one half of a row.
//   - A lane is a group's byte in a vector. A round gives each lane 8 of its survivors, or with
//     AVX2 4, a bit for each, and a pass is the rounds that are counted at once.
//   - A slice is the vector of a round that says which survivors allow one square. So a
//     completion costs one AND and one population count a round, for all lanes.
//   - A sum collects the counts of a leaf's completions that have the same columns.
package prefixes

import (
	"context"
	"errors"

	"github.com/queens/queens/solver/internal/isa"
	"github.com/queens/queens/solver/internal/reuse"
)

// Overflow is the least value of a cell that must be counted again in another way.
const Overflow = 1 << 15

// ErrTooLarge reports a stream that has more placements than the caller allows.
var ErrTooLarge = errors.New("the stream passes its limit")

// A Stream is the class that is walked.
type Stream struct {
	Rows []Row // from MinRows to MaxRows. Those that rule out the most should come first
	// Closed has the squares of each row that hold no queen.
	Closed [MaxRows]uint16
	// ColumnSets each have a column for every row. Bit j is square j of a row.
	ColumnSets []uint16
	// Tail is from MinRows to MaxTail, and at most the number of rows. It changes only the time of a count.
	Tail int
}

// A Counter counts one stream against any number of batches, and keeps its memory between them.
type Counter struct {
	loops loops
	tree  tree
	lists [MaxRows - MinRows + 1]list // by depth
	cells []Cells
}

// NewCounter returns a counter for an instruction set, which must be available.
func NewCounter(set isa.Set) *Counter { return &Counter{loops: loopsFor(set)} }

// Prepare builds the tree of a stream, which takes about 5 bytes for each of at most so many placements.
func (c *Counter) Prepare(ctx context.Context, s Stream, limit int) error {
	return c.tree.build(ctx, s, limit)
}

// Count takes the diagonals of some placements, and where each of at most BatchGroups groups starts among them and the last ends.
// It returns the cells of each of the stream's column sets, which are valid until the next call.
func (c *Counter) Count(ctx context.Context, diagonals []uint64, starts []int32) ([]Cells, error) {
	t, root := &c.tree, &c.lists[0]
	reuse.Resize(&c.cells, len(t.ColumnSets))
	clear(c.cells)
	root.setBounds(starts)
	if len(t.nodes) == 0 || root.size() == 0 {
		return c.cells, ctx.Err()
	}
	for depth := range t.leafDepth() + 1 {
		c.lists[depth].resize(len(t.Rows)-depth, root.size())
	}
	c.loops.spread(root, diagonals[starts[0]:][:root.size()], t.Rows)
	return c.cells, c.walk(ctx, 0, 0, len(starts)-1)
}

// walk counts what lies below a node, whose survivors are the list of its depth.
func (c *Counter) walk(ctx context.Context, at, depth, groups int) error {
	t, survivors := &c.tree, &c.lists[depth]
	if survivors.size() == 0 {
		return nil
	}
	if depth == t.leafDepth() {
		c.loops.countLeaf(c.cells, t.leaf(at), survivors, groups)
		return nil
	}
	for child := at + 1; child < int(t.nodes[at].end); child = int(t.nodes[child].end) {
		c.loops.filter(&c.lists[depth+1], survivors, t.nodes[child].free[depth:len(t.Rows)])
		if err := c.walk(ctx, child, depth+1, groups); err != nil {
			return err
		}
	}
	return ctx.Err()
}
