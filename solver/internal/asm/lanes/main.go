// Command lanes generates the passes of package lanes, whose doc says what they do.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

var layout = Begin("lanes")

func main() {
	for _, s := range BothSets() {
		Loop("count"+s.Name(), "func(p *pass)", "is the Pass for counting.")
		pass(s, false)
		Loop("list"+s.Name(), "func(p *pass)", "is the Pass that also extends the boards' paths.")
		pass(s, true)
	}
	Generate()
}

// boards is a vector of boards. Its path is empty unless they are listed.
type boards struct {
	columns, left, right, free reg.VecVirtual
	path                       []reg.VecVirtual
}

func (b boards) each(visit func(field string, v reg.VecVirtual)) {
	fields := [...]string{"columns", "left", "right", "free", "high", "low"}
	for i, v := range append([]reg.VecVirtual{b.columns, b.left, b.right, b.free}, b.path...) {
		visit(fields[i], v)
	}
}

// A cursor is a position in a stack.
type cursor struct{ stack, index reg.GPVirtual }

func (c cursor) field(name string) Mem {
	return Element(c.stack, c.index, 4).Offset(layout.Offset("stack", name))
}

// push stores the chosen boards, and moves past them.
func (c cursor) push(b boards, chosen Choice) {
	store, count := chosen.Packer()
	b.each(func(field string, v reg.VecVirtual) { store(v, c.field(field)) })
	ADDQ(count, c.index)
}

func size(stack reg.GPVirtual) Mem { return At(stack, layout.Offset("stack", "size")) }

func pass(s Dwords, listing bool) {
	p := Argument("p")
	field := func(name string) Mem { return At(p, layout.Offset("pass", name)) }
	from, to, open := Loaded(MOVQ, field("from")), Loaded(MOVQ, field("to")), Loaded(MOVQ, field("open"))
	gaps := Loaded(MOVQ, field("gaps"))
	next, end := cursor{from, Loaded(MOVQ, field("first"))}, Loaded(MOVQ, size(from))
	kept, made := cursor{from, Loaded(MOVQ, next.index)}, cursor{to, Loaded(MOVQ, size(to))}
	s.Begin()

	Dispatch(Loaded(MOVQ, field("further")), 0, layout.Constant("mostFurther"), func(further int, label func(string) string) {
		Label(label("vector"))
		b := boards{columns: s.Register(), left: s.Register(), right: s.Register(), free: s.Register()}
		if listing {
			b.path = []reg.VecVirtual{s.Register(), s.Register()}
		}
		b.each(func(field string, v reg.VecVirtual) { s.Move(next.field(field), v) })

		Comment("Each parent gives up its lowest free square, and is kept if it has more.")
		children := s.NonZero(b.free)
		queen := Apply(s.And, b.free, Apply(Plain(VPSUBD), b.free, s.Zero()))
		s.Xor(queen, b.free, b.free)
		kept.push(b, s.NonZero(b.free))

		if listing {
			extendPath(s, b.path, queen, field("highShift"), field("lowShift"))
		}
		s.Or(queen, b.columns, b.columns)
		b.left, b.right = descended(Apply(s.Or, queen, b.left), Apply(s.Or, queen, b.right), gaps, 0)
		b.free = lookAhead(s, b, children, open, gaps, further, field("needed"))
		made.push(b, children)

		ADDQ(U8(s.Lanes()), next.index)
		CMPQ(next.index, end)
		JLT(LabelRef(label("vector")))
		MOVQ(kept.index, size(from))
		MOVQ(made.index, size(to))
		Finish()
	})
}

// descended returns the diagonals as they lie past one of the gaps.
func descended(left, right reg.VecVirtual, gaps reg.GPVirtual, row int) (_, _ reg.VecVirtual) {
	gap := At(gaps, 4*layout.Constant("width")*row)
	return Apply(Plain(VPSLLVD), gap, left), Apply(Plain(VPSRLVD), gap, right)
}

// lookAhead returns the free squares of the boards' next row. It drops a board if that row, one of
// so many further rows, or a needed column has no free square.
func lookAhead(s Dwords, b boards, alive Choice, open, gaps reg.GPVirtual, further int, needed Mem) reg.VecVirtual {
	repeated := func(from Mem) reg.VecVirtual {
		v := s.Register()
		VPBROADCASTD(from, v)
		return v
	}
	// Free squares are taken off the needed columns two rows at a time, which AVX-512 does in one instruction.
	unfilled := Apply(s.AndNot, repeated(needed), b.columns)
	var free []reg.VecVirtual
	for row := 0; row <= further; row++ {
		if row > 0 {
			b.left, b.right = descended(b.left, b.right, gaps, row)
		}
		free = append(free, Apply(s.AndNot, repeated(At(open, 4*row)), b.columns))
		s.Clear(b.left, b.right, free[row])
		alive.KeepNonZero(free[row])
		if row%2 == 1 || row == further {
			s.Clear(free[row&^1], free[row], unfilled)
		}
	}
	alive.KeepZero(unfilled)
	return free[0]
}

// extendPath adds the queens' columns. As a float, a queen's bit has the exponent 127 + its column. One
// more makes that 128 + its column, of which the shifts keep the last five bits. Bit 31 differs only in its sign.
func extendPath(s Dwords, path []reg.VecVirtual, queen reg.VecVirtual, shifts ...Mem) {
	column := s.Register()
	VCVTDQ2PS(queen, column)
	VADDPS(column, column, column)
	VPSLLD(U8(4), column, column)
	VPSRLD(U8(27), column, column)
	for i, part := range path {
		shift := XMM()
		VMOVQ(shifts[i], shift)
		s.Or(Apply(Plain(VPSLLD), shift, column), part, part)
	}
}
