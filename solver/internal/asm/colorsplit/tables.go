package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

// flushAVX2 transposes bytes, each with the counts of two lanes, so that a vector
// has one byte from each of the 32 runs. Additions saturate.
func flushAVX2() {
	Loop("flushAVX2", "func(tallies *tally, rows *uint32, runs *run) (filling bool)",
		"implements kernel.flush for exactly flushWidth runs.")
	tallies, rows, runs, rounds := Argument("tallies"), Argument("rows"), Argument("runs"), GP64()
	lowNibbles, seen, later := avx2.repeated(0x0f0f0f0f0f0f0f0f), avx2.zero(), avx2.alignedStack(8)
	add := func(words [8]reg.VecVirtual, firstLane int) {
		for i, counts := range transposeWords(words) {
			// Reading both rows before either store is measurably faster.
			low, high := GP64(), GP64()
			MOVLQZX(At(rows, 4*(firstLane+8*i)), low)
			MOVLQZX(At(rows, 4*(firstLane+8*i+4)), high)
			for _, row := range [...]reg.GPVirtual{low, high} {
				sum := Apply(Plain(VPADDUSB), Element(tallies, row, 1), Apply(VPAND, lowNibbles, counts))
				VMOVDQU(sum, Element(tallies, row, 1))
				VPOR(sum, seen, seen)
				if row == low {
					VPSRLW(U8(4), counts, counts)
				}
			}
		}
	}
	MOVQ(U32(4), rounds)

	Label("vector")
	for half := range 2 {
		var words [8]reg.VecVirtual
		for i := range words {
			run := At(runs, 2*i*runBytes+16*half)
			even, odd := halves(run, run.Offset(flushWidth/2*runBytes)), halves(run.Offset(runBytes), run.Offset((flushWidth/2+1)*runBytes))
			VMOVDQU(Apply(Plain(VPUNPCKHBW), odd, even), At(later, i*vectorBytes))
			words[i] = Apply(Plain(VPUNPCKLBW), odd, even)
		}
		add(words, 128*half)
		for i := range words {
			words[i] = avx2.loaded(At(later, i*vectorBytes))
		}
		add(words, 128*half+64)
	}
	ADDQ(U8(vectorBytes), runs)
	ADDQ(U8(4), rows)
	DECQ(rounds)
	JNZ(LabelRef("vector"))

	signs, filling := GP32(), GP8()
	VPMOVMSKB(seen, signs)
	TESTL(signs, signs)
	SETNE(filling)
	Finish(filling)
}

// flushAVX512 transposes 64 runs in two passes: the bytes of each 16 runs within
// the quarters of their registers, and then the quarters.
func flushAVX512() {
	Loop("flushAVX512", "func(tallies *tally, rows *uint32, runs *run) (filling bool)",
		"implements kernel.flush for exactly the runs of a whole strip.")
	Attributes(0)
	s := avx512
	tallies, vector := Argument("tallies"), Zeroed()
	lowNibbles, seen, turned := s.repeated(0x0f0f0f0f0f0f0f0f), s.zero(), s.alignedStack(stripWidth)

	Label("vector")
	run, part := GP64(), Zeroed()
	IMUL3Q(U8(s.bytes()), vector, run)
	ADDQ(Argument("runs"), run)
	Label("sixteenRuns")
	bytes := make([]reg.VecVirtual, 16)
	for i := range bytes {
		bytes[i] = s.loaded(At(run, i*s.blockVectors*runBytes))
	}
	for i, v := range Transposed(bytes, Plain(VPUNPCKLBW), Plain(VPUNPCKHBW)) {
		s.move(v, Element(turned, part, 1).Offset(4*i*s.bytes()))
	}
	ADDQ(U32(16*s.blockVectors*runBytes), run)
	ADDQ(U8(s.bytes()), part)
	CMPQ(part, U32(4*s.bytes()))
	JNE(LabelRef("sixteenRuns"))

	byteIndex, lanes := Zeroed(), Argument("rows")
	LEAQ(Element(lanes, vector, 4), lanes)
	Label("byte")
	quarters := make([]reg.VecVirtual, 4)
	for i := range quarters {
		quarters[i] = s.loaded(Element(turned, byteIndex, 1).Offset(i * s.bytes()))
	}
	Comment("Reading all rows before any store is measurably faster.")
	var starts [4][2]reg.GPVirtual
	for q := range starts {
		for nibble := range 2 {
			starts[q][nibble] = GP64()
			MOVLQZX(At(lanes, 4*(128*q+4*nibble)), starts[q][nibble])
		}
	}
	for q, counts := range transposedQuarters(quarters) {
		var sums [2]reg.VecVirtual
		for nibble, row := range starts[q] {
			if nibble == 1 {
				VPSRLW(U8(4), counts, counts)
			}
			sums[nibble] = Apply(Plain(VPADDUSB), Element(tallies, row, 1), Apply(s.and, lowNibbles, counts))
			s.move(sums[nibble], Element(tallies, row, 1))
		}
		VPTERNLOGQ(U8(First|Second|Third), sums[0], sums[1], seen)
	}
	ADDQ(U8(4*8), lanes)
	ADDQ(U32(4*s.bytes()), byteIndex)
	CMPQ(byteIndex, U32(stripWidth*s.bytes()))
	JNE(LabelRef("byte"))

	INCQ(vector)
	CMPQ(vector, U8(4))
	JNE(LabelRef("vector"))

	signs, filling := K(), GP8()
	VPMOVB2M(seen, signs)
	KORTESTQ(signs, signs)
	SETNE(filling)
	Finish(filling)
}

