//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// go_asm.h gives the constants and the offsets of the structs. avx2_amd64.go says what each loop does.

// Where each dword's lanes start.
DATA groupStarts<>+0(SB)/8, $0x0000002000000000
DATA groupStarts<>+8(SB)/8, $0x0000006000000040
DATA groupStarts<>+16(SB)/8, $0x000000a000000080
DATA groupStarts<>+24(SB)/8, $0x000000e0000000c0
GLOBL groupStarts<>(SB), RODATA|NOPTR, $32

// A shuffle that gathers each byte of four dwords into a dword of its own.
DATA byBytes<>+0(SB)/8, $0x0d0905010c080400
DATA byBytes<>+8(SB)/8, $0x0f0b07030e0a0602
GLOBL byBytes<>(SB), RODATA|NOPTR, $16

// The bias of a float's exponent, by which collect finds a bit's position.
#define BIAS 127

// REPEAT fills a vector with a dword.
#define REPEAT(value, x, y) \
	MOVL value, AX \
	VMOVD AX, x \
	VPBROADCASTD x, y

// func extendAVX2(l *lists, top int, squares *entry, count int)
TEXT ·extendAVX2(SB), NOSPLIT, $0-32
	MOVQ l+0(FP), R8
	MOVQ top+8(FP), R9
	LEAQ ·packings(SB), R11
	VPXOR Y15, Y15, Y15
	VPCMPEQD Y14, Y14, Y14 // entries that clash with every square, to fill up a last step

	// SI is the list of size R9, and R12 the next.
	MOVQ lists_room(R8), SI
	LEAQ 1(R9), AX
	IMULQ AX, SI
	SHLQ $3, SI
	ADDQ lists_entries(R8), SI

size:
	MOVQ SI, R12
	MOVQ lists_room(R8), AX
	SHLQ $3, AX
	SUBQ AX, SI
	MOVQ lists_lengths(R8)(R9*8), R13
	MOVQ (lists_lengths+8)(R8)(R9*8), DI
	VMOVDQU Y14, (SI)(R13*8)
	ADDQ DI, DI // counts dwords
	MOVQ squares+16(FP), DX
	MOVQ count+24(FP), R10

square:
	VPBROADCASTQ (DX), Y1
	XORL CX, CX

entries:
	VMOVDQU (SI)(CX*8), Y0
	VPAND Y0, Y1, Y4
	VPCMPEQQ Y4, Y15, Y4
	VMOVMSKPS Y4, AX
	POPCNTL AX, BX
	XORL $0xff, AX
	SHLL $5, AX
	VMOVDQU (R11)(AX*1), Y4
	VPOR Y0, Y1, Y0
	VPERMD Y0, Y4, Y0
	VMOVDQU Y0, (R12)(DI*4)
	ADDQ BX, DI
	ADDQ $4, CX
	CMPQ CX, R13
	JLT entries

	ADDQ $8, DX
	DECQ R10
	JNZ square

	SHRQ $1, DI
	MOVQ DI, (lists_lengths+8)(R8)(R9*8)
	DECQ R9
	JGE size
	VZEROUPPER
	RET

// SIGNS stores the sign bits of 32 bytes as the group's users of one bit, and moves the next lower bit up.
#define SIGNS(y, bit) \
	VPMOVMSKB y, AX \
	MOVL AX, (avx2_users+32*(bit))(DX) \
	VPADDB y, y, y

#define NIBBLE_SIGNS(y, n) SIGNS(y, 4*n+3); SIGNS(y, 4*n+2); SIGNS(y, 4*n+1); SIGNS(y, 4*n)

// WORDS loads words 4i to 4i+3 and 4i+16 to 4i+19 of a group, sorted by byte.
#define WORDS(i, y) \
	VBROADCASTI128 (16*i)(SI), y \
	VINSERTI128 $1, (16*i+64)(SI), y, y \
	VPSHUFB Y14, y, y

// CUT_TO_INDEX puts the indices of eight words in their slots.
#define CUT_TO_INDEX(offset) \
	VPAND offset(SI), Y13, Y4 \
	VMOVDQU Y4, offset(DI)

