// Command asm generates the AVX2 loops of package colorsplit. The kernel
// interface there states what each loop does; the comments here say how.
package main

import (
	"strings"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Sizes that package colorsplit lays its data out with.
const (
	vectorBytes = 32
	runBytes    = 4 * vectorBytes
	tableBytes  = 256 * vectorBytes
	maxWidth    = 15
	maxPairs    = 4
)

func main() {
	ConstraintExpr("amd64,!purego")
	extend()
	bitslice()
	sieve()
	enumerateThick()
	enumerateThin()
	tabulate()
	probeSparse()
	probeDense()
	unpack()
	flush()
	widen()
	transpose()
	dot()
	Generate()
}

// function starts a loop. In its signature, *vector points to 256 bits.
func function(name, signature string) {
	TEXT(name, NOSPLIT, strings.ReplaceAll(signature, "*vector", "*[4]uint64"))
	Pragma("noescape")
}

func argument(name string) reg.GPVirtual {
	r := GP64()
	Load(Param(name), r)
	return r
}

func zeroed() reg.GPVirtual {
	r := GP64()
	XORL(r.As32(), r.As32())
	return r
}

func zeroVector() reg.VecVirtual {
	v := YMM()
	VPXOR(v, v, v)
	return v
}

func loaded(from Mem) reg.VecVirtual {
	v := YMM()
	VMOVDQU(from, v)
	return v
}

// repeated returns a vector with the same 64 bits in each quarter.
func repeated(word uint64) reg.VecVirtual {
	r, v := GP64(), YMM()
	MOVQ(U64(word), r)
	VMOVQ(r, v.AsX())
	VPBROADCASTQ(v.AsX(), v)
	return v
}

// apply returns a new register that holds a three-operand instruction's result.
// Operands are in the assembler's order.
func apply(instruction func(Op, Op, Op), x, y Op) reg.VecVirtual {
	v := YMM()
	instruction(x, y, v)
	return v
}

// plain drops the optional mask operand of an instruction that AVX-512 has too.
func plain(instruction func(...Op)) func(Op, Op, Op) {
	return func(x, y, result Op) { instruction(x, y, result) }
}

func at(base reg.Register, offset int) Mem { return Mem{Base: base, Disp: offset} }

func element(base, index reg.Register, size uint8) Mem {
	return Mem{Base: base, Index: index, Scale: size}
}

// constants declares read-only words and returns a register that points to them.
func constants(name string, words []uint64) reg.GPVirtual {
	data := GLOBL(name, RODATA|NOPTR)
	for i, word := range words {
		DATA(8*i, U64(word))
	}
	address := GP64()
	LEAQ(data, address)
	return address
}

// alignedStack returns a register that points to room for so many vectors.
func alignedStack(vectors int) reg.GPVirtual {
	address := GP64()
	LEAQ(AllocLocal((vectors+1)*vectorBytes).Offset(vectorBytes-1), address)
	ANDQ(I8(-vectorBytes), address)
	return address
}

// halves loads a vector from two places. Loading only the low half first would
// make avo think the register live throughout, and run out of them.
func halves(low, high Mem) reg.VecVirtual {
	v := YMM()
	VBROADCASTI128(low, v)
	VINSERTI128(U8(1), high, v, v)
	return v
}

// transposeWords transposes the 8×8 square of 16-bit words in each half of eight vectors.
func transposeWords(v [8]reg.VecVirtual) [8]reg.VecVirtual {
	spare := YMM()
	for range 3 {
		var next [8]reg.VecVirtual
		for i := range 4 {
			VPUNPCKHWD(v[i+4], v[i], spare)
			VPUNPCKLWD(v[i+4], v[i], v[i])
			next[2*i], next[2*i+1], spare = v[i], spare, v[i+4]
		}
		v = next
	}
	return v
}

func finish(results ...reg.Register) {
	for i, result := range results {
		Store(result, ReturnIndex(i))
	}
	VZEROUPPER()
	RET()
}
