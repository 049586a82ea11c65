package planv1

import (
	"math/bits"

	"github.com/queens/queens/solver/internal/unit"
)

// GoldenOrder returns the same units, taken in steps of GoldenStride. Units that
// follow each other then come from all over the plan, so that progress is even
// and the first units are a fair sample.
func GoldenOrder(units unit.Sequence) Strided {
	length := uint64(units.Len())
	return Strided{units, GoldenStride(length), length}
}

// Strided is a sequence in another order.
type Strided struct {
	unit.Sequence
	stride, length uint64
}

func (s Strided) At(i int64) unit.Unit { return s.Sequence.At(s.Place(i)) }

// Place returns the number that unit i has in the original order.
func (s Strided) Place(i int64) int64 {
	high, low := bits.Mul64(uint64(i), s.stride)
	return int64(bits.Rem64(high, low, s.length))
}

// GoldenStride returns a step near n/φ that shares no factor with n, so that n
// such steps visit every residue of n.
func GoldenStride(n uint64) uint64 {
	const inversePhi = 0x9e3779b97f4a7c15 // times 2⁶⁴
	for stride, _ := bits.Mul64(n, inversePhi); ; stride++ {
		a, b := stride, n
		for b != 0 {
			a, b = b, a%b
		}
		if a == 1 {
			return stride
		}
	}
}