// widen extends each tally to 16 bits, and sets all 16 if the tally is full. The
// saturating addition then overflows that cell.
func widen() {
	Loop("widenAVX2", "func(cells *cell, tallies *tally, length int)",
		"implements kernel.widen for length tallies.")
	cells, tallies, length := Argument("cells"), Argument("tallies"), Argument("length")
	full, zero := avx2.repeated(0x00ff00ff00ff00ff), avx2.zero()

	Label("row")
	for half := range 2 {
		counts := YMM()
		VPMOVZXBW(At(tallies, 16*half), counts)
		VPOR(Apply(Plain(VPCMPEQW), full, counts), counts, counts)
		VMOVDQU(Apply(Plain(VPADDUSW), At(cells, half*vectorBytes), counts), At(cells, half*vectorBytes))
	}
	VMOVDQU(zero, At(tallies, 0))
	ADDQ(U8(vectorBytes), tallies)
	ADDQ(U8(2*vectorBytes), cells)
	SUBQ(U8(32), length)
	JNZ(LabelRef("row"))
	Finish()
}

func transpose() {
	Loop("transposeAVX2", "func(dst *cell, dstStride int, src *cell, srcStride, rows int)",
		"implements kernel.transpose. Strides are in cells.")
	dst, dstStride, src := Argument("dst"), Argument("dstStride"), Argument("src")
	srcStride, rows := Argument("srcStride"), Argument("rows")
	ADDQ(dstStride, dstStride)
	ADDQ(srcStride, srcStride)

	Label("square")
	out := GP64()
	MOVQ(dst, out)
	for half := range 2 {
		in := GP64()
		LEAQ(At(src, 16*half), in)
		var words [8]reg.VecVirtual
		for r := range words {
			words[r] = halves(At(in, 0), Element(in, srcStride, 8))
			ADDQ(srcStride, in)
		}
		for _, column := range transposeWords(words) {
			VMOVDQU(column, At(out, 0))
			ADDQ(dstStride, out)
		}
	}
	LEAQ(Element(src, srcStride, 8), src)
	LEAQ(Element(src, srcStride, 8), src)
	ADDQ(U8(vectorBytes), dst)
	SUBQ(U8(transposeSide), rows)
	JNZ(LabelRef("square"))
	Finish()
}

// dot multiplies cells as signed words, which is exact below the overflow bit.
func dot() {
	Loop("dotAVX2", "func(white *cell, stripSize int, black *cell, length int) (sum uint64, overflowed bool)",
		"implements kernel.dot for length cells.")
	white, stripSize, black, length := Argument("white"), Argument("stripSize"), Argument("black"), Argument("length")
	sums, seen, lowHalves := avx2.zero(), avx2.zero(), avx2.repeated(1<<32-1)

	Label("strip")
	for offset := 0; offset < 2*stripWidth; offset += vectorBytes {
		w, b := avx2.loaded(At(white, offset)), avx2.loaded(At(black, offset))
		VPOR(Apply(VPOR, w, b), seen, seen)
		products := Apply(Plain(VPMADDWD), w, b)
		VPADDQ(Apply(VPAND, lowHalves, products), sums, sums)
		VPADDQ(Apply(Plain(VPSRLQ), U8(32), products), sums, sums)
		SUBQ(U8(16), length)
		JZ(LabelRef("done"))
	}
	LEAQ(Element(white, stripSize, 2), white)
	ADDQ(U32(2*stripWidth), black)
	JMP(LabelRef("strip"))

	Label("done")
	upper, sum, other, overflowed := XMM(), GP64(), GP64(), GP8()
	VEXTRACTI128(U8(1), sums, upper)
	VPADDQ(sums.AsX(), upper, upper)
	VMOVQ(upper, sum)
	VPEXTRQ(U8(1), upper, other)
	ADDQ(other, sum)
	VPTEST(avx2.repeated(0x8000800080008000), seen)
	SETNE(overflowed)
	Finish(sum, overflowed)
}
