package emit

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Dwords is an instruction set, as a loop sees it that keeps some 32-bit lanes of
// its vectors and drops the others. A loop that is written with it serves both sets.
type Dwords interface {
	Name() string
	Lanes() int
	Register() reg.VecVirtual
	Move(from, to Op)
	And(x, y, result Op)
	AndNot(x, y, result Op) // x &^ y
	Or(x, y, result Op)
	Xor(x, y, result Op)
	// Clear clears in v the bits of x and of y.
	Clear(x, y, v reg.VecVirtual)
	// Begin loads what the methods below need. A loop calls it once.
	Begin()
	// Zero returns a register that must stay 0.
	Zero() reg.VecVirtual
	// NonZero chooses the lanes of v that are not 0.
	NonZero(v reg.VecVirtual) Choice
}

// A Choice is some lanes.
type Choice interface {
	// KeepNonZero drops the lanes in which v is 0.
	KeepNonZero(v reg.VecVirtual)
	// KeepZero drops the other lanes.
	KeepZero(v reg.VecVirtual)
	// Packer ends the choice. Its function stores the chosen lanes of a vector side by side, and
	// overwrites a whole vector of memory. The register has their number.
	Packer() (store func(v reg.VecVirtual, to Mem), count reg.GPVirtual)
}

// BothSets returns AVX2 and AVX-512.
func BothSets() []Dwords { return []Dwords{new(avx2), new(avx512)} }

type avx2 struct {
	zero     reg.VecVirtual
	packings reg.GPVirtual
}

func (*avx2) Name() string             { return "AVX2" }
func (*avx2) Lanes() int               { return 8 }
func (*avx2) Register() reg.VecVirtual { return YMM() }
func (*avx2) Move(from, to Op)         { VMOVDQU(from, to) }
func (*avx2) And(x, y, result Op)      { VPAND(x, y, result) }
func (*avx2) AndNot(x, y, result Op)   { VPANDN(x, y, result) }
func (*avx2) Or(x, y, result Op)       { VPOR(x, y, result) }
func (*avx2) Xor(x, y, result Op)      { VPXOR(x, y, result) }
func (s *avx2) Zero() reg.VecVirtual   { return s.zero }

func (s *avx2) Clear(x, y, v reg.VecVirtual) { VPANDN(v, Apply(s.Or, x, y), v) }

// Begin points to a table that has, for each set of lanes, the permutation that moves them to the front.
func (s *avx2) Begin() {
	s.zero = YMM()
	VPXOR(s.zero, s.zero, s.zero)
	s.packings = Loaded(LEAQ, Table("packings", 256*8, 4, func(i int) int {
		return NthBit(uint8(i/8), i%8)
	}))
}

func (s *avx2) isZero(v reg.VecVirtual) reg.VecVirtual { return Apply(Plain(VPCMPEQD), s.zero, v) }

func (s *avx2) NonZero(v reg.VecVirtual) Choice { return dropped{s, s.isZero(v)} }

// dropped is a choice as a vector, which is all ones in the other lanes.
type dropped struct {
	*avx2
	lanes reg.VecVirtual
}

func (d dropped) KeepNonZero(v reg.VecVirtual) { VPOR(d.isZero(v), d.lanes, d.lanes) }
func (d dropped) KeepZero(v reg.VecVirtual)    { VPOR(d.isZero(d.isZero(v)), d.lanes, d.lanes) }

func (d dropped) Packer() (func(reg.VecVirtual, Mem), reg.GPVirtual) {
	kept, count, packing := GP64(), GP64(), YMM()
	VMOVMSKPS(d.lanes, kept.As32())
	XORL(U32(0xff), kept.As32())
	POPCNTL(kept.As32(), count.As32())
	SHLL(U8(5), kept.As32())
	VMOVDQU(Element(d.packings, kept, 1), packing)
	return func(v reg.VecVirtual, to Mem) { VMOVDQU(Apply(Plain(VPERMD), v, packing), to) }, count
}

type avx512 struct{ zero reg.VecVirtual }

func (*avx512) Name() string             { return "AVX512" }
func (*avx512) Lanes() int               { return 16 }
func (*avx512) Register() reg.VecVirtual { return ZMM() }
func (*avx512) Move(from, to Op)         { VMOVDQU32(from, to) }
func (*avx512) And(x, y, result Op)      { VPANDD(x, y, result) }
func (*avx512) AndNot(x, y, result Op)   { VPANDND(x, y, result) }
func (*avx512) Or(x, y, result Op)       { VPORD(x, y, result) }
func (*avx512) Xor(x, y, result Op)      { VPXORD(x, y, result) }
func (s *avx512) Zero() reg.VecVirtual   { return s.zero }

func (*avx512) Clear(x, y, v reg.VecVirtual) { VPTERNLOGD(U8(Third&^(First|Second)), x, y, v) }

func (s *avx512) Begin() {
	s.zero = ZMM()
	VPXORD(s.zero, s.zero, s.zero)
}

func (*avx512) NonZero(v reg.VecVirtual) Choice { return masked{Mask(VPTESTMD, v, v)} }

// masked is a choice as a mask register.
type masked struct{ lanes reg.OpmaskVirtual }

func (m masked) KeepNonZero(v reg.VecVirtual) { VPTESTMD(v, v, m.lanes, m.lanes) }
func (m masked) KeepZero(v reg.VecVirtual)    { VPTESTNMD(v, v, m.lanes, m.lanes) }

func (m masked) Packer() (func(reg.VecVirtual, Mem), reg.GPVirtual) {
	count := GP64()
	KMOVW(m.lanes, count.As32())
	POPCNTL(count.As32(), count.As32())
	return func(v reg.VecVirtual, to Mem) { VMOVDQU32(Compressed(VPCOMPRESSD, m.lanes, v), to) }, count
}

// Compressed returns a new register that starts with the chosen elements of v. It merges into a
// copy of v: on AMD the zeroing form waits for its register's old value, and the form that stores is slow.
func Compressed(compress func(...Op), chosen reg.OpmaskVirtual, v reg.VecVirtual) reg.VecVirtual {
	packed := Wide(VMOVDQA64, v)
	compress(v, chosen, packed)
	return packed
}