// FOUR stores the four entries that add the two low bits of a nibble to the lanes in y.
#define FOUR(y, first) \
	VMOVDQU y, (32*first)(DI) \
	VPANDN y, Y0, Y8 \
	VMOVDQU Y8, (32*first+32)(DI) \
	VPANDN y, Y1, Y9 \
	VMOVDQU Y9, (32*first+64)(DI) \
	VPANDN Y8, Y1, Y9 \
	VMOVDQU Y9, (32*first+96)(DI)

// func tabulateAVX2(a *avx2, words *uint32, count int)
TEXT ·tabulateAVX2(SB), NOSPLIT, $0-24
	MOVQ a+0(FP), R8
	MOVQ words+8(FP), SI
	MOVQ count+16(FP), CX
	MOVQ avx2_firstLane(R8), DI
	LEAQ avx2_lanes(R8)(DI*4), DI
	MOVBLZX avx2_wide(R8), R9
	VPBROADCASTD avx2_indexMask(R8), Y13
	VBROADCASTI128 byBytes<>(SB), Y14

	// Y12 marks the lanes that exist.
	REPEAT(CX, X12, Y12)
	VPSUBD groupStarts<>(SB), Y12, Y12
	VPXOR Y0, Y0, Y0
	VPMAXSD Y0, Y12, Y12
	VPCMPEQD Y0, Y0, Y0
	VPSLLVD Y12, Y0, Y12
	VPXOR Y0, Y12, Y12

	MOVQ R8, DX

group:
	// Y0 to Y3 each get one byte of all 32 words.
	WORDS(0, Y0)
	WORDS(1, Y1)
	WORDS(2, Y2)
	WORDS(3, Y3)
	CUT_TO_INDEX(0)
	CUT_TO_INDEX(32)
	CUT_TO_INDEX(64)
	CUT_TO_INDEX(96)
	VPUNPCKLDQ Y1, Y0, Y4
	VPUNPCKHDQ Y1, Y0, Y5
	VPUNPCKLDQ Y3, Y2, Y6
	VPUNPCKHDQ Y3, Y2, Y7
	VPUNPCKLQDQ Y6, Y4, Y0
	VPUNPCKHQDQ Y6, Y4, Y1
	VPUNPCKLQDQ Y7, Y5, Y2
	NIBBLE_SIGNS(Y0, 1)
	NIBBLE_SIGNS(Y0, 0)
	NIBBLE_SIGNS(Y1, 3)
	NIBBLE_SIGNS(Y1, 2)
	NIBBLE_SIGNS(Y2, 5)
	NIBBLE_SIGNS(Y2, 4)
	TESTL R9, R9
	JZ sliced
	VPUNPCKHQDQ Y7, Y5, Y3
	VPSLLW $4, Y3, Y3
	NIBBLE_SIGNS(Y3, 6)

sliced:
	ADDQ $(4*const_lanesPerGroup), SI
	ADDQ $(4*const_lanesPerGroup), DI
	ADDQ $4, DX
	SUBQ $const_lanesPerGroup, CX
	JGT group

	LEAQ avx2_users(R8), SI
	LEAQ avx2_allows(R8), DI
	ADDL $(const_nibbles-1), R9

nibble:
	VMOVDQU (SI), Y0
	VMOVDQU 32(SI), Y1
	VMOVDQU 64(SI), Y2
	VMOVDQU 96(SI), Y3
	VPANDN Y12, Y2, Y4
	VPANDN Y12, Y3, Y5
	VPANDN Y4, Y3, Y6
	FOUR(Y12, 0)
	FOUR(Y4, 4)
	FOUR(Y5, 8)
	FOUR(Y6, 12)
	ADDQ $(4*32), SI
	ADDQ $(16*32), DI
	DECL R9
	JNZ nibble
	VZEROUPPER
	RET

