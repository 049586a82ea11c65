package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

// sort picks out the groups of no round, then those of one, and so on.
func sort() {
	Loop("sortAVX512", "func(s *scratch, b *bounds)",
		"fills groupOf with the groups by their rounds, and laneOf with its inverse.")
	scratch, bounds, counting := Argument("s"), Argument("b"), Counting()
	roundUp, most := Repeated(uint32(roundSize-1)), repeatedByte(layout.Constant("mostSorted"))
	var rounds, groups, lanes []reg.VecVirtual
	for v := range batchVectors {
		needed := narrowed(func(quarter int) reg.VecVirtual {
			starts := At(bounds, (4*v+quarter)*vectorBytes)
			return Wide(VPSRLD, U8(Log2(roundSize)), Wide(VPSUBD, starts, Wide(VPADDD, starts.Offset(4), roundUp)))
		})
		rounds, lanes = append(rounds, Wide(VPMINUB, most, needed)), append(lanes, Wide(VMOVDQA64, counting))
		groups = append(groups, Wide(VPADDB, repeatedByte(v*vectorBytes), counting))
	}
	placed, wanted, one := Zeroed(), repeatedByte(0), repeatedByte(1)

	Label("rounds")
	for v := range batchVectors {
		these := Mask(VPCMPEQB, wanted, rounds[v])
		VMOVDQU64(Compressed(VPCOMPRESSB, these, groups[v]), indexed(in(scratch, "groupOf"), placed, 1))
		VPEXPANDB(Wide(VPADDB, Wide(VPBROADCASTB, placed.As32()), counting), these, lanes[v])
		count := Loaded(KMOVQ, these)
		POPCNTQ(count, count)
		ADDQ(count, placed)
	}
	VPADDB(one, wanted, wanted)
	CMPQ(placed, U32(batchGroups))
	JNE(LabelRef("rounds"))

	for v, lane := range lanes {
		VMOVDQU64(lane, in(scratch, "laneOf").Offset(v*vectorBytes))
	}
	Finish()
}

// drain puts each sum back in the order of the groups.
func drain() {
	Loop("drainAVX512", "func(s *scratch, cells *Cells, outlets *outlet, count, vectors int)",
		"adds a leaf's sums to the cells of the groups of the first vectors, and clears them.",
		"It sets largest to each lane's largest sum.")
	scratch, cells, outlet, count := Argument("s"), Argument("cells"), Argument("outlets"), Argument("count")
	zero, lowBytes, largest := repeatedByte(0), Repeated(0x00ff00ff), make([]reg.VecVirtual, batchVectors)
	for v := range largest {
		largest[v] = Wide(VMOVDQA64, zero)
	}
	Comment("The first 32 groups of a vector go to the even bytes, and the others to the odd.")
	interleave := Wide(VMOVDQU64, Table("interleave", 64, 1, func(i int) int { return i%2*32 + i/2 }))

	Dispatch(Argument("vectors"), 1, batchVectors, func(vectors int, label func(string) string) {
		lanes, upper := make([]reg.VecVirtual, vectors), make([]reg.OpmaskVirtual, vectors)
		for v := range lanes {
			lanes[v], upper[v] = Wide(VPERMB, in(scratch, "laneOf").Offset(v*vectorBytes), interleave), K()
			VPMOVB2M(lanes[v], upper[v])
		}
		Label(label("outlet"))
		sum, row := Loaded(MOVWQZX, At(outlet, layout.Offset("outlet", "sum"))), Loaded(MOVWQZX, At(outlet, layout.Offset("outlet", "set")))
		SHLQ(U8(Log2(layout.SizeOf("Cells"))), row)
		sorted := make([]reg.VecVirtual, batchVectors)
		for v := range sorted {
			bytes := indexed(in(scratch, "sums").Offset(v*strideOf("sums", batchVectors)), sum, vectorBytes/layout.Constant("sumStep"))
			sorted[v] = Wide(VMOVDQU64, bytes)
			VMOVDQU64(zero, bytes)
			VPMAXUB(sorted[v], largest[v], largest[v])
		}
		for v, lane := range lanes {
			Comment("The first permutation leaves the other lanes their index, for the second.")
			bytes, lower := Wide(VMOVDQA64, lane), K()
			VPERMI2B(sorted[3], sorted[2], upper[v], bytes)
			KNOTQ(upper[v], lower)
			VPERMI2B(sorted[1], sorted[0], lower, bytes)
			for half, words := range [...]reg.VecVirtual{Wide(VPANDQ, bytes, lowBytes), Wide(VPSRLW, U8(8), bytes)} {
				target := Element(cells, row, 1).Offset((2*v + half) * vectorBytes)
				VMOVDQU64(Wide(VPADDUSW, target, words), target)
			}
		}
		ADDQ(U8(layout.SizeOf("outlet")), outlet)
		DECQ(count)
		JNZ(LabelRef(label("outlet")))
		for v, bytes := range largest {
			VMOVDQU64(bytes, in(scratch, "largest").Offset(v*vectorBytes))
		}
		Finish()
	})
}
