package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

// An isa is what the loops over a block's lanes need from an instruction set.
// One register holds a bit for every lane.
type isa struct {
	name         string
	blockVectors int // 256-bit vectors in a register
	register     func() reg.VecVirtual
	move         func(from, to Op)
	and, or, xor Operation
	andNot       Operation // x &^ y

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
		either, both := Apply(VPXOR, x, y), Apply(VPAND, x, y)
		carry := Apply(VPOR, both, Apply(VPAND, either, plane))
		VPXOR(either, plane, plane)
		return carry
	},
	exchange: func(a, b reg.VecVirtual, shift uint8, lowerFields reg.VecVirtual) {
		t := Apply(VPAND, lowerFields, Apply(VPXOR, b, Apply(Plain(VPSRLQ), U8(shift), a)))
		VPXOR(t, b, b)
		VPXOR(Apply(Plain(VPSLLQ), U8(shift), t), a, a)
	},
}

var avx512 = isa{
	name: "AVX512", blockVectors: 2, register: ZMM, move: func(from, to Op) { VMOVDQU64(from, to) },
	and: Plain(VPANDQ), or: Plain(VPORQ), xor: Plain(VPXORQ), andNot: Plain(VPANDNQ),
	test: func(v reg.VecVirtual) {
		set := K()
		VPTESTMD(v, v, set)
		KORTESTW(set, set)
	},
	addTwo: func(plane, x, y reg.VecVirtual) reg.VecVirtual {
		VPTERNLOGQ(U8(First^Second^Third), x, y, plane)
		// Two equal bits carry if they are set, and two unequal ones if the sum is now clear.
		VPTERNLOGQ(U8(Second&Third|(Second^Third)&^First), plane, y, x)
		return x
	},
	exchange: func(a, b reg.VecVirtual, shift uint8, lowerFields reg.VecVirtual) {
		down, up := Apply(Plain(VPSRLQ), U8(shift), a), Apply(Plain(VPSLLQ), U8(shift), b)
		VPTERNLOGQ(U8(Third&First|Second&^First), lowerFields, up, a)
		VPTERNLOGQ(U8(Second&First|Third&^First), lowerFields, down, b)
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
	carry := Apply(s.and, x, plane)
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
