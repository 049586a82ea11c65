//go:build amd64 && !purego

#include "go_asm.h"
#include "textflag.h"

// go_asm.h gives the offsets of the structs in lanes.go.

#define ARGS     AX
#define FROM     SI
#define TO       DI
#define NEXT     R8  // the next board to read
#define END      R9
#define KEPT     R10 // the new top of FROM
#define MADE     R11 // the top of TO
#define OPEN     R12
#define FURTHER  R13
#define PACKINGS DX

#define COLUMNS Y0
#define LEFT    Y1
#define RIGHT   Y2
#define FREE    Y3
#define QUEEN   Y4
#define DEAD    Y5 // all ones in the lanes that are dropped
#define PACKING Y6
#define HIGH    Y11
#define LOW     Y12
#define ROW     Y13 // the open squares of the children's next row
#define NEEDED  Y14
#define ZERO    Y15

#define START \
	MOVQ         p+0(FP), ARGS               \
	MOVQ         pass_from(ARGS), FROM       \
	MOVQ         pass_to(ARGS), TO           \
	MOVQ         pass_first(ARGS), NEXT      \
	MOVQ         stack_size(FROM), END       \
	MOVQ         NEXT, KEPT                  \
	MOVQ         stack_size(TO), MADE        \
	MOVQ         pass_open(ARGS), OPEN       \
	MOVQ         pass_further(ARGS), FURTHER \
	LEAQ         ·packings(SB), PACKINGS     \
	VPBROADCASTD (OPEN), ROW                 \
	VPBROADCASTD pass_needed(ARGS), NEEDED   \
	VPXOR        ZERO, ZERO, ZERO

// CHOOSE loads the packing of the lanes that are not set in a vector, and leaves their number in CX.
#define CHOOSE(dropped) \
	VMOVMSKPS dropped, BX \
	XORL      $0xff, BX   \
	POPCNTL   BX, CX      \
	SHLL      $5, BX      \
	VMOVDQU   (PACKINGS)(BX*1), PACKING

#define PUT(vector, stack, field, top) \
	VPERMD  vector, PACKING, Y7 \
	VMOVDQU Y7, field(stack)(top*4)

#define PUT_BOARDS(stack, top) \
	PUT(COLUMNS, stack, stack_columns, top) \
	PUT(LEFT, stack, stack_left, top)       \
	PUT(RIGHT, stack, stack_right, top)     \
	PUT(FREE, stack, stack_free, top)

#define PUT_PATHS(stack, top) \
	PUT(HIGH, stack, stack_high, top) \
	PUT(LOW, stack, stack_low, top)

// TAKE_PARENTS loads eight boards, takes a queen from the free squares of each, and chooses those that have more.
#define TAKE_PARENTS \
	VMOVDQU  stack_columns(FROM)(NEXT*4), COLUMNS \
	VMOVDQU  stack_left(FROM)(NEXT*4), LEFT       \
	VMOVDQU  stack_right(FROM)(NEXT*4), RIGHT     \
	VMOVDQU  stack_free(FROM)(NEXT*4), FREE       \
	VPCMPEQD ZERO, FREE, DEAD                     \
	VPSUBD   FREE, ZERO, QUEEN                    \
	VPAND    FREE, QUEEN, QUEEN                   \
	VPXOR    QUEEN, FREE, FREE                    \
	VPCMPEQD ZERO, FREE, Y7                       \
	CHOOSE(Y7)

// MAKE_CHILDREN places the queens, and chooses the boards in which no row ahead
// and no needed column is without a free square. Y8 and Y9 are the diagonals
// in the row that is looked at, and Y10 the columns that are used or can be.
#define MAKE_CHILDREN \
	VPOR         QUEEN, COLUMNS, COLUMNS \
	VPOR         QUEEN, LEFT, LEFT       \
	VPADDD       LEFT, LEFT, LEFT        \
	VPOR         QUEEN, RIGHT, RIGHT     \
	VPSRLD       $1, RIGHT, RIGHT        \
	VPOR         LEFT, RIGHT, Y7         \
	VPOR         COLUMNS, Y7, Y7         \
	VPANDN       ROW, Y7, FREE           \
	VPCMPEQD     ZERO, FREE, Y7          \
	VPOR         Y7, DEAD, DEAD          \
	VMOVDQA      LEFT, Y8                \
	VMOVDQA      RIGHT, Y9               \
	VPOR         COLUMNS, FREE, Y10      \
	XORL         BX, BX                  \
	CMPQ         BX, FURTHER             \
	JEQ          looked                  \
look:                                    \
	INCQ         BX                      \
	VPADDD       Y8, Y8, Y8              \
	VPSRLD       $1, Y9, Y9              \
	VPOR         Y8, Y9, Y7              \
	VPOR         COLUMNS, Y7, Y7         \
	VPBROADCASTD (OPEN)(BX*4), PACKING   \
	VPANDN       PACKING, Y7, Y7         \
	VPOR         Y7, Y10, Y10            \
	VPCMPEQD     ZERO, Y7, Y7            \
	VPOR         Y7, DEAD, DEAD          \
	CMPQ         BX, FURTHER             \
	JNE          look                    \
looked:                                  \
	VPANDN       NEEDED, Y10, Y10        \
	VPCMPEQD     ZERO, Y10, Y10          \
	VPANDN       Y10, DEAD, Y10          \
	VPCMPEQD     ZERO, Y10, DEAD         \
	CHOOSE(DEAD)

#define REPEAT \
	ADDQ $const_width, NEXT     \
	CMPQ NEXT, END              \
	JLT  vector                 \
	MOVQ KEPT, stack_size(FROM) \
	MOVQ MADE, stack_size(TO)   \
	VZEROUPPER

// func passOver(p *pass)
TEXT ·passOver(SB), NOSPLIT, $0-8
	START

vector:
	TAKE_PARENTS
	PUT_BOARDS(FROM, KEPT)
	ADDQ CX, KEPT
	MAKE_CHILDREN
	PUT_BOARDS(TO, MADE)
	ADDQ CX, MADE
	REPEAT
	RET

// func passWithPaths(p *pass)
TEXT ·passWithPaths(SB), NOSPLIT, $0-8
	START

vector:
	VMOVDQU stack_high(FROM)(NEXT*4), HIGH
	VMOVDQU stack_low(FROM)(NEXT*4), LOW
	TAKE_PARENTS
	PUT_BOARDS(FROM, KEPT)
	PUT_PATHS(FROM, KEPT)
	ADDQ    CX, KEPT

	// As a float, a queen's bit has the exponent 127 + its column. One more makes that 128 + its
	// column, of which the shifts keep the last five bits. Bit 31 differs only in its sign.
	VCVTDQ2PS QUEEN, Y8
	VADDPS    Y8, Y8, Y8
	VPSLLD    $4, Y8, Y8
	VPSRLD    $27, Y8, Y8
	VMOVQ     pass_highShift(ARGS), X9
	VPSLLD    X9, Y8, Y7
	VPOR      Y7, HIGH, HIGH
	VMOVQ     pass_lowShift(ARGS), X9
	VPSLLD    X9, Y8, Y7
	VPOR      Y7, LOW, LOW

	MAKE_CHILDREN
	PUT_BOARDS(TO, MADE)
	PUT_PATHS(TO, MADE)
	ADDQ CX, MADE
	REPEAT
	RET
