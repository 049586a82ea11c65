package colorsplit

import (
	"context"
	"math/bits"
)

const (
	// denseBandGroups is how many table columns the dense method fills at a time.
	denseBandGroups = 128
	// narrowFrom is the least number of blocks for which narrowing a stream pays.
	narrowFrom = 24
)

// A prober counts the compatible pairs between blocks of lanes and a stream.
type prober struct {
	tables    [maxRowPairs]pairTable
	runs      [denseBandGroups * maxBlockVectors]run
	hitLanes  [(bandLength + 1) * maxBlockVectors]vector
	survivors survivors
	hitAt     [(bandLength + 1) * maxBlockVectors]uint32 // position in the band × blockVectors + which of the block's vectors
	hits      int
	pairs     [unpackBatch*lanesPerVector + 1]uint32
	kernel    kernel
	narrowed  stream
}

// fill adds to a colour's table the compatible pairs of its lanes and its stream.
func (p *prober) fill(ctx context.Context, c *color) error {
	for rest := c.stream.bands; len(rest) > 0; {
		bands := stretch(rest, c.bandGroups())
		for _, f := range c.cover.families {
			if err := p.probeFamily(ctx, c, f, bands); err != nil {
				return err
			}
		}
		rest = rest[len(bands):]
	}
	if !c.sparse {
		p.kernel.widen(c.table.cells, c.table.tallies)
	}
	return nil
}

func (p *prober) probeFamily(ctx context.Context, c *color, f family, bands []band) error {
	const pollEvery = 64 // blocks
	var avoided uint64
	if f.common != 0 && f.end-f.first >= narrowFrom && c.stream.size() > bandLength {
		p.narrowed.narrow(p.kernel, &p.survivors, bands, f.common)
		if err := p.narrowed.cut(ctx, p.kernel, c.bandGroups()); err != nil {
			return err
		}
		bands, avoided = p.narrowed.bands, f.common
	}
	for i := range bands {
		for j := f.first; j < f.end; j++ {
			if (j-f.first)%pollEvery == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			p.probe(c, &c.cover.blocks[j], &bands[i], avoided)
		}
	}
	return nil
}

// probe handles one block and one band, which already avoids some diagonals.
func (p *prober) probe(c *color, lanes *block, b *band, avoided uint64) {
	p.survivors.find(p.kernel, b, lanes.common&^avoided)
	if p.survivors.count == 0 {
		return
	}
	p.tabulate(c.class, lanes)
	if c.sparse {
		p.kernel.probeSparse(p, b, c.class.rowPairs())
		p.scatter(&c.table, lanes, b, 1, len(c.class.rows) <= 2*maxRowPairs)
		return
	}
	p.kernel.probeDense(p, b, c.class.rowPairs())
	p.scatter(&c.table, lanes, b, carryWorth, true)
	blockVectors := p.kernel.blockVectors()
	for r := 0; r < len(b.ends); r += stripWidth {
		c.table.add(p.kernel, b.firstGroup+r, lanes.rows, p.runs[r*blockVectors:min(r+stripWidth, len(b.ends))*blockVectors])
	}
}

// tabulate fills the entries of the pair tables that a survivor can reach.
func (p *prober) tabulate(c class, lanes *block) {
	for pair := range c.rowPairs() {
		first, second := c.row(2*pair), c.row(2*pair+1)
		live := uint64(1)
		if second != absentRow {
			live = ^(lanes.common>>second.sum | lanes.common>>second.difference) & (1<<c.width - 1)
		}
		p.kernel.tabulate(p.tables[pair][:], lanes.row(first), lanes.row(second), max(c.width, 1), live)
	}
}

func (b *block) row(r row) rowLanes {
	blockVectors := len(b.sliced) / diagonalBits
	return rowLanes{&b.sliced[r.sum*blockVectors], &b.sliced[r.difference*blockVectors]}
}

// scatter adds each recorded hit to its cell. Unless the hits are certain, it
// checks them first, since a probe may have seen only some of the rows.
func (p *prober) scatter(t *table, lanes *block, b *band, worth cell, certain bool) {
	laneBits := bits.TrailingZeros(uint(len(lanes.rows))) % 32
	for done := 0; done < p.hits; done += unpackBatch {
		end := min(done+unpackBatch, p.hits)
		found := p.kernel.unpack(p.pairs[:], p.hitLanes[done:end], p.hitAt[done:end])
		for _, pair := range p.pairs[:found] {
			lane, at := pair&(1<<laneBits-1), pair>>laneBits
			if certain || lanes.diagonals[lane]&b.diagonals[at] == 0 {
				count := &t.cells[int(lanes.rows[lane])+t.columnStart(int(b.groups[at]))]
				*count += worth * (1 - *count/cellOverflow)
			}
		}
	}
}
