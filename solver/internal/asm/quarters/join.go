package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

var (
	nibbles        = layout.Constant("nibbles")
	groupLanes     = layout.Constant("groupLanes")
	wordsPerVector = layout.Constant("wordsPerVector")
)

// ahead is how many bytes past its words a join asks for those of later joins. A batch is too large for any cache.
const ahead = 2048

// A joiner has the registers that the steps of a join share. Lane l of a group
// is bit 31−l of a dword, so that counting leading zeros names it.
type joiner struct {
	state, hits reg.GPVirtual
	lanes       [2]reg.VecVirtual // the words of a group
	label       func(string) string
	// placesOf turns the sums of words into the places of their cells.
	placesOf func(reg.VecVirtual) reg.VecVirtual
}

func (j joiner) field(name string) Mem { return At(j.state, layout.Offset("joining", name)) }

func (j joiner) element(name string, index reg.Register) Mem { return j.field(name).Idx(index, 4) }

func join() {
	Loop("joinAVX512", "func(j *joining, lanes *uint32, laneCount int, stream *uint32, streamCount int)",
		"implements loops.join for a stream of at most longestStream words.")
	j := joiner{state: Argument("j")}
	j.hits, j.placesOf = Loaded(MOVQ, j.field("hitCount")), j.ranker()
	Dispatch(Loaded(MOVQ, j.field("usedNibbles")), nibbles-1, nibbles, func(used int, label func(string) string) {
		j.label = label
		lanes, left := Argument("lanes"), Argument("laneCount")
		Label(label("group"))
		j.lanes = [...]reg.VecVirtual{Wide(VMOVDQU32, At(lanes, 0)), Wide(VMOVDQU32, At(lanes, 64))}
		PREFETCHNTA(At(lanes, ahead))
		PREFETCHNTA(At(lanes, ahead+64))
		j.expand(j.probe(j.tabulate(used, left)))
		ADDQ(U32(4*groupLanes), lanes)
		SUBQ(U8(groupLanes), left)
		JG(LabelRef(label("group")))
		MOVQ(j.hits, j.field("hitCount"))
		Finish()
	})
}

// ranker loads what placesOf needs. A permutation under a mask leaves the other half its bits, for the next.
func (j joiner) ranker() func(reg.VecVirtual) reg.VecVirtual {
	table := func(name string) [2]reg.VecVirtual {
		return [...]reg.VecVirtual{Wide(VMOVDQU64, j.field(name)), Wide(VMOVDQU64, j.field(name).Offset(64))}
	}
	every := func(bits uint64) reg.OpmaskVirtual {
		k := K()
		KMOVQ(Loaded(MOVQ, U64(bits)), k)
		return k
	}
	lowRanks, columnBases, rowBases := table("lowRanks"), table("columnBases"), table("rowBases")
	parts, partMask, strides := Wide(VPBROADCASTQ, j.field("parts")), Wide(VPBROADCASTD, j.field("partMask")), Wide(VPBROADCASTD, j.field("strides"))
	even, odd := every(0x5555555555555555), every(0xaaaaaaaaaaaaaaaa)
	return func(indices reg.VecVirtual) reg.VecVirtual {
		low := Wide(VPANDD, partMask, Wide(VPMULTISHIFTQB, indices, parts))
		high := Wide(VPSRLW, U8(8), low)
		VPERMI2B_Z(lowRanks[1], lowRanks[0], even, low)
		VPERMI2W(columnBases[1], columnBases[0], even, high)
		VPERMI2W(rowBases[1], rowBases[0], odd, high)
		return Wide(VPMADDWD, strides, Wide(VPADDW, low, high))
	}
}

// tabulate returns, for each nibble, the lanes that go with each of its 16 values. It looks
// up each lane's nibble in the relation, and transposes the bits that it finds.
func (j joiner) tabulate(used int, left reg.GPVirtual) (tables []reg.VecVirtual) {
	identity := Wide(VPBROADCASTQ, Data("identity", []uint64{0x8040201008040201}))
	lowNibbles := Wide(VPBROADCASTQ, Data("lowNibbles", []uint64{0x0f0f0f0f0f0f0f0f}))
	byValue := Wide(VMOVDQU8, Table("byValue", 64, 1, func(i int) int {
		value, octet := i/4, 3-i%4
		return (value/8*4+octet)*8 + value%8
	}))
	selectors := Table("byteOfEachLane", 4*64, 1, func(i int) int { return i%groupLanes*4 + i/64 })
	var bytes reg.VecVirtual
	for n := range used {
		if n%2 == 0 {
			bytes = Wide(VMOVDQU8, selectors.Offset(n/2*64))
			VPERMI2B(j.lanes[1], j.lanes[0], bytes)
		} else {
			VPSRLD(U8(4), bytes, bytes)
		}
		relation := Wide(VMOVDQU8, j.field("relations").Offset(n*layout.SizeOf("relation")))
		related := Wide(VPSHUFB, Wide(VPANDD, lowNibbles, bytes), relation)
		tables = append(tables, Wide(VPERMB, Wide(VGF2P8AFFINEQB, U8(0), related, identity), byValue))
	}
	absent := Wide(VPSRLVD, Wide(VPBROADCASTD, left.As32()), Wide(VPBROADCASTQ, Data("ones", []uint64{1<<64 - 1})))
	VPANDND(tables[0], absent, tables[0])
	return tables
}

