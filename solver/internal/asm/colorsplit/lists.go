package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	. "github.com/queens/queens/solver/internal/asm/emit"
)

// extend tests four placements at a time, and packs those that pass with a
// permutation looked up by their mask.
func extend() {
	Loop("extendAVX2", "func(args extendArgs) int",
		"implements kernel.extend for at least one source, and returns the new end.")
	var permutations []uint64
	for mask := range 16 {
		var packed [4]uint64
		for i, kept := uint64(0), 0; i < 4; i++ {
			if mask>>i&1 == 1 {
				packed[kept] = 2*i | (2*i+1)<<32
				kept++
			}
		}
		permutations = append(permutations, packed[:]...)
	}
	packings := Constants("packings", permutations)
	diagonals, squares, end := Arg("diagonals"), Arg("squares"), Arg("at")
	oldDiagonals, oldSquares := Arg("oldDiagonals"), Arg("oldSquares")
	source, sources, zero := Arg("sources"), Arg("count"), avx2.zero()

	Label("source")
	fields := Param("args").Field("sources").Dereference(source)
	next, left, attacks, square := GP64(), GP64(), YMM(), YMM()
	MOVQ(AddressOf(fields.Field("start")), next)
	MOVQ(AddressOf(fields.Field("end")), left)
	SUBQ(next, left)
	VPBROADCASTQ(AddressOf(fields.Field("diagonals")), attacks)
	VPBROADCASTQ(AddressOf(fields.Field("square")), square)

	Label("four")
	masks := avx2.loaded(Element(oldDiagonals, next, 8))
	passed, valid := GP64(), GP64()
	VMOVMSKPD(Apply(Plain(VPCMPEQQ), zero, Apply(VPAND, attacks, masks)), passed.As32())
	MOVL(U32(4), valid.As32())
	CMPQ(left, valid)
	CMOVQLT(left, valid)
	BZHIQ(valid, passed, passed)
	POPCNTQ(passed, valid)
	SHLQ(U8(Log2(vectorBytes)), passed)
	packing := avx2.loaded(Element(packings, passed, 1))
	VMOVDQU(Apply(Plain(VPERMD), Apply(VPOR, attacks, masks), packing), Element(diagonals, end, 8))
	VMOVDQU(Apply(Plain(VPERMD), Apply(Plain(VPADDQ), Element(oldSquares, next, 8), square), packing), Element(squares, end, 8))
	ADDQ(valid, end)
	ADDQ(U8(4), next)
	SUBQ(U8(4), left)
	JG(LabelRef("four"))

	ADDQ(U8(sourceBytes), source)
	DECQ(sources)
	JNZ(LabelRef("source"))
	Finish(end)
}

// bitslice takes 32 masks at a time. It gathers byte j of each in one register,
// whose 32 sign bits then belong to one diagonal. Doubling the bytes moves the
// next diagonal into the sign bits.
func bitslice() {
	Loop("bitsliceAVX2", "func(sliced *vector, stride int, masks *uint64)",
		"implements kernel.bitslice for one vector's worth of masks.")
	const lowBytes, highBytes = 0x0b030a0209010800, 0x0f070e060d050c04
	interleave := avx2.loaded(At(Constants("interleave", []uint64{lowBytes, highBytes, lowBytes, highBytes}), 0))
	sliced, stride, masks, rounds := Argument("sliced"), Argument("stride"), Argument("masks"), GP64()
	SHLQ(U8(Log2(vectorBytes)), stride)
	last := GP64()
	IMUL3Q(U8(diagonalBits-1), stride, last)
	ADDQ(last, sliced)
	MOVQ(U32(lanesPerVector/32), rounds)

	Label("round")
	var bytes [8]reg.VecVirtual
	for i := range bytes {
		bytes[i] = Apply(Plain(VPSHUFB), interleave, halves(At(masks, 16*i), At(masks, 128+16*i)))
	}
	bytes = transposeWords(bytes)
	users, signs := GP64(), GP32()
	MOVQ(sliced, users)
	for j := 7; j >= 0; j-- {
		for range 8 {
			VPMOVMSKB(bytes[j], signs)
			MOVL(signs, At(users, 0))
			VPADDB(bytes[j], bytes[j], bytes[j])
			SUBQ(stride, users)
		}
	}
	ADDQ(U8(4), sliced)
	ADDQ(U32(256), masks)
	DECQ(rounds)
	JNZ(LabelRef("round"))
	Finish()
}

func sieve() {
	Loop("sieveAVX2", "func(alive *vector, vectors int, sliced *vector, stride int, diagonals uint64)",
		"implements kernel.sieve for so many vectors of alive.")
	alive, vectors, sliced := Argument("alive"), Argument("vectors"), Argument("sliced")
	stride, diagonals, ones := Argument("stride"), Argument("diagonals"), avx2.repeated(^uint64(0))
	SHLQ(U8(Log2(vectorBytes)), stride)

	Label("step")
	hit := make([]reg.VecVirtual, sieveStep)
	for i := range hit {
		hit[i] = avx2.zero()
	}
	rest, users := GP64(), GP64()
	MOVQ(diagonals, rest)
	Label("diagonal")
	TZCNTQ(rest, users)
	IMULQ(stride, users)
	for i, v := range hit {
		VPOR(Element(sliced, users, 1).Offset(i*vectorBytes), v, v)
	}
	BLSRQ(rest, rest)
	JNZ(LabelRef("diagonal"))
	for i, v := range hit {
		VMOVDQU(Apply(VPXOR, ones, v), At(alive, i*vectorBytes))
	}
	ADDQ(U32(len(hit)*vectorBytes), alive)
	ADDQ(U32(len(hit)*vectorBytes), sliced)
	SUBQ(U8(len(hit)), vectors)
	JNZ(LabelRef("step"))
	Finish()
}

