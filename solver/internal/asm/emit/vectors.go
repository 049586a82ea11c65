package emit

import (
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// VPTERNLOG computes any function of three bits, given as a truth table. These
// are the tables of its three operands, in the assembler's order, so a Go
// expression of them is the table of that expression. The result overwrites the third.
const First, Second, Third = 0xaa, 0xcc, 0xf0

// An Operation is an instruction with two operands and a result, in the assembler's order.
type Operation = func(x, y, result Op)

// Apply returns a new register, as wide as y, that holds an instruction's result.
func Apply(do Operation, x Op, y reg.VecVirtual) reg.VecVirtual {
	v := YMM()
	if y.Size() > v.Size() {
		v = ZMM()
	}
	do(x, y, v)
	return v
}

// Plain adapts an instruction that takes an optional AVX-512 mask to one that takes none.
func Plain(masked func(...Op)) Operation {
	return func(x, y, result Op) { masked(x, y, result) }
}

// Wide returns a new 512-bit register that holds an instruction's result.
func Wide(do func(...Op), operands ...Op) reg.VecVirtual {
	v := ZMM()
	do(append(operands, v)...)
	return v
}

// Narrow returns a new 256-bit register that holds what an instruction with one operand gives.
func Narrow(do func(from, to Op), from Op) reg.VecVirtual {
	v := YMM()
	do(from, v)
	return v
}

// NarrowBytes returns a 256-bit register full of the same byte.
func NarrowBytes(name string, b int) reg.VecVirtual {
	return Narrow(VMOVDQU, Table(name, 32, 1, func(int) int { return b }))
}

// NthBit returns the position of a set bit, counting from 0, or 0 if there are too few.
func NthBit(set uint8, n int) int {
	for range n {
		set &= set - 1
	}
	return bits.TrailingZeros8(set) % 8
}

// Mask returns a new mask register that holds an instruction's result.
func Mask(do func(...Op), operands ...Op) reg.OpmaskVirtual {
	k := K()
	do(append(operands, k)...)
	return k
}

// Repeated returns a 512-bit register full of the same 32 bits.
func Repeated(dword uint32) reg.VecVirtual {
	r := GP32()
	MOVL(U32(dword), r)
	return Wide(VPBROADCASTD, r)
}

// Counting returns a 512-bit register whose bytes are 0 to 63.
func Counting() reg.VecVirtual {
	return Wide(VMOVDQU64, Table("counting", 64, 1, func(i int) int { return i }))
}

// Transposed transposes the square that fills each 128 bits of some registers,
// given the instructions that interleave its elements.
func Transposed(v []reg.VecVirtual, low, high Operation) []reg.VecVirtual {
	half := len(v) / 2
	for range bits.Len(uint(half)) {
		var next []reg.VecVirtual
		for i, x := range v[:half] {
			upper := Apply(high, v[i+half], x)
			low(v[i+half], x, x)
			next = append(next, x, upper)
		}
		v = next
	}
	return v
}
