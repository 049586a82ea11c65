package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

// bias is that of a float's exponent, by which collect finds a bit's position. Pending slots have it taken off.
const bias = 127

// A pender appends to what is pending the dwords that have any bit, with their indices and slots.
type pender struct {
	set          Dwords
	state, count reg.GPVirtual
}

func newPender(state reg.GPVirtual) pender {
	p := pender{BothSets()[0], state, Loaded(MOVQ, in(state, "pending"))}
	p.set.Begin()
	return p
}

func (p pender) keep(bits, indices, slots reg.VecVirtual) {
	store, kept := p.set.NonZero(bits).Packer()
	store(bits, in(p.state, "bits").Idx(p.count, 4))
	store(indices, in(p.state, "indices").Idx(p.count, 4))
	store(slots, in(p.state, "slots").Idx(p.count, 4))
	ADDQ(kept, p.count)
}

func narrowDwords(name string, dword int) reg.VecVirtual {
	return Narrow(VMOVDQU, Table(name, 8, 4, func(int) int { return dword }))
}

func probeAVX2() {
	Loop("probeAVX2", "func(c *collecting, words *uint32, count int)", "adds the lanes that fit each word to what is pending.")
	state, words, index := Argument("c"), Argument("words"), Argument("count")
	pending, slot, indexMask := newPender(state), Loaded(MOVQ, in(state, "firstLane")), YMM()
	VPBROADCASTD(in(state, "indexMask"), indexMask)
	SUBQ(U8(bias), slot)
	slots := Apply(Plain(VPADDD), groupStarts(), broadcast(slot))
	Comment("The index counts up to zero.")
	LEAQ(Element(words, index, 4), words)
	NEGQ(index)

	Dispatch(Loaded(MOVQ, in(state, "usedNibbles")), nibbles-1, nibbles, func(used int, label func(string) string) {
		Label(label("word"))
		word := Loaded(MOVLQZX, Element(words, index, 4))
		allowing := func(n int) Mem {
			offset := GP64()
			RORXL(U8((4*n-Log2(laneSetBytes))&31), word.As32(), offset.As32())
			ANDL(U32(15*laneSetBytes), offset.As32())
			return in(state, "allows").Offset(16*n*laneSetBytes).Idx(offset, 1)
		}
		fitting := Narrow(VMOVDQU, allowing(0))
		for n := 1; n < used; n++ {
			VPAND(allowing(n), fitting, fitting)
		}
		words := Narrow(func(from, to Op) { VPBROADCASTD(from, to) }, Element(words, index, 4))
		pending.keep(fitting, Apply(VPAND, indexMask, words), slots)
		INCQ(index)
		JNZ(LabelRef(label("word")))
		MOVQ(pending.count, in(state, "pending"))
		Finish()
	})
}

// collectAVX2 makes passes, each of which takes the lowest bit of every dword, and keeps those that have more.
func collectAVX2() {
	Loop("collectAVX2", "func(c *collecting)", "adds to the sum the cell of every pending bit.")
	state := Argument("c")
	pending, cells, lanes := newPender(state), Loaded(MOVQ, in(state, "cells")), 8
	rowStarts, columnRanks, columnBits := Loaded(MOVQ, in(state, "rowStarts")), Loaded(MOVQ, in(state, "columnRanks")), Loaded(MOVQ, in(state, "columnBits"))

	Label("pass")
	Comment("A last vector is filled up with hits on the table's zero.")
	VMOVDQU(narrowDwords("lowestBit", 1), in(state, "bits").Idx(pending.count, 4))
	VMOVDQU(pending.set.Zero(), in(state, "indices").Idx(pending.count, 4))
	VMOVDQU(narrowDwords("firstSlot", -bias), in(state, "slots").Idx(pending.count, 4))
	end, next := Loaded(MOVQ, pending.count), Zeroed()
	XORQ(pending.count, pending.count)
	hit := func(i int) Mem { return in(state, "hits").Idx(next, 4).Offset(4 * i) }
	repeat := func(label string) {
		ADDQ(U8(lanes), next)
		CMPQ(next, end)
		JLT(LabelRef(label))
	}
	Label("take")
	load := func(field string) reg.VecVirtual { return Narrow(VMOVDQU, in(state, field).Idx(next, 4)) }
	bits, indices, slots := load("bits"), load("indices"), load("slots")
	lowest := Apply(VPAND, bits, Apply(Plain(VPSUBD), bits, pending.set.Zero()))
	VPXOR(lowest, bits, bits)
	VCVTDQ2PS(lowest, lowest)
	exponent := Apply(Plain(VPSRLD), U8(24), Apply(Plain(VPADDD), lowest, lowest))
	VMOVDQU(Apply(Plain(VPADDD), slots, exponent), hit(0))
	Comment("Each hit turns from a slot into a place in the table, which is asked for long before it is read.")
	for i := range lanes {
		index, column := Loaded(MOVLQZX, hit(i)), GP64()
		MOVL(in(state, "lanes").Idx(index, 4), index.As32())
		ADDL(in(state, "indices").Idx(next, 4).Offset(4*i), index.As32())
		BZHIQ(columnBits, index, column)
		SHRXQ(columnBits, index, index)
		MOVL(Element(rowStarts, index, 4), index.As32())
		ADDL(Element(columnRanks, column, 4), index.As32())
		PREFETCHT0(Element(cells, index, 2))
		MOVL(index.As32(), hit(i))
	}
	pending.keep(bits, indices, slots)
	repeat("take")

	sum := Loaded(MOVQ, in(state, "sum"))
	XORQ(next, next)
	Label("read")
	for i := range lanes {
		ADDQ(Loaded(MOVWQZX, Element(cells, Loaded(MOVLQZX, hit(i)), 2)), sum)
	}
	repeat("read")
	MOVQ(sum, in(state, "sum"))
	TESTQ(pending.count, pending.count)
	JNZ(LabelRef("pass"))
	Finish()
}
