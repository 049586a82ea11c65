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

// complete keeps a head's vectors in registers while it goes through the head's pairs.
func complete(name string, wide bool) {
	Loop(name, "func(args completeArgs)",
		"adds to the sums of one vector what a pass gives. They saturate.")
	count, add := VPOPCNTB, VPADDB
	if wide {
		count, add = VPOPCNTD, VPADDD
	}
	scratch := Arg("scratch")
	sliceOf := func(square reg.Register, r int) Mem {
		return indexed(in(scratch, "slices").Offset(r*strideOf("slices", maxRounds)), square, 1)
	}
	pairAt := func(pair reg.Register, r int) Mem {
		return indexed(in(scratch, "pairs").Offset(r*strideOf("pairs", maxRounds)), pair, 1)
	}
	Dispatch(Arg("rounds"), 1, maxRounds, func(rounds int, label func(string) string) {
		live := liveBits(scratch, rounds)
		pair, pairs, place := Arg("pairs"), Arg("pairCount"), Zeroed()
		Label(label("pair"))
		first, second := Loaded(MOVWQZX, At(pair, 0)), Loaded(MOVWQZX, At(pair, 2))
		for r := range rounds {
			both := Wide(VMOVDQU64, sliceOf(first, r))
			VPTERNLOGQ(U8(First&Second&Third), sliceOf(second, r), live[r], both)
			VMOVDQU64(both, pairAt(place, r))
		}
		ADDQ(U8(layout.SizeOf("pair")), pair)
		ADDQ(U8(vectorBytes), place)
		DECQ(pairs)
		JNZ(LabelRef(label("pair")))

		head, heads, completion, sums := Arg("heads"), Arg("headCount"), Arg("completions"), Arg("sums")
		Label(label("head"))
		squares := [...]reg.GPVirtual{Loaded(MOVWQZX, At(head, 0)), Loaded(MOVWQZX, At(head, 2)), Loaded(MOVWQZX, At(head, 4))}
		end, allowing := Loaded(MOVWQZX, At(head, layout.Offset("head", "completions"))), make([]reg.VecVirtual, rounds)
		LEAQ(Element(completion, end, uint8(layout.SizeOf("completion"))), end)
		for r := range allowing {
			allowing[r] = Wide(VPANDQ, sliceOf(squares[0], r), Wide(VMOVDQU64, sliceOf(squares[1], r)))
		}
		CMPQ(squares[1], squares[2])
		JEQ(LabelRef(label("completion")))
		for r, v := range allowing {
			VPANDQ(sliceOf(squares[2], r), v, v)
		}

		Label(label("completion"))
		place = Loaded(MOVWQZX, At(completion, layout.Offset("completion", "pair")))
		sum := Element(sums, Loaded(MOVWQZX, At(completion, layout.Offset("completion", "sum"))), uint8(vectorBytes/layout.Constant("sumStep")))
		var counts []reg.VecVirtual
		for r, v := range allowing {
			fitting := Wide(VPANDQ, pairAt(place, r), v)
			count(fitting, fitting)
			counts = append(counts, fitting)
		}
		for len(counts) > 1 {
			counts = append(counts[2:], Wide(add, counts[0], counts[1]))
		}
		total := reg.Register(counts[0])
		if wide {
			total = XMM()
			VPMOVUSDB(counts[0], total)
		}
		VPADDUSB(sum, total, total)
		VMOVDQU64(total, sum)
		ADDQ(U8(layout.SizeOf("completion")), completion)
		CMPQ(completion, end)
		JNE(LabelRef(label("completion")))

		ADDQ(U8(layout.SizeOf("head")), head)
		DECQ(heads)
		JNZ(LabelRef(label("head")))
		Finish()
	})
}

// liveBits returns, for each round, the bits that stand for a lane's own survivors. The first is the highest.
func liveBits(scratch reg.Register, rounds int) (live []reg.VecVirtual) {
	left := narrowed(func(quarter int) reg.VecVirtual {
		return Wide(VMOVDQU32, in(scratch, "left").Offset(quarter*vectorBytes))
	})
	highest := Wide(VBROADCASTI32X4, Table("highestBits", 16, 1, func(count int) int { return 0xff00 >> count }))
	round := repeatedByte(roundSize)
	for range rounds {
		live = append(live, Wide(VPSHUFB, Wide(VPMINUB, round, left), highest))
		left = Wide(VPSUBUSB, round, left)
	}
	return live
}
