package planv1

import (
	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/unit"
)

// cutTurns cuts the count of the solutions that a turn leaves unchanged. Those
// of a quarter turn are few, and make one unit.
func cutTurns(board []uint64) unit.Slice {
	n, whole := len(board), given(board, nil)
	if n == 1 {
		// The lone queen is the only solution that reflections leave unchanged too.
		return unit.Slice{unit.Turn{Given: whole, Turn: bitmask.HalfTurn, Weight: 7}}
	}
	// The quarter turn counts twice, because its inverse leaves the same solutions unchanged.
	units := unit.Slice{unit.Turn{Given: whole, Turn: bitmask.QuarterTurn, Weight: 2}}
	if n <= 18 {
		return append(units, unit.Turn{Given: whole, Turn: bitmask.HalfTurn, Weight: 1})
	}
	// The first queen takes only the left columns, and counts for the right ones too.
	// It never stands in the middle column, which the queen in the centre holds.
	r := rows{board: board}
	for column := 1; column <= n/2; column++ {
		r.prefixes = append(r.prefixes, prefix{uint8(column)})
	}
	for depth := 2; depth <= 1+(n-19)/4; depth++ {
		r.prefixes = r.deepened(depth)
	}
	for _, p := range r.prefixes {
		units = append(units, unit.Turn{Given: given(board, p.queens()), Turn: bitmask.HalfTurn, Weight: 2})
	}
	return units
}
