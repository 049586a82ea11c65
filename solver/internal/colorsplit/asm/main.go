// Command asm generates the AVX2 and AVX-512 loops of package colorsplit. The kernel
// interface there states what each loop does; the comments here say how.
package main

import (
	"log"
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func main() {
	Package(layoutFile)
	ConstraintExpr("amd64,!purego")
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

// function starts a loop. Its signature may use the types of the layout file.
// The lines of doc complete a sentence that starts with its name.
func function(name, signature string, doc ...string) {
	TEXT(name, NOSPLIT, signature)
	doc[0] = name + " " + doc[0]
	Doc(doc...)
	Pragma("noescape")
}

// argument loads a parameter, or a field within it, into a new register.
func argument(name string, fields ...string) reg.GPVirtual {
	component, r := Param(name), GP64()
	for _, field := range fields {
		component = component.Field(field)
	}
	Load(component, r)
	return r
}

// arg loads a field of the struct that a loop with many arguments takes.
func arg(fields ...string) reg.GPVirtual { return argument("args", fields...) }

// addressOf returns the memory operand of a field.
func addressOf(field gotypes.Component) Mem {
	resolved, err := field.Resolve()
	if err != nil {
		log.Fatal(err)
	}
	return resolved.Addr
}

func zeroed() reg.GPVirtual {
	r := GP64()
	XORL(r.As32(), r.As32())
	return r
}

// An instruction has two operands and a result, in the assembler's order.
type instruction = func(x, y, result Op)

// apply returns a new register, as wide as y, that holds an instruction's result.
func apply(do instruction, x Op, y reg.VecVirtual) reg.VecVirtual {
	v := YMM()
	if int(y.Size()) > vectorBytes {
		v = ZMM()
	}
	do(x, y, v)
	return v
}

// plain adapts an instruction that takes an optional AVX-512 mask to one that takes none.
func plain(masked func(...Op)) instruction {
	return func(x, y, result Op) { masked(x, y, result) }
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

// halves loads a vector from two places. Loading only the low half first would
// make avo think the register live throughout, and run out of them.
func halves(low, high Mem) reg.VecVirtual {
	v := YMM()
	VBROADCASTI128(low, v)
	VINSERTI128(U8(1), high, v, v)
	return v
}

// transposed transposes the square that fills each 128 bits of some registers,
// given the instructions that interleave its elements.
func transposed(v []reg.VecVirtual, low, high instruction) []reg.VecVirtual {
	half := len(v) / 2
	for range bits.Len(uint(half)) {
		var next []reg.VecVirtual
		for i, x := range v[:half] {
			upper := apply(high, v[i+half], x)
			low(v[i+half], x, x)
			next = append(next, x, upper)
		}
		v = next
	}
	return v
}

func transposeWords(v [8]reg.VecVirtual) [8]reg.VecVirtual {
	return [8]reg.VecVirtual(transposed(v[:], plain(VPUNPCKLWD), plain(VPUNPCKHWD)))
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

func finish(results ...reg.Register) {
	for i, result := range results {
		Store(result, ReturnIndex(i))
	}
	VZEROUPPER()
	RET()
}