// SPLIT stores the lanes in y by whether they are also in the users, as two entries of having.
#define SPLIT(y, users, value) \
	VPANDN y, users, Y8 \
	VMOVDQU Y8, (avx2_having+32*(value))(R8) \
	VPAND y, users, Y8 \
	VMOVDQU Y8, (avx2_having+32*(value)+32)(R8)

#define SPLIT_TWICE(y, value) \
	VPANDN y, Y1, Y6 \
	SPLIT(Y6, Y0, value) \
	VPAND y, Y1, Y6 \
	SPLIT(Y6, Y0, value+2)

// func screenAVX2(a *avx2, s *screen)
TEXT ·screenAVX2(SB), NOSPLIT, $0-16
	MOVQ a+0(FP), R8
	MOVQ s+8(FP), DX
	MOVQ screen_nibble(DX), AX
	SHLQ $7, AX
	LEAQ avx2_users(R8)(AX*1), SI
	LEAQ avx2_allows(R8)(AX*4), DI
	VMOVDQU (SI), Y0
	VMOVDQU 32(SI), Y1
	VMOVDQU 64(SI), Y2
	VMOVDQU 96(SI), Y3
	VPANDN (DI), Y3, Y4
	VPANDN Y4, Y2, Y5
	SPLIT_TWICE(Y5, 0)
	VPAND Y4, Y2, Y5
	SPLIT_TWICE(Y5, 4)
	VPANDN Y3, Y2, Y5
	SPLIT_TWICE(Y5, 8)
	VPAND Y3, Y2, Y5
	SPLIT_TWICE(Y5, 12)

	MOVQ screen_barred(DX), SI
	MOVQ (screen_barred+8)(DX), CX

pair:
	MOVBLZX nibblePair_stream(SI), AX
	MOVBLZX nibblePair_lane(SI), BX
	SHLL $5, AX
	SHLL $5, BX
	VMOVDQU avx2_having(R8)(BX*1), Y0
	VPANDN (DI)(AX*1), Y0, Y0
	VMOVDQU Y0, (DI)(AX*1)
	ADDQ $nibblePair__size, SI
	DECQ CX
	JNZ pair
	VZEROUPPER
	RET

// KEEP appends to what is pending the dwords of bits that are not zero, and their
// tags. DI counts what is pending, R11 points to the packings, and Y15 is zero.
#define KEEP(bits, tags) \
	VPCMPEQD bits, Y15, Y4 \
	VMOVMSKPS Y4, AX \
	POPCNTL AX, BX \
	SHLL $5, AX \
	VMOVDQU (R11)(AX*1), Y4 \
	VPERMD bits, Y4, Y5 \
	VPERMD tags, Y4, Y6 \
	VMOVDQU Y5, avx2_bits(R8)(DI*4) \
	VMOVDQU Y6, avx2_tags(R8)(DI*4) \
	ADDQ $8, DI \
	SUBQ BX, DI

// OFFSET finds where nibble n of the word in DX lies in its table.
#define OFFSET(n) \
	RORXL $((4*n+27)&31), DX, AX \
	ANDL $(15*32), AX

#define ALLOW(n) \
	OFFSET(n) \
	VPAND (avx2_allows+n*16*32)(R8)(AX*1), Y0, Y0

// func probeAVX2(a *avx2, words *uint32, count int)
TEXT ·probeAVX2(SB), NOSPLIT, $0-24
	MOVQ a+0(FP), R8
	MOVQ words+8(FP), SI
	MOVQ count+16(FP), CX
	MOVBLZX avx2_wide(R8), R9
	MOVL avx2_indexMask(R8), R10
	LEAQ ·packings(SB), R11
	MOVQ avx2_pending(R8), DI
	MOVQ avx2_nextStream(R8), R12
	ADDQ CX, avx2_nextStream(R8)
	VPXOR Y15, Y15, Y15

	// Y1 has the tags of the next word, and Y2 the step between them.
	MOVQ R12, BX
	SHLL $16, BX
	ADDQ avx2_firstLane(R8), BX
	SUBL $BIAS, BX
	REPEAT(BX, X1, Y1)
	VPADDD groupStarts<>(SB), Y1, Y1
	REPEAT($(1<<16), X2, Y2)

	// CX counts up to zero.
	LEAQ (SI)(CX*4), SI
	ADDQ CX, R12
	LEAQ avx2_stream(R8)(R12*4), R12
	NEGQ CX

