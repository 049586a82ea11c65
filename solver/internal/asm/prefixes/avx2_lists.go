package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

// filterAVX2 packs each 16 survivors with one shuffle. It notes which it keeps, as filter does.
func filterAVX2() {
	Loop("filterAVX2", "func(args filterArgs)", "implements loops.filter.")
	lastWord := lastWordOfList()
	Dispatch(Arg("rows"), layout.Constant("MinRows"), layout.Constant("MaxRows")-1, func(rows int, label func(string) string) {
		half := freeHalves(2 * (rows + 1))
		s, from, to, word := stridesOf(Arg("stride")), Arg("from"), Arg("to"), Zeroed()
		Label(label("word"))
		MOVL(to.As32(), Element(Arg("ranks"), word, 4))
		for part := range vectorBytes / narrowLanes {
			kept := fittingAVX2(s.planes(from), half, rows+1)
			MOVL(kept.As32(), Element(Arg("kept"), word, 8).Offset(4*part))
			packing, inLowHalf := packingOf(kept)
			middle := Loaded(LEAQ, Element(to, inLowHalf, 1))
			POPCNTL(kept.As32(), kept.As32())
			next, low, high := s.planes(from), s.planes(to), s.planes(middle)
			next()
			next()
			for range 2 * rows {
				packed := Apply(Plain(VPSHUFB), packing, Narrow(VMOVDQU, next()))
				VMOVDQU(packed.AsX(), low())
				VEXTRACTI128(U8(1), packed, high())
			}
			ADDQ(kept, to)
			ADDQ(U8(narrowLanes), from)
		}
		INCQ(word)
		CMPQ(word, lastWord)
		JLE(LabelRef(label("word")))
		JMP(LabelRef("bounds"))
	})

	Label("bounds")
	findBounds()
	Finish()
}

// freeHalves returns a function that gives the free squares of each half of a row. It keeps as many in registers as fit.
func freeHalves(count int) func(i int) reg.VecVirtual {
	const registers = 12
	var kept []reg.VecVirtual
	half := func(i int) reg.VecVirtual {
		if i < len(kept) {
			return kept[i]
		}
		v := YMM()
		VPBROADCASTB(At(Arg("free"), i), v)
		return v
	}
	for i := range min(count, registers) {
		kept = append(kept, half(i))
	}
	return half
}

// fittingAVX2 returns a bit for each survivor of a vector that allows a free square in every row.
func fittingAVX2(nextPlane func() Mem, half func(int) reg.VecVirtual, rows int) reg.GPVirtual {
	var least reg.VecVirtual
	for row := range rows {
		usable := Apply(VPAND, nextPlane(), half(2*row))
		VPOR(Apply(VPAND, nextPlane(), half(2*row+1)), usable, usable)
		if row > 0 {
			VPMINUB(least, usable, usable)
		}
		least = usable
	}
	fitting := GP64()
	VPMOVMSKB(Apply(Plain(VPCMPEQB), Apply(VPXOR, least, least), least), fitting.As32())
	NOTL(fitting.As32())
	return fitting
}

// packingOf returns the shuffle that moves the kept bytes of each half of a vector to its front, and their number in the
// low half. It looks up the positions for each eight bytes, and then closes the gap between two such lists.
func packingOf(kept reg.GPVirtual) (packing reg.VecVirtual, inLowHalf reg.GPVirtual) {
	octet := func(i int) reg.GPVirtual {
		r := GP64()
		if i == 0 {
			MOVBLZX(kept.As8(), r.As32())
			return r
		}
		RORXL(U8(8*i), kept.As32(), r.As32())
		MOVBLZX(r.As8(), r.As32())
		return r
	}
	const gapsFrom = 2 * 256 * 8
	tables := Loaded(LEAQ, Table("packings", gapsFrom+9*16, 1, func(i int) int {
		if i < gapsFrom {
			return i/(256*8)*8 + NthBit(uint8(i/8), i%8)
		}
		count, position := (i-gapsFrom)/16, i%16
		if position < count {
			return position
		}
		return position - count + 8
	}))
	var halves [2]reg.VecVirtual
	for h := range halves {
		first := octet(2 * h)
		halves[h] = YMM()
		VPBROADCASTQ(Element(tables, first, 8), halves[h])
		VMOVHPS(Element(tables, octet(2*h+1), 8).Offset(256*8), halves[h].AsX(), halves[h].AsX())
		POPCNTL(first.As32(), first.As32())
		ADDL(first.As32(), first.As32())
		VPSHUFB(Element(tables, first, 8).Offset(gapsFrom), halves[h].AsX(), halves[h].AsX())
	}
	VINSERTI128(U8(1), halves[1].AsX(), halves[0], halves[0])
	inLowHalf = GP64()
	MOVWLZX(kept.As16(), inLowHalf.As32())
	POPCNTL(inLowHalf.As32(), inLowHalf.As32())
	return halves[0], inLowHalf
}
