package solver

import (
	"os"
	"slices"
	"sync"
	"time"

	"github.com/queens/queens/solver/internal/colorsplit"
)

// Kernel names the inner loops that the colour split runs on: the first of
// "avx512", "avx2" and "portable" that the processor can run. The environment
// variable QUEENS_KERNEL can ask for a later one. Every kernel gives the same values.
func Kernel() string { return string(chosenKernel()) }

var chosenKernel = sync.OnceValue(func() colorsplit.Kernel {
	kernels := colorsplit.Kernels()
	if asked := colorsplit.Kernel(os.Getenv("QUEENS_KERNEL")); slices.Contains(kernels, asked) {
		return asked
	}
	return kernels[0]
})

// spare holds the evaluators that are between units. Unlike a sync.Pool, it
// never keeps more of them than have run at once, which is what bounds memory.
var spare struct {
	sync.Mutex
	evaluators []*colorsplit.Evaluator
	release    *time.Timer
}

func borrowEvaluator() *colorsplit.Evaluator {
	spare.Lock()
	defer spare.Unlock()
	last := len(spare.evaluators) - 1
	if last < 0 {
		return colorsplit.NewEvaluator(chosenKernel())
	}
	e := spare.evaluators[last]
	spare.evaluators = slices.Delete(spare.evaluators, last, last+1)
	return e
}

func returnEvaluator(e *colorsplit.Evaluator) {
	const keptFor = 30 * time.Second
	spare.Lock()
	defer spare.Unlock()
	spare.evaluators = append(spare.evaluators, e)
	if spare.release != nil {
		spare.release.Stop()
	}
	spare.release = time.AfterFunc(keptFor, func() {
		spare.Lock()
		defer spare.Unlock()
		spare.evaluators = nil
	})
}