word:
	MOVL (SI)(CX*4), DX
	OFFSET(0)
	VMOVDQU avx2_allows(R8)(AX*1), Y0
	ALLOW(1)
	ALLOW(2)
	ALLOW(3)
	ALLOW(4)
	ALLOW(5)
	TESTL R9, R9
	JZ allowed
	ALLOW(6)

allowed:
	ANDL R10, DX
	MOVL DX, (R12)(CX*4)
	KEEP(Y0, Y1)
	VPADDD Y2, Y1, Y1
	INCQ CX
	JNZ word

	MOVQ DI, avx2_pending(R8)
	VZEROUPPER
	RET

// INDEX turns hit i from two slots into an index, and asks for its cell.
#define INDEX(i) \
	MOVWLZX (avx2_hits+4*i)(R8)(SI*4), AX \
	MOVWLZX (avx2_hits+4*i+2)(R8)(SI*4), BX \
	MOVL avx2_lanes(R8)(AX*4), AX \
	ADDL avx2_stream(R8)(BX*4), AX \
	PREFETCHT0 (R9)(AX*2) \
	MOVL AX, (avx2_hits+4*i)(R8)(SI*4)

// LOOK adds the cell of hit i.
#define LOOK(i) \
	MOVL (avx2_hits+4*i)(R8)(SI*4), AX \
	MOVWLZX (R9)(AX*2), AX \
	ADDQ AX, R10

// func collectAVX2(a *avx2)
TEXT ·collectAVX2(SB), NOSPLIT, $0-8
	MOVQ a+0(FP), R8
	MOVQ avx2_cells(R8), R9
	MOVQ avx2_sum(R8), R10
	LEAQ ·packings(SB), R11
	MOVQ avx2_pending(R8), DI
	VPXOR Y15, Y15, Y15
	REPEAT($1, X13, Y13)
	REPEAT($-BIAS, X14, Y14)

	// Each pass takes the lowest bit of every dword, and keeps those that have more.
pass:
	// A last vector is filled up with hits on the table's zero.
	VMOVDQU Y13, avx2_bits(R8)(DI*4)
	VMOVDQU Y14, avx2_tags(R8)(DI*4)
	MOVQ DI, CX
	XORL SI, SI
	XORL DI, DI

eight:
	VMOVDQU avx2_bits(R8)(SI*4), Y0
	VMOVDQU avx2_tags(R8)(SI*4), Y1
	VPSUBD Y0, Y15, Y2
	VPAND Y0, Y2, Y2
	VPXOR Y2, Y0, Y0
	VCVTDQ2PS Y2, Y2
	VPADDD Y2, Y2, Y2
	VPSRLD $24, Y2, Y2
	VPADDD Y1, Y2, Y2
	VMOVDQU Y2, avx2_hits(R8)(SI*4)
	KEEP(Y0, Y1)
	ADDQ $8, SI
	CMPQ SI, CX
	JLT eight

	// Most cells are not in the nearest caches, so all are asked for before any is read.
	XORL SI, SI

index:
	INDEX(0)
	INDEX(1)
	INDEX(2)
	INDEX(3)
	INDEX(4)
	INDEX(5)
	INDEX(6)
	INDEX(7)
	ADDQ $8, SI
	CMPQ SI, CX
	JLT index
	XORL SI, SI

look:
	LOOK(0)
	LOOK(1)
	LOOK(2)
	LOOK(3)
	LOOK(4)
	LOOK(5)
	LOOK(6)
	LOOK(7)
	ADDQ $8, SI
	CMPQ SI, CX
	JLT look

	TESTQ DI, DI
	JNZ pass
	MOVQ R10, avx2_sum(R8)
	VZEROUPPER
	RET
