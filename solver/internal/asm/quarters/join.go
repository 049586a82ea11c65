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
}

func (j joiner) field(name string) Mem { return At(j.state, layout.Offset("joining", name)) }

func (j joiner) element(name string, index reg.Register) Mem { return j.field(name).Idx(index, 4) }

func join() {
	Loop("joinAVX512", "func(j *joining, lanes *uint32, laneCount int, stream *uint32, streamCount int)",
		"implements loops.join for a stream of at most longestStream words.")
	j := joiner{state: Argument("j")}
	j.hits = Loaded(MOVQ, j.field("hitCount"))
	Dispatch(Loaded(MOVQ, j.field("usedNibbles")), nibbles-1, nibbles, func(used int, label func(string) string) {
		j.label = label
		lanes, left := Argument("lanes"), Argument("laneCount")
		Label(label("group"))
		j.lanes = [...]reg.VecVirtual{Wide(VMOVDQU32, At(lanes, 0)), Wide(VMOVDQU32, At(lanes, 64))}
		PREFETCHT0(At(lanes, ahead))
		PREFETCHT0(At(lanes, ahead+64))
		j.expand(j.probe(j.tabulate(used, left)))
		ADDQ(U32(4*groupLanes), lanes)
		SUBQ(U8(groupLanes), left)
		JG(LabelRef(label("group")))
		MOVQ(j.hits, j.field("hitCount"))
		Finish()
	})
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
	PREFETCHT0(Element(stream, d.index, 4).Offset(ahead))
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

// expand turns what is listed into hits. It takes one lane from each word of a vector until none has any.
func (j joiner) expand(listed reg.GPVirtual) {
	TESTQ(listed, listed)
	JZ(LabelRef(j.label("expanded")))
	d, indexMask := descend(listed, wordsPerVector), Wide(VPBROADCASTD, j.field("indexMask"))
	firstLane := Wide(VPBROADCASTD, Data("firstLane", []uint64{1 << 31}))
	Label(j.label("listed"))
	words, fitting := Wide(VMOVDQU32, j.element("words", d.index)), Wide(VMOVDQU32, j.element("fitting", d.index))
	Label(j.label("lane"))
	index := Wide(VPLZCNTD, fitting)
	VPANDND(fitting, Wide(VPSRLVD, index, firstLane), fitting)
	VPERMI2D(j.lanes[1], j.lanes[0], index)
	VPTERNLOGD(U8(First&(Second|Third)), indexMask, words, index)
	VPCOMPRESSD(index, d.present, index)
	VMOVDQU32(index, j.element("hits", j.hits))
	advance(j.hits, d.present)
	VPTESTMD(fitting, fitting, d.present, d.present)
	KORTESTW(d.present, d.present)
	JNZ(LabelRef(j.label("lane")))

	CMPQ(j.hits, U32(layout.Constant("lookUpFrom")))
	JLT(LabelRef(j.label("room")))
	j.lookUp()
	Label(j.label("room"))
	d.repeat(j.label("listed"))
	Label(j.label("expanded"))
}

// lookUp adds the cells of the last hits, and leaves less than a vector of them. Most
// cells are not in the nearest caches, so all are asked for before any is read. A gather is no faster.
func (j joiner) lookUp() {
	cells := Loaded(MOVQ, j.field("cells"))
	asked := Loaded(MOVQ, j.hits)
	Label(j.label("ask"))
	SUBQ(U8(wordsPerVector), asked)
	for i := range wordsPerVector {
		PREFETCHT0(Element(cells, Loaded(MOVLQZX, j.element("hits", asked).Offset(4*i)), 2))
	}
	CMPQ(asked, U8(wordsPerVector))
	JGE(LabelRef(j.label("ask")))
	sum := Loaded(MOVQ, j.field("sum"))
	Label(j.label("hits"))
	SUBQ(U8(wordsPerVector), j.hits)
	for i := range wordsPerVector {
		ADDQ(Loaded(MOVWQZX, Element(cells, Loaded(MOVLQZX, j.element("hits", j.hits).Offset(4*i)), 2)), sum)
	}
	CMPQ(j.hits, U8(wordsPerVector))
	JGE(LabelRef(j.label("hits")))
	MOVQ(sum, j.field("sum"))
}
