package postgres

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/queens/queens/solver"
)

// A Count is an exact count as a query argument, or as the target of a scan. NULL is nil.
type Count struct{ Int *big.Int }

// NumericValue encodes the count.
func (c Count) NumericValue() (pgtype.Numeric, error) {
	return pgtype.Numeric{Int: c.Int, Valid: c.Int != nil}, nil
}

// ScanNumeric decodes the count.
func (c *Count) ScanNumeric(n pgtype.Numeric) error {
	switch {
	case !n.Valid:
		c.Int = nil
	case n.Int == nil || n.Exp < 0:
		return errors.New("a stored count is no integer")
	default:
		power := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n.Exp)), nil)
		c.Int = power.Mul(power, n.Int)
	}
	return nil
}

// Board makes a problem a query argument.
func Board(p solver.Problem) []byte {
	board, _ := p.MarshalBinary() // never fails
	return board
}

// Columns makes a solution a query argument. No solution gives NULL.
func Columns(s solver.Solution) (columns []int16) {
	for _, column := range s {
		columns = append(columns, int16(column))
	}
	return columns
}

// Solution decodes what Columns stored.
func Solution(columns []pgtype.Int2) (s solver.Solution, err error) {
	for row, column := range columns {
		if column.Int16 < 1 || column.Int16 > solver.MaxSize {
			return nil, fmt.Errorf("the queen of row %d of its solution is off the board", row+1)
		}
		s = append(s, uint8(column.Int16))
	}
	return s, nil
}
