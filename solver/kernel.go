package solver

import (
	"os"
	"sync"

	"github.com/queens/queens/solver/internal/colorsplit"
	"github.com/queens/queens/solver/internal/isa"
)

// Kernel names the inner loops that the searches run on: the first of
// "avx512", "avx2" and "portable" that the processor can run. The environment
// variable QUEENS_KERNEL can ask for a later one. Every kernel gives the same values.
func Kernel() string { return string(instructions()) }

var instructions = sync.OnceValue(func() isa.Set { return isa.Choose(isa.Set(os.Getenv("QUEENS_KERNEL"))) })

// tileEvaluator returns the evaluator that all plans of this process share, so
// that they share its memory too.
var tileEvaluator = sync.OnceValue(func() *colorsplit.Pool { return colorsplit.NewPool(instructions()) })
