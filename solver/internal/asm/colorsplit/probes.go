package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

// tabulate keeps the lanes that allow each square of the first row on the stack.
func tabulate(s isa) {
	Loop("tabulate"+s.name, "func(args tabulateArgs)",
		"implements kernel.tabulate.")
	Attributes(0)
	allowing := s.alignedStack(maxWidth)
	table, sums, differences := Arg("table"), Arg("first", "sums"), Arg("first", "differences")
	secondSums, secondDifferences := Arg("second", "sums"), Arg("second", "differences")
	width, live, ones := Arg("width"), Arg("live"), s.repeated(^uint64(0))
	eachSquare := func(done string, body func(offset int)) {
		for i := range maxWidth {
			body(i * s.bytes())
			CMPQ(width, U8(i+1))
			JE(LabelRef(done))
		}
		Label(done)
	}
	eachSquare("firstDone", func(offset int) {
		attacking := Apply(s.or, At(sums, offset), s.loaded(At(differences, offset)))
		s.move(Apply(s.xor, ones, attacking), At(allowing, offset))
	})

	Label("second")
	j := GP64()
	TZCNTQ(live, j)
	JC(LabelRef("done"))
	SHLQ(U8(Log2(s.bytes())), j)
	attacking := Apply(s.or, Element(secondSums, j, 1), s.loaded(Element(secondDifferences, j, 1)))
	IMULQ(width, j)
	ADDQ(table, j)
	eachSquare("secondDone", func(offset int) {
		s.move(Apply(s.andNot, At(allowing, offset), attacking), At(j, offset))
	})
	BLSRQ(live, live)
	JMP(LabelRef("second"))
	Label("done")
	Finish()
}

// probing holds the registers that both probes share.
type probing struct {
	isa
	hitLanes, hitAt, tables, squares reg.GPVirtual
	recorded                         reg.GPVirtual // four times the number of hits, which can index both arrays
}

func newProbing(s isa) probing {
	return probing{s, Arg("probe", "hitLanes"), Arg("probe", "hitAt"), Arg("probe", "tables"), Arg("probe", "squares"), Zeroed()}
}

// allowing returns the lanes that allow a survivor.
func (p probing) allowing(survivor Mem, rowPairs int) reg.VecVirtual {
	position, lanes := GP64(), p.register()
	MOVWQZX(survivor, position)
	for pair := range rowPairs {
		offset := GP64()
		MOVWQZX(Element(p.squares, position, 8).Offset(pair*pairOffset/8), offset)
		entry := Element(p.tables, offset, uint8(p.blockVectors)).Offset(pair * tableBytes)
		if pair == 0 {
			p.move(entry, lanes)
		} else {
			p.and(entry, lanes, lanes)
		}
	}
	return lanes
}

// record writes each vector of a survivor's lanes as a hit, and keeps it if a lane is set.
func (p probing) record(survivor Mem, lanes reg.VecVirtual) {
	position := GP64()
	MOVWQZX(survivor, position)
	if p.blockVectors == 1 {
		hit := Zeroed()
		VMOVDQU(lanes, Element(p.hitLanes, p.recorded, 8))
		MOVL(position.As32(), Element(p.hitAt, p.recorded, 1))
		VPTEST(lanes, lanes)
		SETNE(hit.As8())
		LEAQ(Element(p.recorded, hit, 4), p.recorded)
		return
	}
	set, words := K(), GP32()
	VPTESTMQ(lanes, lanes, set)
	KMOVW(set, words)
	ADDQ(position, position)
	for half := range 2 {
		hit := Zeroed()
		VEXTRACTI64X4(U8(half), lanes, Element(p.hitLanes, p.recorded, 8))
		MOVL(position.As32(), Element(p.hitAt, p.recorded, 1))
		INCQ(position)
		TESTL(U32(0xf<<(4*half)), words)
		SETNE(hit.As8())
		LEAQ(Element(p.recorded, hit, 4), p.recorded)
	}
}

func (p probing) finish() {
	SHRQ(U8(2), p.recorded)
	Finish(p.recorded)
}

// probeSparse tests four survivors with one branch, because few of them are hits.
func probeSparse(s isa) {
	Loop("probeSparse"+s.name, "func(args sparseArgs) int",
		"implements kernel.probeSparse, and returns the number of hits.")
	p, indices, left := newProbing(s), Arg("probe", "indices"), Arg("count")
	Dispatch(Arg("probe", "rowPairs"), 1, maxRowPairs, func(rowPairs int, label func(string) string) {
		Label(label("four"))
		var probes [4]reg.VecVirtual
		for i := range probes {
			probes[i] = p.allowing(At(indices, 2*i), rowPairs)
		}
		hit := Apply(s.or, Apply(s.or, probes[0], probes[1]), Apply(s.or, probes[2], probes[3]))
		s.test(hit)
		JNZ(LabelRef(label("hit")))
		Label(label("recorded"))
		ADDQ(U8(2*len(probes)), indices)
		SUBQ(U8(len(probes)), left)
		JG(LabelRef(label("four")))
		p.finish()

		Label(label("hit"))
		for i, lanes := range probes {
			CMPQ(left, U8(i))
			JLE(LabelRef(label("recorded")))
			p.record(At(indices, 2*i), lanes)
		}
		JMP(LabelRef(label("recorded")))
	})
}

