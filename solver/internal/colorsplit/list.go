package colorsplit

import (
	"context"
	"math/bits"

	"github.com/queens/queens/solver/internal/tile"
)

// placements are ways to put non-attacking queens on the rows of a class.
type placements struct {
	diagonals []uint64
	squares   []uint64 // see class.square
}

// A list holds placements grouped by their set of columns.
type list struct {
	placements
	starts []int32 // group g reaches from starts[g] to starts[g+1]
}

func (l *list) groups() int          { return len(l.starts) - 1 }
func (l *list) size() int            { return int(l.starts[l.groups()]) }
func (l *list) group(g int) []uint64 { return l.diagonals[l.starts[g]:l.starts[g+1]] }

// append adds the groups of another list, without their squares.
func (l *list) append(more *list) {
	size := l.size()
	l.reserve(size+more.size(), size)
	copy(l.diagonals[size:], more.diagonals[:more.size()])
	for _, end := range more.starts[1:] {
		l.starts = append(l.starts, int32(size)+end)
	}
}

// reserve makes room for n placements. Only the first keep of them are sure to survive.
func (p *placements) reserve(n, keep int) {
	if n <= len(p.diagonals) {
		return
	}
	for _, words := range [...]*[]uint64{&p.diagonals, &p.squares} {
		larger := make([]uint64, n+n/2)
		copy(larger, (*words)[:keep])
		*words = larger
	}
}

// A recipe builds the groups of some column sets, one row at a time. Level d
// has the subsets of d+1 columns, each as d+1 steps from the level before.
type recipe [][]step

// A step adds a queen in one column to a group of the previous level.
type step struct{ group, column uint16 }

func newRecipe(width int, columnSets []tile.Set) recipe {
	levels := make(recipe, bits.OnesCount16(uint16(columnSets[0])))
	position := make([]uint16, 1<<width) // in its level, from 1
	sets := columnSets
	for level := len(levels) - 1; level >= 0; level-- {
		var subsets []tile.Set
		levels[level] = make([]step, 0, len(sets)*(level+1))
		for _, set := range sets {
			for rest := set; rest != 0; rest &= rest - 1 {
				subset := set ^ rest&-rest
				if position[subset] == 0 {
					subsets = append(subsets, subset)
					position[subset] = uint16(len(subsets))
				}
				levels[level] = append(levels[level], step{position[subset] - 1, uint16(bits.TrailingZeros16(uint16(rest)))})
			}
		}
		sets = subsets
	}
	return levels
}

// A lister builds lists, and keeps its memory between them.
type lister struct {
	kernel kernel
	spare  list
}

// build fills l with the placements of a class on the recipe's first column sets.
func (b *lister) build(ctx context.Context, l *list, c class, r recipe, groups, limit int) error {
	from, to := l, &b.spare
	if len(r)%2 == 1 {
		from, to = to, from
	}
	from.reserve(1+extendSlack, 0)
	from.diagonals[0], from.squares[0] = 0, 0
	from.starts = append(from.starts[:0], 0, 1)
	for level, steps := range r {
		if level == len(r)-1 {
			steps = steps[:groups*len(r)]
		}
		if err := b.addRow(ctx, to, from, c, level, steps, limit); err != nil {
			return err
		}
		from, to = to, from
	}
	return nil
}

func (b *lister) addRow(ctx context.Context, to, from *list, c class, level int, steps []step, limit int) error {
	const placementsBetweenPolls = 1 << 16
	var squares, sources [maxWidth]source
	for j := range c.width {
		squares[j] = source{diagonals: c.diagonals(level, j), square: c.square(level, j)}
	}
	to.starts = append(to.starts[:0], 0)
	for end, poll := 0, 0; len(steps) > 0; steps = steps[level+1:] {
		candidates, open := 0, 0
		for _, s := range steps[:level+1] {
			if c.rows[level].closed>>s.column&1 == 1 {
				continue
			}
			src := &sources[open]
			*src = squares[s.column]
			src.start, src.end = int64(from.starts[s.group]), int64(from.starts[s.group+1])
			candidates, open = candidates+int(src.end-src.start), open+1
		}
		to.reserve(end+candidates+extendSlack, end)
		if candidates > 0 {
			end = b.kernel.extend(&to.placements, end, &from.placements, sources[:open])
		}
		to.starts = append(to.starts, int32(end))
		if end > limit {
			return errTooLarge
		}
		if end >= poll {
			if err := ctx.Err(); err != nil {
				return err
			}
			poll = end + placementsBetweenPolls
		}
	}
	return nil
}
