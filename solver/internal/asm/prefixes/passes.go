package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

// A quarter of a vector holds two rounds of one group, and then one round of this many.
const quarterBytes = 16

// slice turns bytes that stand for survivors into bytes that stand for groups. It gathers 16
// survivors of a lane into each quarter of a vector, transposes the bits of each 8, and then
// the bytes of 16 such vectors.
func slice() {
	Loop("sliceAVX512", "func(args sliceArgs)",
		"fills the slices of a pass, and the survivors that each lane has left.",
		"A lane that has too few gets some of other groups, which complete leaves out.")
	scratch, planes, doubled := Arg("scratch"), Arg("tail"), Arg("rounds")
	locate(scratch)
	ADDQ(planes, planes)
	INCQ(doubled)
	SHRQ(U8(1), doubled)
	Dispatch(doubled, 1, maxRounds/2, func(doubled int, label func(string) string) {
		gather(scratch, planes, doubled, label)
		JMP(LabelRef("transpose"))
	})
	Label("transpose")
	transpose(scratch, planes, doubled)
	Finish()
}

// locate finds the survivors of each lane. The lanes of one group take neighbouring ones.
func locate(scratch reg.GPVirtual) {
	bounds, groups, skipped, perLane, lane := Arg("bounds"), Arg("groups"), Arg("skipped"), Arg("rounds"), Zeroed()
	SHLQ(U8(Log2(roundSize)), perLane)
	atOnce := layout.Constant("wideLanes")
	loop := func(name string, lanesOfAGroup int) {
		Label(name)
		for i := range atOnce / lanesOfAGroup {
			g := Loaded(MOVBQZX, At(groups, i))
			start, end := Loaded(MOVLQZX, Element(bounds, g, 4)), Loaded(MOVLQZX, Element(bounds, g, 4).Offset(4))
			for j, step := 0, skipped; j < lanesOfAGroup; j, step = j+1, perLane {
				ADDQ(step, start)
				CMPQ(start, end)
				CMOVQGT(end, start)
				left := Loaded(MOVQ, end)
				SUBQ(start, left)
				MOVL(start.As32(), indexed(in(scratch, "starts"), lane, 4).Offset(4*(i+j)))
				MOVL(left.As32(), indexed(in(scratch, "left"), lane, 4).Offset(4*(i+j)))
			}
		}
		ADDQ(U8(atOnce/lanesOfAGroup), groups)
		ADDQ(U8(atOnce), lane)
		CMPQ(lane, U8(vectorBytes))
		JNE(LabelRef(name))
	}
	CMPQ(Arg("lanesOfAGroup"), U8(1))
	JNE(LabelRef("wide"))
	loop("narrow", 1)
	JMP(LabelRef("located"))
	loop("wide", atOnce)
	Label("located")
}

func gatheredStride() int { return strideOf("gathered", 2*layout.Constant("MaxTail")) }

func gather(scratch, planes reg.GPVirtual, doubled int, label func(string) string) {
	identity := Wide(VPBROADCASTQ, Data("identity", []uint64{0x8040201008040201}))
	stride, lane := Arg("stride"), Zeroed()
	Label(label("lanes"))
	var starts [4]reg.GPVirtual
	for q := range starts {
		starts[q] = Loaded(MOVLQZX, indexed(in(scratch, "starts"), lane, 4).Offset(4*quarterBytes*q))
	}
	plane, out, left := Arg("planes"), GP64(), Loaded(MOVQ, planes)
	IMUL3Q(U8(vectorBytes), lane, out)
	LEAQ(indexed(in(scratch, "gathered"), out, 1), out)
	Label(label("plane"))
	for d := range doubled {
		v := Wide(VBROADCASTI32X4, Element(plane, starts[0], 1).Offset(d*quarterBytes))
		for q := 1; q < len(starts); q++ {
			VINSERTI32X4(U8(q), Element(plane, starts[q], 1).Offset(d*quarterBytes), v, v)
		}
		VMOVDQU64(Wide(VGF2P8AFFINEQB, U8(0), v, identity), At(out, d*quarterBytes*vectorBytes))
	}
	ADDQ(stride, plane)
	ADDQ(U32(gatheredStride()), out)
	DECQ(left)
	JNZ(LabelRef(label("plane")))
	INCQ(lane)
	CMPQ(lane, U8(quarterBytes))
	JNE(LabelRef(label("lanes")))
}

func transpose(scratch, planes, doubled reg.GPVirtual) {
	gathered, slices := Loaded(LEAQ, in(scratch, "gathered")), Loaded(LEAQ, in(scratch, "slices"))
	round := strideOf("slices", maxRounds)
	Label("plane")
	from, to, left := Loaded(MOVQ, gathered), Loaded(MOVQ, slices), Loaded(MOVQ, doubled)
	Label("twoRounds")
	bytes := make([]reg.VecVirtual, quarterBytes)
	for i := range bytes {
		bytes[i] = Wide(VMOVDQU64, At(from, i*vectorBytes))
	}
	for i, v := range Transposed(bytes, Plain(VPUNPCKLBW), Plain(VPUNPCKHBW)) {
		VMOVDQU64(v, At(to, i/roundSize*round+i%roundSize*vectorBytes))
	}
	ADDQ(U32(quarterBytes*vectorBytes), from)
	ADDQ(U32(2*round), to)
	DECQ(left)
	JNZ(LabelRef("twoRounds"))
	ADDQ(U32(gatheredStride()), gathered)
	ADDQ(U32(8*vectorBytes), slices)
	DECQ(planes)
	JNZ(LabelRef("plane"))
}
