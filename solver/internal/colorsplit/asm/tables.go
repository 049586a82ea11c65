package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// flush transposes 16-bit words, each with the counts of four lanes, so that a
// vector has one word from each of the 16 runs. Additions saturate.
func flush() {
	function("flushAVX2", "func(cells *uint16, rows *uint32, runs *vector)")
	cells, rows, runs, rounds := argument("cells"), argument("rows"), argument("runs"), GP64()
	lowNibbles := repeated(0x000f000f000f000f)
	MOVQ(U32(4), rounds)

	Label("vector")
	for half := range 2 {
		var words [8]reg.VecVirtual
		for r := range words {
			words[r] = halves(at(runs, r*runBytes+16*half), at(runs, (r+8)*runBytes+16*half))
		}
		for w, word := range transposeWords(words) {
			for nibble := range 4 {
				counts := word
				if nibble > 0 {
					counts = apply(plain(VPSRLW), U8(4*nibble), counts)
				}
				if nibble < 3 {
					counts = apply(VPAND, lowNibbles, counts)
				}
				row, lane := GP64(), 16*(8*half+w)+4*nibble
				MOVLQZX(at(rows, 4*lane), row)
				VMOVDQU(apply(plain(VPADDUSW), element(cells, row, 2), counts), element(cells, row, 2))
			}
		}
	}
	ADDQ(U8(vectorBytes), runs)
	ADDQ(U8(4), rows)
	DECQ(rounds)
	JNZ(LabelRef("vector"))
	finish()
}

func transpose() {
	function("transposeAVX2", "func(dst *uint16, dstStride int, src *uint16, srcStride, rows int)")
	dst, dstStride, src := argument("dst"), argument("dstStride"), argument("src")
	srcStride, rows := argument("srcStride"), argument("rows")
	ADDQ(dstStride, dstStride)
	ADDQ(srcStride, srcStride)

	Label("square")
	out := GP64()
	MOVQ(dst, out)
	for half := range 2 {
		in := GP64()
		LEAQ(at(src, 16*half), in)
		var words [8]reg.VecVirtual
		for r := range words {
			words[r] = halves(at(in, 0), element(in, srcStride, 8))
			ADDQ(srcStride, in)
		}
		for _, column := range transposeWords(words) {
			VMOVDQU(column, at(out, 0))
			ADDQ(dstStride, out)
		}
	}
	LEAQ(element(src, srcStride, 8), src)
	LEAQ(element(src, srcStride, 8), src)
	ADDQ(U8(vectorBytes), dst)
	SUBQ(U8(16), rows)
	JNZ(LabelRef("square"))
	finish()
}

// dot multiplies cells as signed words, which is exact below the overflow bit.
func dot() {
	function("dotAVX2", "func(white, black *uint16, length int) (sum uint64, overflowed bool)")
	white, black, length := argument("white"), argument("black"), argument("length")
	sums, seen, lowHalves := zeroVector(), zeroVector(), repeated(1<<32-1)

	Label("sixteen")
	w, b := loaded(element(white, length, 2).Offset(-vectorBytes)), loaded(element(black, length, 2).Offset(-vectorBytes))
	VPOR(apply(VPOR, w, b), seen, seen)
	products := apply(plain(VPMADDWD), w, b)
	VPADDQ(apply(VPAND, lowHalves, products), sums, sums)
	VPADDQ(apply(plain(VPSRLQ), U8(32), products), sums, sums)
	SUBQ(U8(16), length)
	JNZ(LabelRef("sixteen"))

	upper, sum, other, overflowed := XMM(), GP64(), GP64(), GP8()
	VEXTRACTI128(U8(1), sums, upper)
	VPADDQ(sums.AsX(), upper, upper)
	VMOVQ(upper, sum)
	VPEXTRQ(U8(1), upper, other)
	ADDQ(other, sum)
	VPTEST(repeated(0x8000800080008000), seen)
	SETNE(overflowed)
	finish(sum, overflowed)
}
