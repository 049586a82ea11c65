package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

// spread takes a row at a time, and eight placements at a time.
func spread() {
	Loop("spreadAVX512", "func(args spreadArgs)",
		"implements loops.spread. It reads no placement past the last.")
	plane, stride, diagonals, placements := Arg("plane"), Arg("stride"), Arg("diagonals"), Arg("placements")
	row, rows, all := Arg("rows"), Arg("rowCount"), Loaded(MOVQ, U32(0xff))
	byPlane := Wide(VMOVDQU64, Table("byPlane", 64, 1, func(i int) int { return i%8*8 + i/8 }))

	Label("row")
	sum := Wide(VPBROADCASTQ, At(row, layout.Offset("Row", "Sum")))
	difference := Wide(VPBROADCASTQ, At(row, layout.Offset("Row", "Difference")))
	next, left, upper := Zeroed(), Loaded(MOVQ, placements), Loaded(LEAQ, Element(plane, stride, 1))
	Label("eight")
	wanted, present := Loaded(MOVQ, U32(8)), K()
	CMPQ(left, wanted)
	CMOVQLT(left, wanted)
	BZHIQ(wanted, all, wanted)
	KMOVB(wanted.As32(), present)
	used := ZMM()
	VMOVDQU64_Z(Element(diagonals, next, 8), present, used)
	allowed := Wide(VPSRLVQ, sum, used)
	VPTERNLOGQ(U8(0xff&^(First|Third)), Wide(VPSRLVQ, difference, used), allowed, allowed)
	VPERMB(allowed, byPlane, allowed)
	VMOVQ(allowed.AsX(), Element(plane, next, 1))
	VPEXTRQ(U8(1), allowed.AsX(), Element(upper, next, 1))
	ADDQ(U8(8), next)
	SUBQ(U8(8), left)
	JG(LabelRef("eight"))

	LEAQ(Element(plane, stride, 2), plane)
	ADDQ(U8(layout.SizeOf("Row")), row)
	DECQ(rows)
	JNZ(LabelRef("row"))
	Finish()
}

// strides holds the distance between planes times 1, 3, 5 and 7, which reach eight planes from one address.
type strides [4]reg.GPVirtual

func stridesOf(stride reg.GPVirtual) strides {
	three := Loaded(LEAQ, Element(stride, stride, 2))
	return strides{stride, three, Loaded(LEAQ, Element(stride, stride, 4)), Loaded(LEAQ, Element(three, stride, 4))}
}

// planes returns a function that gives the next plane each time, from the one at an address.
func (s strides) planes(base reg.GPVirtual) func() Mem {
	taken := 0
	return func() Mem {
		if taken == 8 {
			base, taken = Loaded(LEAQ, Element(base, s[0], 8)), 0
		}
		multiple := taken
		if taken++; multiple == 0 {
			return At(base, 0)
		}
		scale := multiple & -multiple
		return Element(base, s[multiple/scale/2], uint8(scale))
	}
}

