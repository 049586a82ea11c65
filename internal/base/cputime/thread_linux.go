package cputime

import (
	"time"

	"golang.org/x/sys/unix"
)

// A workingThread lets other threads read the CPU clock of one.
type workingThread struct{ clock int32 }

// currentThread makes the clock's id from the thread's, as pthread_getcpuclockid does.
func currentThread() workingThread {
	const schedulerTime, perThread, flagBits = 2, 4, 3
	return workingThread{clock: ^int32(unix.Gettid())<<flagBits | perThread | schedulerTime}
}

// usedSince returns how far the thread's clock has moved on from start, or 0
// if the kernel does not show that clock.
func (t workingThread) usedSince(start time.Duration) time.Duration {
	var now unix.Timespec
	err := unix.ClockGettime(t.clock, &now)
	if err != nil {
		return 0
	}
	return time.Duration(now.Nano()) - start
}
