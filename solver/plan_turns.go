package solver

import (
	"context"
	"fmt"
	"math/big"

	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/recheck"
)

// FundamentalCount returns the number of solutions up to symmetry, from the
// total and the sum of a Fundamental plan's units. That sum counts each
// solution once for every symmetry but the identity that leaves it unchanged,
// so by Burnside's lemma the two add up to eight times the answer.
func FundamentalCount(total, unitSum *big.Int) (*big.Int, error) {
	classes, rest := new(big.Int).DivMod(new(big.Int).Add(total, unitSum), big.NewInt(8), new(big.Int))
	if rest.Sign() != 0 {
		return nil, fmt.Errorf("the total %v and the symmetric solutions' %v add up to no multiple of 8: one of them is wrong", total, unitSum)
	}
	return classes, nil
}

// cutTurns cuts the count of the solutions that a turn leaves unchanged. Those
// of a quarter turn are few, and make one unit.
func cutTurns(n int) cutting {
	if n == 1 {
		// The lone queen is the only solution that reflections leave unchanged too.
		return listed{turnPiece{1, bitmask.HalfTurn, nil, 7}}
	}
	// A quarter turn counts for its inverse too.
	pieces := listed{turnPiece{n, bitmask.QuarterTurn, nil, 2}}
	if n <= 18 {
		return append(pieces, turnPiece{n, bitmask.HalfTurn, nil, 1})
	}
	board, _ := Plain(n)
	cut := rows{problem: board}
	for column := 1; column <= n/2; column++ {
		cut.prefixes = append(cut.prefixes, Solution{uint8(column)})
	}
	for depth := 2; depth <= 1+(n-19)/4; depth++ {
		cut.prefixes = cut.deepened(depth)
	}
	for _, prefix := range cut.prefixes {
		// The mirror doubles these: the first row's middle is never used, as the centre is.
		pieces = append(pieces, turnPiece{n, bitmask.HalfTurn, rowPiece{prefix: prefix}.queens(), 2})
	}
	return pieces
}

// A turnPiece is the solutions that have some queens and survive a turn.
type turnPiece struct {
	n      int
	turn   bitmask.Turn
	queens []bitmask.Queen
	weight int64
}

func (p turnPiece) String() string {
	return fmt.Sprintf("turn %d %s", p.turn, describeQueens(p.queens, p.weight))
}

func (p turnPiece) board() []uint64 {
	board, _ := Plain(p.n)
	return withQueens(board, p.queens)
}

func (p turnPiece) solve(ctx context.Context) (Answer, error) {
	solutions, err := bitmask.CountUnchanged(ctx, p.board(), p.turn)
	return counted(solutions, p.weight, err)
}

func (p turnPiece) recheck(ctx context.Context) (*big.Int, error) {
	solutions, err := recheck.CountUnchanged(ctx, p.board(), int(p.turn))
	return recounted(solutions, p.weight, err)
}
