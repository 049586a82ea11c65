// Package capacity says how many units this machine can solve at once.
package capacity

import (
	"math"
	"runtime"

	"go.uber.org/automaxprocs/maxprocs"
)

const (
	// MaxThreads is the most that one process takes.
	MaxThreads = 4096
	// ThreadMemory is what a thread may need for the largest boards, in the newest plan version.
	ThreadMemory = 1 << 30
)

// Threads is one for each CPU that this process may use, as far
// as its memory allows. It respects a container's limits on both, and those of ulimit; the variable
// GOMAXPROCS overrides the one on CPUs. Under a CPU quota, the call keeps the
// runtime from changing GOMAXPROCS later.
func Threads() int { return slotsFor(usableCPUs(), ownRoom().bytes) }

// usableCPUs reads the quota itself, because Go's own count is never below two.
func usableCPUs() float64 {
	threads := runtime.GOMAXPROCS(0)
	cpus := float64(threads)
	// A quota that cannot be read leaves Go's count, and so does the answer given here.
	_, _ = maxprocs.Set(maxprocs.RoundQuotaFunc(func(quota float64) int {
		cpus = min(cpus, quota)
		return threads
	}))
	return cpus
}

func slotsFor(cpus float64, memory int64) int {
	return int(min(int64(math.Ceil(cpus)), MaxThreads, max(1, memory/ThreadMemory)))
}
