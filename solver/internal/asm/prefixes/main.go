// Command prefixes generates the loops of package prefixes, whose doc has the words used here.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

var layout = Begin("prefixes")

var (
	batchGroups  = layout.Constant("BatchGroups")
	batchVectors = layout.Constant("batchVectors")
	vectorBytes  = layout.Constant("vectorBytes")
	roundSize    = layout.Constant("roundSize")
	maxRounds    = layout.Constant("maxRounds")
)

func main() {
	spread()
	filter()
	sort()
	slice()
	complete(wholePass("completeAVX512", VPOPCNTB, VPADDB, nil))
	complete(wholePass("completeWideAVX512", VPOPCNTD, VPADDD, VPMOVUSDB))
	drain()

	filterAVX2()
	sliceAVX2()
	complete(narrowPass())
	drainAVX2()
	Generate()
}

// in returns a field of the scratch.
func in(scratch reg.Register, field string) Mem { return At(scratch, layout.Offset("scratch", field)) }

// strideOf returns the bytes of one of so many rows of a field of the scratch.
func strideOf(field string, rows int) int { return layout.FieldSize("scratch", field) / rows }

func indexed(m Mem, index reg.Register, scale int) Mem { return m.Idx(index, uint8(scale)) }

func repeatedByte(b int) reg.VecVirtual { return Repeated(uint32(b) * 0x01010101) }

// narrowed returns the 64 dwords that four calls give, as bytes that saturate.
func narrowed(dwords func(quarter int) reg.VecVirtual) reg.VecVirtual {
	var words [2]reg.VecVirtual
	for i := range words {
		low := dwords(2 * i)
		words[i] = Wide(VPACKSSDW, dwords(2*i+1), low)
	}
	// Packing works within each 128 bits, and so mixes the quarters.
	unmix := Wide(VMOVDQU32, Table("unmix", 16, 4, func(i int) int { return i%4*4 + i/4 }))
	return Wide(VPERMD, Wide(VPACKUSWB, words[1], words[0]), unmix)
}
