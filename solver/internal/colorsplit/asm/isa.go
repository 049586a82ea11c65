package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// An isa is what the loops over a block's lanes need from an instruction set.
// One register holds a bit for every lane.
type isa struct {
	name         string
	blockVectors int // 256-bit vectors in a register
	register     func() reg.VecVirtual
	move         func(from, to Op)
	and, or, xor instruction
	andNot       instruction // x &^ y

	// test sets the zero flag if no bit of v is set.
	test func(v reg.VecVirtual)
	// addTwo adds two vectors of bits into a plane and returns the carry. It may change x.
	addTwo func(plane, x, y reg.VecVirtual) reg.VecVirtual
	// exchange swaps the upper fields of a with the lower fields of b.
	exchange func(a, b reg.VecVirtual, shift uint8, lowerFields reg.VecVirtual)
}

var avx2 = isa{
	name: "AVX2", blockVectors: 1, register: YMM, move: VMOVDQU,
	and: VPAND, or: VPOR, xor: VPXOR, andNot: VPANDN,
	test: func(v reg.VecVirtual) { VPTEST(v, v) },
	addTwo: func(plane, x, y reg.VecVirtual) reg.VecVirtual {
		either, both := apply(VPXOR, x, y), apply(VPAND, x, y)
		carry := apply(VPOR, both, apply(VPAND, either, plane))
		VPXOR(either, plane, plane)
		return carry
	},
	exchange: func(a, b reg.VecVirtual, shift uint8, lowerFields reg.VecVirtual) {
		t := apply(VPAND, lowerFields, apply(VPXOR, b, apply(plain(VPSRLQ), U8(shift), a)))
		VPXOR(t, b, b)
		VPXOR(apply(plain(VPSLLQ), U8(shift), t), a, a)
	},
}

// VPTERNLOG computes any function of three bits, given as a truth table. These
// are the tables of its three operands, in the assembler's order, so a Go
// expression of them is the table of that expression. The result overwrites the third.
const first, second, third = 0xaa, 0xcc, 0xf0

var avx512 = isa{
	name: "AVX512", blockVectors: 2, register: ZMM, move: func(from, to Op) { VMOVDQU64(from, to) },
	and: plain(VPANDQ), or: plain(VPORQ), xor: plain(VPXORQ), andNot: plain(VPANDNQ),
	test: func(v reg.VecVirtual) {
		set := K()
		VPTESTMD(v, v, set)
		KORTESTW(set, set)
	},
	addTwo: func(plane, x, y reg.VecVirtual) reg.VecVirtual {
		VPTERNLOGQ(U8(first^second^third), x, y, plane)
		// Two equal bits carry if they are set, and two unequal ones if the sum is now clear.
		VPTERNLOGQ(U8(second&third|(second^third)&^first), plane, y, x)
		return x
	},
	exchange: func(a, b reg.VecVirtual, shift uint8, lowerFields reg.VecVirtual) {
		down, up := apply(plain(VPSRLQ), U8(shift), a), apply(plain(VPSLLQ), U8(shift), b)
		VPTERNLOGQ(U8(third&first|second&^first), lowerFields, up, a)
		VPTERNLOGQ(U8(second&first|third&^first), lowerFields, down, b)
	},
}

func (s isa) bytes() int { return s.blockVectors * vectorBytes }

func (s isa) loaded(from Mem) reg.VecVirtual {
	v := s.register()
	s.move(from, v)
	return v
}

func (s isa) zero() reg.VecVirtual {
	v := s.register()
	s.xor(v, v, v)
	return v
}

// repeated returns a register full of the same 64 bits.
func (s isa) repeated(word uint64) reg.VecVirtual {
	r, v := GP64(), s.register()
	MOVQ(U64(word), r)
	VMOVQ(r, v.AsX())
	VPBROADCASTQ(v.AsX(), v)
	return v
}

// addOne adds one vector of bits into a plane and returns the carry.
func (s isa) addOne(plane, x reg.VecVirtual) reg.VecVirtual {
	carry := apply(s.and, x, plane)
	s.xor(x, plane, plane)
	return carry
}

// alignedStack returns a register that points to room for so many registers.
func (s isa) alignedStack(registers int) reg.GPVirtual {
	address := GP64()
	LEAQ(AllocLocal((registers+1)*s.bytes()).Offset(s.bytes()-1), address)
	ANDQ(I8(-s.bytes()), address)
	return address
}