// probe lists the stream words that any lane fits, and returns their number.
func (j joiner) probe(tables []reg.VecVirtual) reg.GPVirtual {
	stream, listed, d := Argument("stream"), Zeroed(), descend(Argument("streamCount"), wordsPerVector)
	Label(j.label("words"))
	words := Wide(VMOVDQU32, Element(stream, d.index, 4))
	PREFETCHNTA(Element(stream, d.index, 4).Offset(ahead))
	lookUp := func(n int) reg.VecVirtual { return Wide(VPERMD, tables[n], Wide(VPSRLD, U8(4*n), words)) }
	fitting := Wide(VPERMD, tables[0], words)
	for n := 1; n+1 < len(tables); n += 2 {
		VPTERNLOGD(U8(First&Second&Third), lookUp(n), lookUp(n+1), fitting)
	}
	if len(tables)%2 == 0 {
		VPANDD(lookUp(len(tables)-1), fitting, fitting)
	}
	some := Mask(VPTESTMD, fitting, fitting, d.present)
	VPCOMPRESSD(fitting, some, fitting)
	VPCOMPRESSD(words, some, words)
	VMOVDQU32(fitting, j.element("fitting", listed))
	VMOVDQU32(words, j.element("words", listed))
	advance(listed, some)
	d.repeat(j.label("words"))
	return listed
}

// expand turns what is queued into hits. Each step takes one lane from each of 16 words, and queues
// again those that have more. The last few words stay in registers until none has any.
func (j joiner) expand(tail reg.GPVirtual) {
	head := Zeroed()
	firstLane := Wide(VPBROADCASTD, Data("firstLane", []uint64{1 << 31}))
	load := func() (words, fitting reg.VecVirtual) {
		words, fitting = Wide(VMOVDQU32, j.element("words", head)), Wide(VMOVDQU32, j.element("fitting", head))
		ADDQ(U8(wordsPerVector), head)
		return words, fitting
	}
	takeLane := func(words, fitting reg.VecVirtual) (indices reg.VecVirtual) {
		indices = Wide(VPLZCNTD, fitting)
		VPANDND(fitting, Wide(VPSRLVD, indices, firstLane), fitting)
		VPERMI2D(j.lanes[1], j.lanes[0], indices)
		return j.placesOf(Wide(VPORD, words, indices))
	}
	cells := Loaded(MOVQ, j.field("cells"))
	JMP(LabelRef(j.label("queued")))
	Label(j.label("queue"))
	words, fitting := load()
	VMOVDQU32(takeLane(words, fitting), j.element("hits", j.hits))
	more := Mask(VPTESTMD, fitting, fitting)
	VPCOMPRESSD(fitting, more, fitting)
	VPCOMPRESSD(words, more, words)
	VMOVDQU32(fitting, j.element("fitting", tail))
	VMOVDQU32(words, j.element("words", tail))
	advance(tail, more)
	Comment("Most cells are not in the nearest caches. They come while the next hits are found.")
	for i := range wordsPerVector {
		PREFETCHT0(Element(cells, Loaded(MOVLQZX, j.element("hits", j.hits).Offset(4*i)), 2))
	}
	ADDQ(U8(wordsPerVector), j.hits)
	Label(j.label("queued"))
	left := Loaded(MOVQ, tail)
	SUBQ(head, left)
	CMPQ(left, U8(wordsPerVector))
	JG(LabelRef(j.label("queue")))

	TESTQ(left, left)
	JZ(LabelRef(j.label("expanded")))
	Label(j.label("last"))
	present, ones := K(), Loaded(MOVQ, I32(-1))
	BZHIQ(left, ones, ones)
	KMOVW(ones.As32(), present)
	words, fitting = load()
	Label(j.label("lane"))
	indices := takeLane(words, fitting)
	VPCOMPRESSD(indices, present, indices)
	VMOVDQU32(indices, j.element("hits", j.hits))
	advance(j.hits, present)
	VPTESTMD(fitting, fitting, present, present)
	KORTESTW(present, present)
	JNZ(LabelRef(j.label("lane")))
	SUBQ(U8(wordsPerVector), left)
	JG(LabelRef(j.label("last")))

	CMPQ(j.hits, U32(layout.Constant("lookUpFrom")))
	JLT(LabelRef(j.label("expanded")))
	j.lookUp(cells)
	Label(j.label("expanded"))
}

// lookUp adds the cells of the last hits, and leaves less than a vector of them. A gather is no faster.
func (j joiner) lookUp(cells reg.GPVirtual) {
	sum, end := Loaded(MOVQ, j.field("sum")), Loaded(MOVQ, j.hits)
	ANDQ(U8(wordsPerVector-1), j.hits)
	next := Loaded(MOVQ, j.hits)
	Label(j.label("hits"))
	for i := range wordsPerVector {
		ADDQ(Loaded(MOVWQZX, Element(cells, Loaded(MOVLQZX, j.element("hits", next).Offset(4*i)), 2)), sum)
	}
	ADDQ(U8(wordsPerVector), next)
	CMPQ(next, end)
	JNE(LabelRef(j.label("hits")))
	MOVQ(sum, j.field("sum"))
}
