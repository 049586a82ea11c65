package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

// laneSetBytes is the size of a vector with a bit for each lane.
var laneSetBytes = layout.SizeOf("laneSet")

// in returns a field of the AVX2 join's state.
func in(state reg.Register, field string) Mem { return At(state, layout.Offset("collecting", field)) }

// groupStarts has the first lane of each dword of a laneSet.
func groupStarts() Mem { return Table("groupStarts", 8, 4, func(i int) int { return i * groupLanes }) }

func broadcast(dword reg.GPVirtual) reg.VecVirtual {
	low, v := XMM(), YMM()
	VMOVD(dword.As32(), low)
	VPBROADCASTD(low, v)
	return v
}

func without(v, dropped reg.VecVirtual) reg.VecVirtual { return Apply(VPANDN, v, dropped) }

func tabulateAVX2() {
	Loop("tabulateAVX2", "func(c *collecting, words *uint32, count int)",
		"fills users and allows for some words, and puts their indices in the",
		"slots from firstLane. It reads and writes whole groups.")
	state, words, left := Argument("c"), Argument("words"), Argument("count")
	used := Loaded(MOVQ, in(state, "usedNibbles"))
	ones := Narrow(VMOVDQU, Table("allLanes", 4, 8, func(int) int { return -1 }))
	inGroup := Apply(Plain(VPMAXSD), NarrowBytes("zero", 0), Apply(Plain(VPSUBD), groupStarts(), broadcast(left)))
	present := Apply(VPXOR, ones, Apply(Plain(VPSLLVD), inGroup, ones))

	slots, users, indexMask := Loaded(MOVQ, in(state, "firstLane")), Loaded(LEAQ, in(state, "users")), YMM()
	LEAQ(in(state, "lanes").Idx(slots, 4), slots)
	VPBROADCASTD(in(state, "indexMask"), indexMask)
	Label("group")
	for offset := 0; offset < 4*groupLanes; offset += laneSetBytes {
		VMOVDQU(Apply(VPAND, At(words, offset), indexMask), At(slots, offset))
	}
	sliceGroup(words, users, used)
	ADDQ(U32(4*groupLanes), words)
	ADDQ(U32(4*groupLanes), slots)
	ADDQ(U8(4), users)
	SUBQ(U8(groupLanes), left)
	JG(LabelRef("group"))

	users, allows := Loaded(LEAQ, in(state, "users")), Loaded(LEAQ, in(state, "allows"))
	Label("nibble")
	eachValue(users, present, func(lanes, _ reg.VecVirtual) reg.VecVirtual { return lanes }, without, allows)
	ADDQ(U32(4*laneSetBytes), users)
	ADDQ(U32(16*laneSetBytes), allows)
	DECQ(used)
	JNZ(LabelRef("nibble"))
	Finish()
}

// sliceGroup stores, for each bit of the words of a group, a dword that says which have it.
func sliceGroup(words, users, usedNibbles reg.GPVirtual) {
	byBytes := Narrow(VBROADCASTI128, Table("byBytes", 16, 1, func(i int) int { return i%4*4 + i/4 }))
	var bytes []reg.VecVirtual
	for i := range 4 {
		v := Narrow(VBROADCASTI128, At(words, 16*i))
		VINSERTI128(U8(1), At(words, 16*i+2*groupLanes), v, v)
		bytes = append(bytes, Apply(Plain(VPSHUFB), byBytes, v))
	}
	for i, v := range Transposed(bytes, Plain(VPUNPCKLDQ), Plain(VPUNPCKHDQ)) {
		top := min(8*i+8, 4*nibbles)
		if top < 8*i+8 {
			CMPQ(usedNibbles, U8(nibbles))
			JNE(LabelRef("sliced"))
			VPSLLW(U8(4), v, v)
		}
		for bit := top - 1; bit >= 8*i; bit-- {
			signs := GP32()
			VPMOVMSKB(v, signs)
			MOVL(signs, At(users, bit*laneSetBytes))
			VPADDB(v, v, v)
		}
	}
	Label("sliced")
}

// A narrowing gives what is left of some lanes, by the users of one bit.
type narrowing func(lanes, users reg.VecVirtual) reg.VecVirtual

// eachValue stores 16 sets of lanes, one for each value of a nibble. Each bit narrows them in one way if it is clear, and another if it is set.
func eachValue(users reg.GPVirtual, lanes reg.VecVirtual, ifClear, ifSet narrowing, table reg.GPVirtual) {
	var ofBit [4]reg.VecVirtual
	for bit := range ofBit {
		ofBit[bit] = Narrow(VMOVDQU, At(users, bit*laneSetBytes))
	}
	var split func(lanes reg.VecVirtual, bit, value int)
	split = func(lanes reg.VecVirtual, bit, value int) {
		if bit < 0 {
			VMOVDQU(lanes, At(table, value*laneSetBytes))
			return
		}
		split(ifClear(lanes, ofBit[bit]), bit-1, value)
		split(ifSet(lanes, ofBit[bit]), bit-1, value|1<<bit)
	}
	split(lanes, len(ofBit)-1, 0)
}

func screenAVX2() {
	Loop("screenAVX2", "func(c *collecting, nibble int, barred *nibblePair, count int)", "takes out of allows the lanes that a screen bars.")
	state, nibble, pair, left := Argument("c"), Argument("nibble"), Argument("barred"), Argument("count")
	SHLQ(U8(Log2(4*laneSetBytes)), nibble)
	users, allows, having := Loaded(LEAQ, in(state, "users").Idx(nibble, 1)), Loaded(LEAQ, in(state, "allows").Idx(nibble, 4)), Loaded(LEAQ, in(state, "having"))
	eachValue(users, Narrow(VMOVDQU, At(allows, 0)), without, func(lanes, users reg.VecVirtual) reg.VecVirtual { return Apply(VPAND, lanes, users) }, having)

	Label("pair")
	entry := func(table reg.GPVirtual, field string) Mem {
		value := Loaded(MOVBQZX, At(pair, layout.Offset("nibblePair", field)))
		SHLQ(U8(Log2(laneSetBytes)), value)
		return Element(table, value, 1)
	}
	allowed := entry(allows, "stream")
	VMOVDQU(Apply(VPANDN, allowed, Narrow(VMOVDQU, entry(having, "lane"))), allowed)
	ADDQ(U8(layout.SizeOf("nibblePair")), pair)
	DECQ(left)
	JNZ(LabelRef("pair"))
	Finish()
}