const enumerateSignature = "func(indices, ranks *uint16, alive *vector, words int) int"

// enumerateThick looks up the positions of each byte's bits, without a branch.
func enumerateThick() {
	Loop("enumerateThickAVX2", enumerateSignature,
		"lists the set bits of some words of alive in indices, and",
		"returns their number. It sets ranks[w] to the number of bits before word w.",
		"It suits words with many bits set. It may overwrite 8 indices past the last.")
	table := make([]uint64, 256)
	for b := range table {
		for bit := uint64(7); bit < 8; bit-- {
			if b>>bit&1 == 1 {
				table[b] = table[b]<<8 | bit
			}
		}
	}
	positions := Constants("bitPositions", table)
	indices, ranks, alive, words := Argument("indices"), Argument("ranks"), Argument("alive"), Argument("words")
	count, base, eight := Zeroed(), avx2.zero().AsX(), avx2.repeated(0x0008000800080008).AsX()

	Label("word")
	MOVW(count.As16(), At(ranks, 0))
	Comment("All loads come first, which is measurably faster.")
	var lists [8]reg.VecVirtual
	var lengths [8]reg.GPVirtual
	for i := range lists {
		lists[i], lengths[i] = XMM(), GP64()
		MOVBQZX(At(alive, i), lengths[i])
		VPMOVZXBW(Element(positions, lengths[i], 8), lists[i])
		POPCNTQ(lengths[i], lengths[i])
		VPADDW(base, lists[i], lists[i])
		VPADDW(eight, base, base)
	}
	for i, list := range lists {
		VMOVDQU(list, Element(indices, count, 2))
		ADDQ(lengths[i], count)
	}
	ADDQ(U8(8), alive)
	ADDQ(U8(2), ranks)
	DECQ(words)
	JNZ(LabelRef("word"))
	Finish(count)
}

// enumerateThin writes the lowest few bits of each word whether they are set or
// not, so that only a word with more costs a branch.
func enumerateThin() {
	const unconditional = 4
	Loop("enumerateThinAVX2", enumerateSignature,
		"lists the set bits of some words of alive in indices, and",
		"returns their number. It sets ranks[w] to the number of bits before word w.",
		"It suits words with few bits set. It may overwrite 4 indices past the last.")
	indices, ranks, alive, words := Argument("indices"), Argument("ranks"), Argument("alive"), Argument("words")
	count, base, word, out := Zeroed(), Zeroed(), GP64(), GP64()

	Label("word")
	MOVW(count.As16(), At(ranks, 0))
	MOVQ(At(alive, 0), word)
	LEAQ(Element(indices, count, 2), out)
	set := GP64()
	POPCNTQ(word, set)
	ADDQ(set, count)
	Label("bits")
	for i := range unconditional {
		position := GP64()
		TZCNTQ(word, position)
		ADDQ(base, position)
		MOVW(position.As16(), At(out, 2*i))
		BLSRQ(word, word)
	}
	LEAQ(At(out, 2*unconditional), out)
	JNZ(LabelRef("bits"))
	ADDQ(U8(64), base)
	ADDQ(U8(8), alive)
	ADDQ(U8(2), ranks)
	DECQ(words)
	JNZ(LabelRef("word"))
	Finish(count)
}

// enumerateAVX512 compresses the byte positions of a word's bits, and widens them half at a time.
func enumerateAVX512() {
	Loop("enumerateAVX512", enumerateSignature,
		"lists the set bits of some words of alive in indices, and",
		"returns their number. It sets ranks[w] to the number of bits before word w.",
		"It takes whole vectors. It may overwrite 32 indices past the last.")
	var counting []uint64
	for i := range uint64(8) {
		counting = append(counting, 0x0706050403020100+i*0x0808080808080808)
	}
	positions := avx512.loaded(At(Constants("bytePositions", counting), 0))
	indices, ranks, alive, words := Argument("indices"), Argument("ranks"), Argument("alive"), Argument("words")
	count, base, step := Zeroed(), avx512.zero(), avx512.repeated(0x0040004000400040)

	Label("vector")
	Comment("All loads come first, which is measurably faster.")
	var packed [4]reg.VecVirtual
	var lengths [4]reg.GPVirtual
	for w := range packed {
		set := K()
		packed[w], lengths[w] = ZMM(), GP64()
		KMOVQ(At(alive, 8*w), set)
		POPCNTQ(At(alive, 8*w), lengths[w])
		VPCOMPRESSB_Z(positions, set, packed[w])
	}
	for w, bytes := range packed {
		list := func(half int) {
			widened := ZMM()
			VPMOVZXBW(bytes.AsY(), widened)
			VMOVDQU64(Apply(Plain(VPADDW), base, widened), Element(indices, count, 2).Offset(64*half))
		}
		stored := fmt.Sprint("stored", w)
		MOVW(count.As16(), At(ranks, 2*w))
		list(0)
		CMPQ(lengths[w], U8(32))
		JLE(LabelRef(stored))
		VSHUFI64X2(U8(0xee), bytes, bytes, bytes)
		list(1)
		Label(stored)
		ADDQ(lengths[w], count)
		VPADDW(step, base, base)
	}
	ADDQ(U8(vectorBytes), alive)
	ADDQ(U8(2*len(packed)), ranks)
	SUBQ(U8(len(packed)), words)
	JNZ(LabelRef("vector"))
	Finish(count)
}
