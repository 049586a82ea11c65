package prefixes

import (
	"github.com/queens/queens/solver/internal/reuse"
)

// A list is the survivors of a node. It has two planes for each row after the node's
// prefix: one for the squares 0 to 7, and one for the rest.
type list struct {
	planes       []uint8
	rows, stride int
	bounds       bounds
}

func (l *list) size() int { return int(l.bounds[BatchGroups]) }

func (l *list) groupSize(g uint8) int { return int(l.bounds[int(g)+1] - l.bounds[g]) }

func (l *list) setBounds(starts []int32) {
	for g := range l.bounds {
		l.bounds[g] = uint32(starts[min(g, len(starts)-1)] - starts[0])
	}
}

// resize makes room for so many survivors. The loops may touch two vectors past the last
// of them. The stride is five cache lines past a page, to keep the planes in different cache sets.
func (l *list) resize(rows, survivors int) {
	const page = 4096
	l.rows, l.stride = rows, (survivors+page-1)/page*page+5*vectorBytes
	reuse.Resize(&l.planes, 2*rows*l.stride)
}

// allowed returns the squares that survivor i allows in one of the list's rows.
func (l *list) allowed(row, i int) uint16 {
	return uint16(l.planes[2*row*l.stride+i]) | uint16(l.planes[(2*row+1)*l.stride+i])<<8
}

func (l *list) setAllowed(row, i int, squares uint16) {
	l.planes[2*row*l.stride+i], l.planes[(2*row+1)*l.stride+i] = uint8(squares), uint8(squares>>8)
}
