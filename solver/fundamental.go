package solver

import (
	"fmt"
	"math/big"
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

// Turns are the numbers of solutions that a half and a quarter turn leave unchanged.
type Turns struct{ Half, Quarter *big.Int }

// TurnCounts returns the turns from the sum of a Fundamental plan's units and the value of its first.
func TurnCounts(n int, unitSum, firstUnit *big.Int) Turns {
	if n == 1 {
		return Turns{big.NewInt(1), big.NewInt(1)} // Its one unit counts the reflections too.
	}
	return Turns{new(big.Int).Sub(unitSum, firstUnit), new(big.Int).Rsh(firstUnit, 1)}
}
