package cputime

import (
	"runtime"
	"sync"
	"testing"
	"time"
)

const slice = 5 * time.Millisecond

// burn uses a slice of CPU time, however long that takes. Its goroutine must be locked to a thread.
func burn() {
	for start := threadClock(); threadClock()-start < slice; {
		continue
	}
}

func TestRunsAddUpEvenIfOnePanics(t *testing.T) {
	t.Parallel()
	var meter Meter
	if got := meter.Read(); got != 0 {
		t.Errorf("a new meter reads %v", got)
	}
	meter.Run(burn)
	func() {
		defer func() {
			if recover() == nil {
				t.Error("the panic was swallowed")
			}
		}()
		meter.Run(func() { burn(); panic("broken work") })
	}()
	meter.Run(burn)
	total := meter.Read()
	if total < 3*slice {
		t.Errorf("three slices of %v read as %v", slice, total)
	}
	if alone := Of(burn); alone < slice || meter.Read() != total {
		t.Errorf("other work took %v, and moved the meter from %v to %v", alone, total, meter.Read())
	}
}

func TestAnotherGoroutineSeesTheRunningWork(t *testing.T) {
	t.Parallel()
	var meter Meter
	var worker sync.WaitGroup
	burnt, release := make(chan struct{}), make(chan struct{})
	worker.Go(func() { meter.Run(func() { burn(); close(burnt); <-release }) })
	<-burnt
	Of(func() { burn(); burn(); burn() })
	during := meter.Read()
	close(release)
	worker.Wait()
	if during < slice {
		t.Errorf("a slice of %v reads as %v", slice, during)
	}
	// A reading that followed the wall clock or the reader would run ahead of the work's own time.
	if runtime.GOOS == "linux" && during > meter.finished {
		t.Errorf("read %v of work that took %v in all", during, meter.finished)
	}
}

func TestReadingsNeverDecrease(t *testing.T) {
	t.Parallel()
	var meter Meter
	done := make(chan struct{})
	go func() {
		defer close(done)
		for range 2000 {
			meter.Run(func() {})
		}
	}()
	for last := time.Duration(0); ; {
		now := meter.Read()
		if now < last {
			t.Fatalf("read %v after %v", now, last)
		}
		last = now
		select {
		case <-done:
			return
		default:
		}
	}
}
