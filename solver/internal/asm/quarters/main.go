// Command quarters generates the AVX-512 loops of package quarters, whose doc has the words used here.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

var layout = Begin("quarters")

func main() {
	extend()
	pick()
	join()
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

// extend tries all the squares on each vector of entries, since their number stays the same
// throughout, and so the inner loop's end is predicted.
func extend() {
	Loop("extendAVX512", "func(l *lists, top int, squares *entry, count int)", "implements loops.extend.")
	lists, size, squares, count := Argument("l"), Argument("top"), Argument("squares"), Argument("count")
	length := Element(lists, size, 8).Offset(layout.Offset("lists", "lengths"))
	room, from := Loaded(MOVQ, At(lists, layout.Offset("lists", "room"))), Loaded(LEAQ, At(size, 1))
	SHLQ(U8(3), room)
	IMULQ(room, from)
	ADDQ(At(lists, layout.Offset("lists", "entries")), from)

	Label("size")
	to, end := Loaded(MOVQ, from), Loaded(MOVQ, length.Offset(8))
	SUBQ(room, from)
	d := descend(Loaded(MOVQ, length), 8)
	Label("entries")
	entries, left := Wide(VMOVDQU64, Element(from, d.index, 8)), Loaded(MOVQ, count)
	Label("square")
	extended := Wide(VPBROADCASTQ, Element(squares, left, 8).Offset(-8))
	fit := Mask(VPTESTNMQ, extended, entries, d.present)
	VPORQ(entries, extended, extended)
	VPCOMPRESSQ(extended, fit, extended)
	VMOVDQU64(extended, Element(to, end, 8))
	advance(end, fit)
	DECQ(left)
	JNZ(LabelRef("square"))
	d.repeat("entries")

	MOVQ(end, length.Offset(8))
	DECQ(size)
	JGE(LabelRef("size"))
	Finish()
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
