//go:build !linux

package cputime

import "time"

// A workingThread stands for a thread whose CPU clock other threads cannot read.
type workingThread struct{ began time.Time }

func currentThread() workingThread { return workingThread{began: time.Now()} }

// usedSince assumes that the thread has had a core to itself since its work began.
func (t workingThread) usedSince(time.Duration) time.Duration { return time.Since(t.began) }