// filter takes two vectors of survivors at a time, whatever their groups. Those that it keeps mostly fit
// one vector, which halves the stores. It notes which it keeps, and finds the new bounds from that afterwards.
func filter() {
	Loop("filterAVX512", "func(args filterArgs)", "implements loops.filter.")
	lastWord := lastWordOfList()
	positions := [...]reg.VecVirtual{Counting(), Wide(VPADDB, repeatedByte(vectorBytes), Counting())}

	Dispatch(Arg("rows"), layout.Constant("MinRows"), layout.Constant("MaxRows")-1, func(rows int, label func(string) string) {
		free, halves := Arg("free"), make([]reg.VecVirtual, 2*(rows+1))
		for i := range halves {
			halves[i] = Wide(VPBROADCASTB, At(free, i))
		}
		s, from, to, word := stridesOf(Arg("stride")), Arg("from"), Arg("to"), Zeroed()
		// copyKept stores what a permutation makes of each plane after those of the first row.
		copyKept := func(count reg.Register, permuted func(plane Mem) reg.VecVirtual) {
			next, target := s.planes(from), s.planes(to)
			next()
			next()
			for range 2 * rows {
				packed := permuted(next())
				VMOVDQU64(packed, target())
			}
			ADDQ(count, to)
		}

		Label(label("vectors"))
		var packings [2]reg.VecVirtual
		var counts [2]reg.GPVirtual
		for v, fit := range fitting(s.planes(from), halves) {
			packings[v], counts[v] = Compressed(VPCOMPRESSB, fit, positions[v]), Loaded(KMOVQ, fit)
			MOVQ(counts[v], Element(Arg("kept"), word, 8).Offset(8*v))
			POPCNTQ(counts[v], counts[v])
		}
		middle, ranks := Loaded(LEAQ, Element(to, counts[0], 1)), Arg("ranks")
		MOVL(to.As32(), Element(ranks, word, 4))
		MOVL(middle.As32(), Element(ranks, word, 4).Offset(4))
		ADDQ(counts[0], counts[1])
		CMPQ(counts[1], U8(vectorBytes))
		JGE(LabelRef(label("apart")))
		later, second := Loaded(MOVQ, I32(-1)), K()
		SHLXQ(counts[0], later, later)
		KMOVQ(later, second)
		VPEXPANDB(packings[1], second, packings[0])
		copyKept(counts[1], func(plane Mem) reg.VecVirtual {
			v := Wide(VMOVDQU64, plane)
			VPERMT2B(plane.Offset(vectorBytes), packings[0], v)
			return v
		})
		JMP(LabelRef(label("copied")))

		Label(label("apart"))
		SUBQ(counts[0], counts[1])
		for v, packing := range packings {
			copyKept(counts[v], func(plane Mem) reg.VecVirtual { return Wide(VPERMB, plane.Offset(v*vectorBytes), packing) })
		}

		Label(label("copied"))
		ADDQ(U32(2*vectorBytes), from)
		ADDQ(U8(2), word)
		CMPQ(word, lastWord)
		JLE(LabelRef(label("vectors")))
		JMP(LabelRef("bounds"))
	})

	Label("bounds")
	findBounds()
	Finish()
}

// lastWordOfList returns a local that has the number of the last 64 survivors that a filter takes.
func lastWordOfList() Mem {
	size, local := Loaded(MOVLQZX, At(Arg("fromBounds"), 4*batchGroups)), AllocLocal(8)
	SHRQ(U8(Log2(vectorBytes)), size)
	MOVQ(size, local)
	return local
}

// fitting returns the survivors of two vectors that allow a free square in every row.
func fitting(nextPlane func() Mem, halves []reg.VecVirtual) [2]reg.OpmaskVirtual {
	fits := [...]reg.OpmaskVirtual{K(), K()}
	for row := range len(halves) / 2 {
		low, high := nextPlane(), nextPlane()
		for v, fit := range fits {
			usable := Wide(VPANDQ, low.Offset(v*vectorBytes), halves[2*row])
			VPTERNLOGQ(U8(First&Second|Third), high.Offset(v*vectorBytes), halves[2*row+1], usable)
			if row == 0 {
				VPTESTMB(usable, usable, fit)
			} else {
				VPTESTMB(usable, usable, fit, fit)
			}
		}
	}
	return fits
}

// findBounds counts what was kept before each old bound. A rank is the low half of
// the address that its word's survivors went to.
func findBounds() {
	kept, ranks, to, oldBounds, newBounds, g := Arg("kept"), Arg("ranks"), Arg("to"), Arg("fromBounds"), Arg("toBounds"), Zeroed()
	const atOnce = 4
	Label("groups")
	for i := range atOnce {
		end, before := Loaded(MOVLQZX, Element(oldBounds, g, 4).Offset(4+4*i)), GP64()
		word := Loaded(MOVQ, end)
		SHRQ(U8(Log2(vectorBytes)), word)
		ANDL(U8(vectorBytes-1), end.As32())
		BZHIQ(end, Element(kept, word, 8), before)
		POPCNTQ(before, before)
		ADDL(Element(ranks, word, 4), before.As32())
		SUBL(to.As32(), before.As32())
		MOVL(before.As32(), Element(newBounds, g, 4).Offset(4+4*i))
	}
	ADDQ(U8(atOnce), g)
	CMPQ(g, U32(batchGroups))
	JNE(LabelRef("groups"))
}
