package postgres

import (
	"errors"
	"math/big"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/queens/queens/solver"
)

// Numeric makes a count a query argument.
func Numeric(count *big.Int) pgtype.Numeric { return pgtype.Numeric{Int: count, Valid: count != nil} }

// Count makes a count the target of a scan. NULL gives nil.
func Count(target **big.Int) pgtype.NumericScanner { return countScanner{target} }

type countScanner struct{ target **big.Int }

func (s countScanner) ScanNumeric(n pgtype.Numeric) error {
	switch {
	case !n.Valid:
		*s.target = nil
	case n.Int == nil || n.Exp < 0:
		return errors.New("a stored count is no integer")
	default:
		power := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n.Exp)), nil)
		*s.target = power.Mul(power, n.Int)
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

// Solution makes a solution the target of a scan.
func Solution(target *solver.Solution) *pgtype.FlatArray[uint8] {
	return (*pgtype.FlatArray[uint8])(target)
}

// PlanUnit is the SQL for a unit's number in its plan, given the aliases of its
// job and of its own row. The two differ for a verification of a sample.
func PlanUnit(job, unit string) string {
	return "CASE WHEN " + job + ".sample IS NULL THEN " + unit + ".unit ELSE " + job + ".sample[" + unit + ".unit + 1] END"
}
