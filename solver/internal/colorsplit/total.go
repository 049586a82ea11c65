package colorsplit

import (
	"math/big"
	"math/bits"
)

// A total is a 128-bit sum. No tile exceeds 30!, which is below 2¹⁰⁸.
type total struct{ high, low uint64 }

func (t *total) addProduct(x, y uint64) {
	high, low := bits.Mul64(x, y)
	var carry uint64
	t.low, carry = bits.Add64(t.low, low, 0)
	t.high += high + carry
}

func (t *total) bigInt() *big.Int {
	value := new(big.Int).SetUint64(t.high)
	return value.Lsh(value, 64).Or(value, new(big.Int).SetUint64(t.low))
}
