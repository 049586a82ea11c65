package solver

import (
	"os"
	"sync"

	"github.com/queens/queens/solver/internal/colorsplit"
)

// Kernel names the inner loops that the searches run on: the first of
// "avx512", "avx2" and "portable" that the processor can run. The environment
// variable QUEENS_KERNEL can ask for a later one. Every kernel gives the same values.
func Kernel() string { return string(tileEvaluator().Kernel()) }

// tileEvaluator returns the evaluator that all plans of this process share, so
// that they share its memory too.
var tileEvaluator = sync.OnceValue(func() *colorsplit.Pool {
	return colorsplit.NewPool(colorsplit.Kernel(os.Getenv("QUEENS_KERNEL")))
})

// useLanes reports whether the kernel has the bitmask search in lanes. It is the same on AVX2 and AVX-512.
func useLanes() bool { return tileEvaluator().Kernel() != colorsplit.Portable }
