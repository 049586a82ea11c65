// Package chunk packs ordered solutions into the stored format that
// docs/storage.md describes. A released format never changes.
package chunk

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math/bits"

	"github.com/queens/queens/solver"
)

const (
	// MaxSolutions is the most that one chunk holds.
	MaxSolutions = 4096

	format        = 1
	headerBytes   = 3
	checksumBytes = 4
)

// ErrDamaged reports data that is not what Encode wrote for this place.
var ErrDamaged = errors.New("damaged chunk")

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// A Place is a chunk's position in its set. The checksum covers it.
type Place struct {
	Unit int64
	Seq  int32
}

// A Codec encodes and decodes the chunks of one problem, one at a time.
type Codec struct {
	n          int
	open       [solver.MaxSize]uint64
	boardSum   uint32
	prefixBits uint
	attacks    [solver.MaxSize + 1]attacks // on each row, from the queens above it
}

type attacks struct{ columns, left, right uint64 }

func (a attacks) all() uint64 { return a.columns | a.left | a.right }

func (a attacks) after(bit uint64) attacks {
	return attacks{a.columns | bit, (a.left | bit) << 1, (a.right | bit) >> 1}
}

// NewCodec returns a codec for the solutions of a problem.
func NewCodec(p solver.Problem) *Codec {
	board, _ := p.MarshalBinary() // never fails
	c := &Codec{n: p.Size(), boardSum: crc32.Checksum(board, castagnoli), prefixBits: indexBits(p.Size())}
	for row := range c.n {
		c.open[row] = binary.BigEndian.Uint64(board[8*row:])
	}
	return c
}

// indexBits is the width of an index among so many choices.
func indexBits(choices int) uint { return uint(bits.Len(uint(choices - 1))) }

func (c *Codec) checksum(place Place, body []byte) uint32 {
	where := binary.LittleEndian.AppendUint64(nil, uint64(place.Unit))
	where = binary.LittleEndian.AppendUint32(where, uint32(place.Seq))
	return crc32.Update(crc32.Update(c.boardSum, castagnoli, where), castagnoli, body)
}

// Encode packs 1 to MaxSolutions solutions, given end to end in rising order.
func (c *Codec) Encode(place Place, solutions []uint8) []byte {
	data := binary.LittleEndian.AppendUint16([]byte{format}, uint16(len(solutions)/c.n))
	var pending uint64
	var pendingBits uint
	write := func(value int, width uint) {
		pending |= uint64(value) << pendingBits
		pendingBits += width
		if pendingBits >= 32 {
			data = binary.LittleEndian.AppendUint32(data, uint32(pending))
			pending, pendingBits = pending>>32, pendingBits-32
		}
	}
	for at := 0; at < len(solutions); at += c.n {
		row, passed := 0, uint64(0)
		if at > 0 {
			for solutions[at+row] == solutions[at-c.n+row] {
				row++
			}
			write(row, c.prefixBits)
			passed = 1<<solutions[at-c.n+row] - 1
		}
		for ; row < c.n; row, passed = row+1, 0 {
			free, bit := c.open[row]&^(c.attacks[row].all()|passed), uint64(1)<<(solutions[at+row]-1)
			write(bits.OnesCount64(free&(bit-1)), indexBits(bits.OnesCount64(free)))
			c.attacks[row+1] = c.attacks[row].after(bit)
		}
	}
	data = binary.LittleEndian.AppendUint32(data, uint32(pending))[:len(data)+int(pendingBits+7)/8]
	return binary.LittleEndian.AppendUint32(data, c.checksum(place, data))
}

// Decode returns a chunk's solutions end to end, reusing the memory of buffer.
func (c *Codec) Decode(buffer []uint8, place Place, data []byte) ([]uint8, error) {
	body := data[:max(len(data)-checksumBytes, 0)]
	if len(body) < headerBytes || body[0] != format || binary.LittleEndian.Uint32(data[len(body):]) != c.checksum(place, body) {
		return nil, ErrDamaged
	}
	count := int(binary.LittleEndian.Uint16(body[1:]))
	if count == 0 || count > MaxSolutions {
		return nil, ErrDamaged
	}
	// Reads take four bytes at a time, which the checksum leaves room for.
	position, end := uint(8*headerBytes), uint(8*len(body))
	read := func(width uint) int {
		value := binary.LittleEndian.Uint32(data[min(position, end)/8:]) >> (position % 8) & (1<<(width%32) - 1)
		position += width
		return int(value)
	}
	var columns [solver.MaxSize]uint8
	solutions := buffer[:0]
	for i := range count {
		row, passed := 0, uint64(0)
		if i > 0 {
			row = read(c.prefixBits)
			if row >= c.n {
				return nil, ErrDamaged
			}
			passed = 1<<columns[row] - 1
		}
		for held := c.attacks[row]; row < c.n; row, passed = row+1, 0 {
			free := c.open[row] &^ (held.all() | passed)
			free = dropLowest(free, read(indexBits(bits.OnesCount64(free))))
			if free == 0 {
				return nil, ErrDamaged
			}
			columns[row] = uint8(bits.TrailingZeros64(free) + 1)
			held = held.after(free & -free)
			c.attacks[row+1] = held
		}
		solutions = append(solutions, columns[:c.n]...)
	}
	if (position+7)/8*8 != end {
		return nil, ErrDamaged
	}
	return solutions, nil
}

// dropLowest clears the n lowest set bits. The usual 0 to 3 take no branch.
func dropLowest(word uint64, n int) uint64 {
	for ; n > 3; n-- {
		word &= word - 1
	}
	second := word & (word - 1)
	third := second & (second - 1)
	return [...]uint64{word, second, third, third & (third - 1)}[n%4]
}
