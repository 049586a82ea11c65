// Command quarters generates the loops of package quarters, whose doc has the words used here.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

var layout = Begin("quarters")

func main() {
	extend("extendAVX512", extendVectorsAVX512)
	pick()
	join()

	extend("extendAVX2", extendVectorsAVX2)
	tabulateAVX2()
	screenAVX2()
	probeAVX2()
	collectAVX2()
	Generate()
}

// A descent goes through a list a vector at a time, from its end. So only its first vector
// is not whole, and the mask of what is present costs nothing to keep up.
type descent struct {
	index   reg.GPVirtual
	present reg.OpmaskVirtual
	step    int
}

// descend starts at the last vector of a list that is not empty.
func descend(length reg.GPVirtual, step int) descent {
	d := descent{Loaded(LEAQ, At(length, -1)), K(), step}
	ANDQ(I8(-step), d.index)
	count, ones := Loaded(MOVQ, length), Loaded(MOVQ, I32(-1))
	SUBQ(d.index, count)
	BZHIQ(count, ones, ones)
	KMOVW(ones.As32(), d.present)
	return d
}

func (d descent) repeat(label string) {
	KXNORW(d.present, d.present, d.present)
	SUBQ(U8(d.step), d.index)
	JGE(LabelRef(label))
}

// advance adds the number of some chosen lanes to a count.
func advance(count reg.GPVirtual, chosen reg.OpmaskVirtual) {
	lanes := GP64()
	KMOVW(chosen, lanes.As32())
	POPCNTL(lanes.As32(), lanes.As32())
	ADDQ(lanes, count)
}

// An extension is the work of extend on one list.
type extension struct {
	from, length, squares, count reg.GPVirtual
	to, end                      reg.GPVirtual // It raises end.
}

func extend(name string, list func(extension)) {
	Loop(name, "func(l *lists, top int, squares *entry, count int)", "implements loops.extend.")
	lists, size, squares, count := Argument("l"), Argument("top"), Argument("squares"), Argument("count")
	length := Element(lists, size, 8).Offset(layout.Offset("lists", "lengths"))
	room, from := Loaded(MOVQ, At(lists, layout.Offset("lists", "room"))), Loaded(LEAQ, At(size, 1))
	SHLQ(U8(3), room)
	IMULQ(room, from)
	ADDQ(At(lists, layout.Offset("lists", "entries")), from)

	Label("size")
	to, end := Loaded(MOVQ, from), Loaded(MOVQ, length.Offset(8))
	SUBQ(room, from)
	list(extension{from, Loaded(MOVQ, length), squares, count, to, end})
	MOVQ(end, length.Offset(8))
	DECQ(size)
	JGE(LabelRef("size"))
	Finish()
}

// extendVectorsAVX512 tries all the squares on each vector of entries, since their number stays the same
// throughout, and so the inner loop's end is predicted.
func extendVectorsAVX512(e extension) {
	d := descend(e.length, 8)
	Label("entries")
	entries, left := Wide(VMOVDQU64, Element(e.from, d.index, 8)), Loaded(MOVQ, e.count)
	Label("square")
	extended := Wide(VPBROADCASTQ, Element(e.squares, left, 8).Offset(-8))
	fit := Mask(VPTESTNMQ, extended, entries, d.present)
	VPORQ(entries, extended, extended)
	VPCOMPRESSQ(extended, fit, extended)
	VMOVDQU64(extended, Element(e.to, e.end, 8))
	advance(e.end, fit)
	DECQ(left)
	JNZ(LabelRef("square"))
	d.repeat("entries")
}

// extendVectorsAVX2 does the same, and fills up the last vector with entries that clash with every square.
func extendVectorsAVX2(e extension) {
	set := BothSets()[0]
	set.Begin()
	VMOVDQU(Apply(Plain(VPCMPEQD), set.Zero(), set.Zero()), Element(e.from, e.length, 8))
	DECQ(e.length)
	ANDQ(I8(-4), e.length)
	Comment("The end counts dwords for now.")
	ADDQ(e.end, e.end)
	Label("entries")
	entries, left, square := Narrow(VMOVDQU, Element(e.from, e.length, 8)), Loaded(MOVQ, e.count), YMM()
	Label("square")
	VPBROADCASTQ(Element(e.squares, left, 8).Offset(-8), square)
	store, kept := set.NonZero(Apply(Plain(VPCMPEQQ), set.Zero(), Apply(VPAND, entries, square))).Packer()
	store(Apply(VPOR, entries, square), Element(e.to, e.end, 4))
	ADDQ(kept, e.end)
	DECQ(left)
	JNZ(LabelRef("square"))
	SUBQ(U8(4), e.length)
	JGE(LabelRef("entries"))
	SHRQ(U8(1), e.end)
}

func pick() {
	Loop("pickAVX512", "func(words *uint32, entries *entry, count, pattern int) int",
		"writes the words of those entries that have a pattern, and returns their number.",
		"It may read 15 entries past the last, and overwrite 16 words past the last.")
	words, entries, picked := Argument("words"), Argument("entries"), Zeroed()
	pattern := Wide(VPBROADCASTD, Argument("pattern").As32())
	lowHalves := Wide(VMOVDQU32, Table("lowHalves", 16, 4, func(i int) int { return 2 * i }))
	highHalves := Wide(VPADDD, Repeated(1), lowHalves)
	d := descend(Argument("count"), 16)

	Label("entries")
	low, second := Wide(VMOVDQU64, Element(entries, d.index, 8)), Wide(VMOVDQU64, Element(entries, d.index, 8).Offset(64))
	high := Wide(VMOVDQA64, low)
	VPERMT2D(second, lowHalves, low)
	VPERMT2D(second, highHalves, high)
	these := Mask(VPCMPEQD, pattern, Wide(VPSRLD, U8(layout.Constant("patternShift")-32), high), d.present)
	VPCOMPRESSD(low, these, low)
	VMOVDQU32(low, Element(words, picked, 4))
	advance(picked, these)
	d.repeat("entries")
	Finish(picked)
}
