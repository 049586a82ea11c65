package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

// A pass is how one kind of complete counts.
type pass struct {
	name   string
	set    Dwords
	rounds int // at most
	// live returns, for each round, the bits that stand for a lane's own survivors.
	live func(scratch reg.Register, rounds int) []reg.VecVirtual
	// counter loads what it takes to replace each lane of a register by the number of its bits.
	counter func() func(reg.VecVirtual)
	add     func(...Op)
	toBytes func(...Op) // nil if the lanes are bytes
}

func wholePass(name string, count, add, toBytes func(...Op)) pass {
	counter := func() func(reg.VecVirtual) { return func(v reg.VecVirtual) { count(v, v) } }
	return pass{name, BothSets()[1], maxRounds, liveBits, counter, add, toBytes}
}

// complete keeps a head's vectors in registers while it goes through the head's pairs.
func complete(p pass) {
	Loop(p.name, "func(args completeArgs)",
		"adds to the sums of one vector what a pass gives. They saturate.")
	scratch, bytes := Arg("scratch"), 4*p.set.Lanes()
	inRound := func(field string, at reg.Register, r int) Mem {
		return indexed(in(scratch, field).Offset(r*bytes/vectorBytes*strideOf(field, maxRounds)+r*bytes%vectorBytes), at, 1)
	}
	sliceOf := func(square reg.Register, r int) Mem { return inRound("slices", square, r) }
	Dispatch(Arg("rounds"), 1, p.rounds, func(rounds int, label func(string) string) {
		live := p.live(scratch, rounds)
		pair, pairs, place := Arg("pairs"), Arg("pairCount"), Zeroed()
		Label(label("pair"))
		first, second := Loaded(MOVWQZX, At(pair, 0)), Loaded(MOVWQZX, At(pair, 2))
		for r := range rounds {
			both := Apply(p.set.And, sliceOf(first, r), live[r])
			p.set.Move(Apply(p.set.And, sliceOf(second, r), both), inRound("pairs", place, r))
		}
		ADDQ(U8(layout.SizeOf("pair")), pair)
		ADDQ(U8(vectorBytes), place)
		DECQ(pairs)
		JNZ(LabelRef(label("pair")))

		head, heads, completion, sums := Arg("heads"), Arg("headCount"), Arg("completions"), Arg("sums")
		count := p.counter()
		Label(label("head"))
		squares := [...]reg.GPVirtual{Loaded(MOVWQZX, At(head, 0)), Loaded(MOVWQZX, At(head, 2)), Loaded(MOVWQZX, At(head, 4))}
		end, allowing := Loaded(MOVWQZX, At(head, layout.Offset("head", "completions"))), make([]reg.VecVirtual, rounds)
		LEAQ(Element(completion, end, uint8(layout.SizeOf("completion"))), end)
		for r := range allowing {
			allowing[r] = p.set.Register()
			p.set.Move(sliceOf(squares[0], r), allowing[r])
			p.set.And(sliceOf(squares[1], r), allowing[r], allowing[r])
		}
		CMPQ(squares[1], squares[2])
		JEQ(LabelRef(label("completion")))
		for r, v := range allowing {
			p.set.And(sliceOf(squares[2], r), v, v)
		}

		Label(label("completion"))
		place = Loaded(MOVWQZX, At(completion, layout.Offset("completion", "pair")))
		sum := Element(sums, Loaded(MOVWQZX, At(completion, layout.Offset("completion", "sum"))), uint8(vectorBytes/layout.Constant("sumStep")))
		var counts reg.VecVirtual
		for r, v := range allowing {
			fitting := Apply(p.set.And, inRound("pairs", place, r), v)
			if count(fitting); r > 0 {
				p.add(counts, fitting, fitting)
			}
			counts = fitting
		}
		total := reg.Register(counts)
		if p.toBytes != nil {
			total = XMM()
			p.toBytes(counts, total)
		}
		VPADDUSB(sum, total, total)
		p.set.Move(total, sum)
		ADDQ(U8(layout.SizeOf("completion")), completion)
		CMPQ(completion, end)
		JNE(LabelRef(label("completion")))

		ADDQ(U8(layout.SizeOf("head")), head)
		DECQ(heads)
		JNZ(LabelRef(label("head")))
		Finish()
	})
}

// liveBits returns, for each round, the bits that stand for a lane's own survivors. The first is the highest.
func liveBits(scratch reg.Register, rounds int) (live []reg.VecVirtual) {
	left := narrowed(func(quarter int) reg.VecVirtual {
		return Wide(VMOVDQU32, in(scratch, "left").Offset(quarter*vectorBytes))
	})
	highest := Wide(VBROADCASTI32X4, Table("highestBits", 16, 1, func(count int) int { return 0xff00 >> count }))
	round := repeatedByte(roundSize)
	for range rounds {
		live = append(live, Wide(VPSHUFB, Wide(VPMINUB, round, left), highest))
		left = Wide(VPSUBUSB, round, left)
	}
	return live
}
