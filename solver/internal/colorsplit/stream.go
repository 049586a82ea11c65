package colorsplit

import (
	"context"
	"slices"

	"github.com/queens/queens/solver/internal/reuse"
)

// bandLength keeps positions within 16 bits, and a band's bit-sliced diagonals in cache.
const (
	bandLength  = 1 << 15
	bandVectors = bandLength / lanesPerVector
)

// stretchLength is how much of a stream stays in cache while each family narrows it.
const stretchLength = 1 << 18

// A band is the part of a stream that one block is probed with at a time.
type band struct {
	placements
	groups     []uint16 // of each placement
	sliced     []vector // bit-sliced diagonals, stride apart
	stride     int
	firstGroup int     // a multiple of stripWidth
	ends       []int32 // position after the last placement of each group from firstGroup
}

func (b *band) vectors() int { return roundUp(len(b.diagonals), lanesPerVector) / lanesPerVector }

// A stream is a list made ready for probing.
type stream struct {
	list
	groupOf []uint16
	bands   []band
}

// label fills groupOf with the group of each placement.
func (s *stream) label() {
	reuse.Resize(&s.groupOf, s.size())
	for g := range s.groups() {
		labels := s.groupOf[s.starts[g]:s.starts[g+1]]
		for i := range labels {
			labels[i] = uint16(g)
		}
	}
}

// cut divides the stream into bands of at most so many groups. A group may
// be split between bands.
func (s *stream) cut(ctx context.Context, k kernel, bandGroups int) error {
	s.bands = s.bands[:0]
	for start := 0; start < s.size() && ctx.Err() == nil; {
		first := int(s.groupOf[start]) / stripWidth * stripWidth
		end := min(start+bandLength, int(s.starts[min(first+bandGroups, s.groups())]))
		if len(s.bands) < cap(s.bands) {
			s.bands = s.bands[:len(s.bands)+1]
		} else {
			s.bands = append(s.bands, band{})
		}
		b := &s.bands[len(s.bands)-1]
		b.placements = placements{s.diagonals[start:end], s.squares[start:end]}
		b.groups, b.firstGroup, b.ends = s.groupOf[start:end], first, b.ends[:0]
		for _, next := range s.starts[first+1 : s.groupOf[end-1]+2] {
			b.ends = append(b.ends, int32(min(max(int(next), start), end)-start))
		}
		b.bitslice(k)
		start = end
	}
	return ctx.Err()
}

func (b *band) bitslice(k kernel) {
	// The extra cache line keeps different diagonals out of each other's cache sets.
	b.stride = roundUp(b.vectors(), sieveStep) + 2
	reuse.Resize(&b.sliced, diagonalBits*b.stride)
	whole := len(b.diagonals) / lanesPerVector
	for v := range whole {
		k.bitslice(b.sliced[v:], b.stride, (*[lanesPerVector]uint64)(b.diagonals[v*lanesPerVector:]))
	}
	if whole < b.vectors() {
		var last [lanesPerVector]uint64
		for i := copy(last[:], b.diagonals[whole*lanesPerVector:]); i < len(last); i++ {
			last[i] = padding
		}
		k.bitslice(b.sliced[whole:], b.stride, &last)
	}
}

// survivors are the placements of a band that avoid some diagonals.
type survivors struct {
	alive   [bandVectors + 1]vector
	ranks   [(bandVectors + 1) * len(vector{})]uint16 // survivors before each word of alive, for the assembly's dense probe
	indices [bandLength + enumerateSlack]uint16
	count   int
}

// find lists the placements of b that avoid the diagonals.
func (s *survivors) find(k kernel, b *band, diagonals uint64) {
	const thinBelow = 12 // survivors in a vector
	vectors := b.vectors()
	k.sieve(s.alive[:roundUp(vectors, sieveStep)], b.sliced, b.stride, diagonals|1<<paddingBit)
	sample := population(&s.alive[0]) + population(&s.alive[vectors/2])
	k.enumerate(s, vectors, sample < 2*thinBelow)
}

// stretch returns the first few bands. It takes about as many as will fit one
// band once a family has narrowed them.
func stretch(bands []band, bandGroups int) []band {
	length := 0
	for i, b := range bands {
		length += len(b.diagonals)
		if i > 0 && (length > stretchLength || b.firstGroup >= bands[0].firstGroup+bandGroups) {
			return bands[:i]
		}
	}
	return bands
}

// narrow fills s with the placements of some bands that avoid the diagonals. It
// sets no starts for the groups before those bands.
func (s *stream) narrow(k kernel, found *survivors, bands []band, diagonals uint64) {
	reuse.Resize(&s.groupOf, len(bands)*bandLength)
	size := 0
	for i := range bands {
		b := &bands[i]
		found.find(k, b, diagonals)
		s.reserve(size+found.count, size)
		kept := found.indices[:found.count]
		masks, squares, groups := s.diagonals[size:][:len(kept)], s.squares[size:][:len(kept)], s.groupOf[size:][:len(kept)]
		for j, from := range kept {
			masks[j], squares[j], groups[j] = b.diagonals[from], b.squares[from], b.groups[from]
		}
		size += len(kept)
	}
	last := &bands[len(bands)-1]
	reuse.Resize(&s.starts, last.firstGroup+len(last.ends)+1)
	for g := bands[0].firstGroup; g < len(s.starts); g++ {
		start, _ := slices.BinarySearch(s.groupOf[:size], uint16(g))
		s.starts[g] = int32(start)
	}
}
