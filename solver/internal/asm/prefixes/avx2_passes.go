package main

import (
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

var (
	narrowLanes     = layout.Constant("narrowLanes")
	narrowRoundSize = layout.Constant("narrowRoundSize")
	narrowRounds    = layout.Constant("narrowRounds")
)

// A quad is four lanes in each half of a vector. It is gathered with a dword for each of a round's survivors.
const quads = 4

// gatheredAt returns where a quad of a round lies in what is gathered of a plane.
func gatheredAt(round, quad int) int { return (round*quads + quad) * narrowLanes }

// sliceAVX2 transposes in three steps: the bytes of each quad, the dwords of the quads, and the bits of four survivors.
func sliceAVX2() {
	Loop("sliceAVX2", "func(args sliceArgs)",
		"fills the slices of a pass whose lanes have their starts. It reads up to 48 survivors from each.",
		"Only the low half of each byte counts.")
	scratch, loads := Arg("scratch"), Arg("rounds")
	perLoad := quarterBytes / narrowRoundSize
	ADDQ(U8(perLoad-1), loads)
	SHRQ(U8(Log2(perLoad)), loads)
	Dispatch(loads, 1, narrowRounds/perLoad, func(loads int, label func(string) string) {
		for quad := range quads {
			gatherQuad(scratch, quad, loads, label(string(rune('a'+quad))+"Plane"))
		}
		JMP(LabelRef("transpose"))
	})
	Label("transpose")
	transposeQuads(scratch)
	Finish()
}

func planesOfTail() reg.GPVirtual {
	planes := Arg("tail")
	ADDQ(planes, planes)
	return planes
}

func gatherQuad(scratch reg.GPVirtual, quad, loads int, label string) {
	var starts [4][2]reg.GPVirtual
	for lane := range starts {
		for half := range 2 {
			starts[lane][half] = Loaded(MOVLQZX, in(scratch, "starts").Offset(4*(half*quarterBytes+4*quad+lane)))
		}
	}
	plane, left, out := Arg("planes"), planesOfTail(), Loaded(LEAQ, in(scratch, "gathered"))
	Label(label)
	for load := range loads {
		var lanes []reg.VecVirtual
		for _, start := range starts {
			v := Narrow(VBROADCASTI128, Element(plane, start[0], 1).Offset(load*quarterBytes))
			VINSERTI128(U8(1), Element(plane, start[1], 1).Offset(load*quarterBytes), v, v)
			lanes = append(lanes, v)
		}
		for round, v := range Transposed(lanes, Plain(VPUNPCKLBW), Plain(VPUNPCKHBW)) {
			VMOVDQU(v, At(out, gatheredAt(load*len(lanes)+round, quad)))
		}
	}
	ADDQ(AddressOf(Param("args").Field("stride")), plane)
	ADDQ(U32(gatheredAt(narrowRounds, 0)), out)
	DECQ(left)
	JNZ(LabelRef(label))
}

func transposeQuads(scratch reg.GPVirtual) {
	gathered, slices, planes := Loaded(LEAQ, in(scratch, "gathered")), Loaded(LEAQ, in(scratch, "slices")), planesOfTail()
	odd, pairs := NarrowBytes("evenBits", 0x55), NarrowBytes("lowPairs", 0x33)
	// exchange gives the high bits of x under a mask to y, for its low bits.
	exchange := func(x, y reg.VecVirtual, shift int, mask reg.VecVirtual) {
		differing := Apply(VPAND, mask, Apply(VPXOR, y, Apply(Plain(VPSRLW), U8(shift), x)))
		VPXOR(differing, y, y)
		VPXOR(Apply(Plain(VPSLLW), U8(shift), differing), x, x)
	}
	Label("plane")
	from, to, left, step := Loaded(MOVQ, gathered), Loaded(MOVQ, slices), Arg("rounds"), Loaded(MOVQ, U32(narrowLanes))
	Label("round")
	var bytes []reg.VecVirtual
	for quad := range quads {
		bytes = append(bytes, Narrow(VMOVDQU, At(from, gatheredAt(0, quad))))
	}
	bytes = Transposed(bytes, Plain(VPUNPCKLDQ), Plain(VPUNPCKHDQ))
	exchange(bytes[0], bytes[1], 1, odd)
	exchange(bytes[2], bytes[3], 1, odd)
	exchange(bytes[0], bytes[2], 2, pairs)
	exchange(bytes[1], bytes[3], 2, pairs)
	for square, v := range bytes {
		VMOVDQU(v, At(to, square*vectorBytes))
		VMOVDQU(Apply(Plain(VPSRLW), U8(4), v), At(to, (square+4)*vectorBytes))
	}
	ADDQ(U32(gatheredAt(1, 0)), from)
	Comment("The two steps take turns.")
	ADDQ(step, to)
	XORQ(U32(narrowLanes^(strideOf("slices", maxRounds)-narrowLanes)), step)
	DECQ(left)
	JNZ(LabelRef("round"))
	ADDQ(U32(gatheredAt(narrowRounds, 0)), gathered)
	ADDQ(U32(8*vectorBytes), slices)
	DECQ(planes)
	JNZ(LabelRef("plane"))
}

// narrowPass counts bits by a shuffle, which is why its rounds have four survivors.
func narrowPass() pass {
	return pass{
		set: BothSets()[0], name: "completeAVX2", rounds: narrowRounds, add: VPADDB,
		live: func(scratch reg.Register, rounds int) (live []reg.VecVirtual) {
			left, round := Narrow(VMOVDQU, in(scratch, "few")), NarrowBytes("round", narrowRoundSize)
			lowest := Narrow(VBROADCASTI128, Table("lowestBits", 16, 1, func(count int) int { return 1<<count - 1 }))
			for range rounds {
				live = append(live, Apply(Plain(VPSHUFB), Apply(Plain(VPMINUB), round, left), lowest))
				VPSUBUSB(round, left, left)
			}
			return live
		},
		counter: func() func(v reg.VecVirtual) {
			counts := Narrow(VBROADCASTI128, Table("bitCounts", 16, 1, func(i int) int { return bits.OnesCount(uint(i)) }))
			return func(v reg.VecVirtual) { VPSHUFB(v, counts, v) }
		},
	}
}

// drainAVX2 has no permutation across a vector. So each 16 sums are shuffled once for each vector of groups.
func drainAVX2() {
	Loop("drainAVX2", "func(s *scratch, cells *Cells, outlets *outlet, count, vectors, empty int)",
		"adds a leaf's sums to the cells of the groups of the first narrow vectors, and clears them.",
		"It skips so many whole vectors of lanes, and raises largest to the largest sum of each other lane.")
	scratch, cells, outlet, count := Argument("s"), Argument("cells"), Argument("outlets"), Argument("count")
	const chunks = 4 // of 16 lanes in a whole vector
	zero, sumsStride := NarrowBytes("zero", 0), strideOf("sums", batchVectors)

	Dispatch(Argument("vectors"), 1, batchGroups/narrowLanes, func(vectors int, label func(string) string) {
		shuffle := func(base reg.Register, chunk, v int) Mem { return At(base, (chunk*vectors+v)*narrowLanes) }
		Comment("A shuffle has the top bit set for the groups whose lanes are in other chunks. Its order is that which widening undoes.")
		next, chunk, outside := Loaded(LEAQ, in(scratch, "gathered")), Narrow(VMOVDQU, zero), NarrowBytes("outside", 0x70)
		left := Loaded(MOVQ, U32(batchVectors*chunks))
		Label(label("shuffles"))
		for v := range vectors {
			lanes := YMM()
			VPERMQ(U8(0b11011000), in(scratch, "laneOf").Offset(v*narrowLanes), lanes)
			VMOVDQU(Apply(Plain(VPADDUSB), outside, Apply(VPXOR, chunk, lanes)), shuffle(next, 0, v))
		}
		VPADDB(NarrowBytes("chunk", quarterBytes), chunk, chunk)
		ADDQ(U32(vectors*narrowLanes), next)
		DECQ(left)
		JNZ(LabelRef(label("shuffles")))
		first, firstShuffle, firstSum := Argument("empty"), GP64(), GP64()
		IMUL3Q(U32(chunks*vectors*narrowLanes), first, firstShuffle)
		LEAQ(indexed(in(scratch, "gathered"), firstShuffle, 1), firstShuffle)
		IMUL3Q(U32(sumsStride), first, firstSum)
		LEAQ(indexed(in(scratch, "sums"), firstSum, 1), firstSum)
		SHLQ(U8(Log2(vectorBytes)), first)

		Label(label("outlet"))
		sums, row := Loaded(MOVWQZX, At(outlet, layout.Offset("outlet", "sum"))), Loaded(MOVWQZX, At(outlet, layout.Offset("outlet", "set")))
		LEAQ(Element(firstSum, sums, uint8(vectorBytes/layout.Constant("sumStep"))), sums)
		SHLQ(U8(Log2(layout.SizeOf("Cells"))), row)
		shuffles, lane, groups := Loaded(MOVQ, firstShuffle), Loaded(MOVQ, first), make([]reg.VecVirtual, vectors)
		for v := range groups {
			groups[v] = Narrow(VMOVDQU, zero)
		}
		Label(label("lanes"))
		for chunk := range chunks {
			bytes := Narrow(VBROADCASTI128, At(sums, chunk*quarterBytes))
			for v, found := range groups {
				VPOR(Apply(Plain(VPSHUFB), shuffle(shuffles, chunk, v), bytes), found, found)
			}
		}
		for offset := 0; offset < vectorBytes; offset += narrowLanes {
			largest := indexed(in(scratch, "largest"), lane, 1).Offset(offset)
			VMOVDQU(Apply(Plain(VPMAXUB), largest, Narrow(VMOVDQU, At(sums, offset))), largest)
			VMOVDQU(zero, At(sums, offset))
		}
		ADDQ(U32(sumsStride), sums)
		ADDQ(U32(chunks*vectors*narrowLanes), shuffles)
		ADDQ(U8(vectorBytes), lane)
		CMPQ(lane, U32(batchGroups))
		JNE(LabelRef(label("lanes")))

		for v, bytes := range groups {
			for half, widen := range [...]Operation{Plain(VPUNPCKLBW), Plain(VPUNPCKHBW)} {
				target := Element(cells, row, 1).Offset((2*v + half) * narrowLanes)
				VMOVDQU(Apply(Plain(VPADDUSW), target, Apply(widen, zero, bytes)), target)
			}
		}
		ADDQ(U8(layout.SizeOf("outlet")), outlet)
		DECQ(count)
		JNZ(LabelRef(label("outlet")))
		Finish()
	})
}
