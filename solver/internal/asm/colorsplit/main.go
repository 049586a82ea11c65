// Command colorsplit generates the AVX2 and AVX-512 loops of package colorsplit. The kernel
// interface there states what each loop does; the comments here say how.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

func main() {
	extend()
	bitslice()
	sieve()
	enumerateThick()
	enumerateThin()
	enumerateAVX512()
	for _, s := range []isa{avx2, avx512} {
		tabulate(s)
		probeSparse(s)
		probeDense(s)
	}
	unpack()
	flushAVX2()
	flushAVX512()
	widen()
	transpose()
	dot()
	Generate()
}

// halves loads a vector from two places. Loading only the low half first would
// make avo think the register live throughout, and run out of them.
func halves(low, high Mem) reg.VecVirtual {
	v := YMM()
	VBROADCASTI128(low, v)
	VINSERTI128(U8(1), high, v, v)
	return v
}

func transposeWords(v [8]reg.VecVirtual) [8]reg.VecVirtual {
	return [8]reg.VecVirtual(Transposed(v[:], Plain(VPUNPCKLWD), Plain(VPUNPCKHWD)))
}

// transposedQuarters transposes the 128-bit quarters of four 512-bit registers.
func transposedQuarters(v []reg.VecVirtual) []reg.VecVirtual {
	const even, odd = 0x88, 0xdd
	pick := func(quarters uint8, i int) reg.VecVirtual {
		picked := ZMM()
		VSHUFI64X2(U8(quarters), v[i+1], v[i], picked)
		return picked
	}
	for range 2 {
		v = []reg.VecVirtual{pick(even, 0), pick(even, 2), pick(odd, 0), pick(odd, 2)}
	}
	return v
}
