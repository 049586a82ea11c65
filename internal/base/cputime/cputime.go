// Package cputime measures what work costs.
package cputime

import (
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// Of runs work and returns the CPU time that its goroutine used.
func Of(work func()) time.Duration {
	var meter Meter
	meter.Run(work)
	return meter.Read()
}

// OfProcess runs work and returns the CPU time that all goroutines used meanwhile.
func OfProcess(work func()) time.Duration {
	before := clock(unix.CLOCK_PROCESS_CPUTIME_ID)
	work()
	return clock(unix.CLOCK_PROCESS_CPUTIME_ID) - before
}

// threadClock returns the CPU time that the calling thread has used.
func threadClock() time.Duration { return clock(unix.CLOCK_THREAD_CPUTIME_ID) }

func clock(id int32) time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(id, &now) // fails only for an unknown clock
	return time.Duration(now.Nano())
}

// PeakMemory returns the most bytes that this process has had in memory.
func PeakMemory() int64 {
	var usage unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_SELF, &usage) // fails only for an unknown target
	if runtime.GOOS == "darwin" {
		return usage.Maxrss
	}
	return usage.Maxrss << 10
}