// probeDense takes a run's survivors four at a time through a carry-save adder.
// The first step masks out some of its four, so that a multiple of four is left.
// The run's end is computed first, so that the branch that ends the loop, which
// is hard to predict, resolves early.
func probeDense(s isa) {
	Loop("probeDense"+s.name, "func(args denseArgs) int",
		"implements kernel.probeDense, and returns the number of hits.")
	window := make([]uint64, 8*4*s.blockVectors) // four full vectors, then four empty ones
	for i := range len(window) / 2 {
		window[i] = ^uint64(0)
	}
	keep := Constants("keepWindow"+s.name, window)
	p, indices, runs := newProbing(s), Arg("probe", "indices"), Arg("runs")
	evenBits, evenPairs := s.repeated(0x5555555555555555), s.repeated(0x3333333333333333)
	group, next := Zeroed(), Zeroed()

	Dispatch(Arg("probe", "rowPairs"), 1, maxRowPairs, func(rowPairs int, label func(string) string) {
		Label(label("run"))
		end := survivorsBeforeEnd(group)
		four := func() (probes [4]reg.VecVirtual) {
			for i := range probes {
				probes[i] = p.allowing(Element(indices, next, 2).Offset(2*i), rowPairs)
			}
			return probes
		}

		Comment("The first four start the planes, in fewer steps.")
		probes, excess, all := four(), GP64(), GP64()
		MOVL(U32(4), all.As32())
		MOVQ(next, excess)
		SUBQ(end, excess)
		ANDQ(U8(3), excess)
		CMPQ(next, end)
		CMOVQEQ(all, excess)
		SUBQ(excess, next)
		SHLQ(U8(Log2(s.bytes())), excess)
		for i, lanes := range probes {
			s.and(Element(keep, excess, 1).Offset(i*s.bytes()), lanes, lanes)
		}
		ones, twos, eights := probes[0], s.addOne(probes[0], probes[1]), s.zero()
		fours := s.addOne(twos, s.addTwo(ones, probes[2], probes[3]))
		JMP(LabelRef(label("counted")))

		Label(label("four"))
		probes = four()
		carry := s.addTwo(twos, s.addTwo(ones, probes[0], probes[1]), s.addTwo(ones, probes[2], probes[3]))
		carry = s.addOne(eights, s.addOne(fours, carry))
		s.test(carry)
		JNZ(LabelRef(label("carry")))
		Label(label("counted"))
		ADDQ(U8(4), next)
		CMPQ(next, end)
		JL(LabelRef(label("four")))

		Comment("Turn the four planes into nibbles.")
		s.exchange(ones, twos, 1, evenBits)
		s.exchange(fours, eights, 1, evenBits)
		s.exchange(ones, fours, 2, evenPairs)
		s.exchange(twos, eights, 2, evenPairs)
		for j, nibbles := range [...]reg.VecVirtual{ones, twos, fours, eights} {
			s.move(nibbles, At(runs, j*s.bytes()))
		}
		ADDQ(U32(s.blockVectors*runBytes), runs)
		INCQ(group)
		CMPQ(group, Arg("groups"))
		JL(LabelRef(label("run")))
		p.finish()

		Label(label("carry"))
		p.record(Element(indices, next, 2), carry)
		JMP(LabelRef(label("counted")))
	})
}

// survivorsBeforeEnd counts the survivors up to the end of a group.
func survivorsBeforeEnd(group reg.Register) reg.GPVirtual {
	position, word, count := GP64(), GP64(), GP64()
	MOVLQZX(Element(Arg("ends"), group, 4), position)
	MOVQ(position, word)
	SHRQ(U8(6), word)
	ANDQ(U8(63), position)
	BZHIQ(position, Element(Arg("alive"), word, 8), count)
	POPCNTQ(count, count)
	MOVWQZX(Element(Arg("ranks"), word, 2), word)
	ADDQ(word, count)
	return count
}

// unpack has no branch on the data. It lists the non-zero words of the hits,
// then takes one bit from each and keeps the words that have more, until none is left.
func unpack() {
	const entryBytes = 16 // a word, and the pair that its bit 0 stands for
	Loop("unpackAVX2", "func(pairs *uint32, lanes *vector, positions *uint32, count int) int",
		"implements kernel.unpack for count hits, and returns the number of pairs.")
	Attributes(0)
	words, kept := GP64(), GP64()
	LEAQ(AllocLocal((4*unpackBatch+1)*entryBytes), words)
	pairs, lanes, positions, count := Argument("pairs"), Argument("lanes"), Argument("positions"), Argument("count")
	found, word, tag := Zeroed(), GP64(), GP64()
	keepIfSet := func() {
		MOVQ(word, At(kept, 0))
		MOVQ(tag, At(kept, 8))
		after := GP64()
		LEAQ(At(kept, entryBytes), after)
		CMOVQNE(after, kept)
	}

	MOVQ(words, kept)
	Label("hit")
	MOVLQZX(At(positions, 0), tag)
	SHLQ(U8(Log2(lanesPerVector)), tag)
	for w := range 4 {
		MOVQ(At(lanes, 8*w), word)
		TESTQ(word, word)
		keepIfSet()
		ADDQ(U8(64), tag)
	}
	ADDQ(U8(vectorBytes), lanes)
	ADDQ(U8(4), positions)
	DECQ(count)
	JNZ(LabelRef("hit"))

	Label("pass")
	next, end, pair := GP64(), GP64(), GP64()
	MOVQ(kept, end)
	MOVQ(words, next)
	MOVQ(words, kept)
	Label("word")
	MOVQ(At(next, 0), word)
	MOVQ(At(next, 8), tag)
	TZCNTQ(word, pair)
	ADDQ(tag, pair)
	MOVL(pair.As32(), Element(pairs, found, 4))
	INCQ(found)
	BLSRQ(word, word)
	keepIfSet()
	ADDQ(U8(entryBytes), next)
	CMPQ(next, end)
	JB(LabelRef("word"))
	CMPQ(kept, words)
	JNE(LabelRef("pass"))
	Finish(found)
}
