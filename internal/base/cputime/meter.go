package cputime

import (
	"runtime"
	"sync"
	"time"
)

// A Meter adds up the CPU time of work, and can be read while the work runs.
// The zero value is ready. A Meter must not be copied.
type Meter struct {
	mu       sync.Mutex
	finished time.Duration // of the work that has ended
	highest  time.Duration // of all readings, since an estimate may run ahead
	running  bool
	start    time.Duration // the working thread's clock when the running work began
	thread   workingThread
}

// Run runs work and adds the CPU time that its goroutine used, even if work
// panics. It may be called again, but not while another call is running.
func (m *Meter) Run(work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	m.begin()
	defer m.end()
	work()
}

func (m *Meter) begin() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.running, m.thread, m.start = true, currentThread(), threadClock()
}

func (m *Meter) end() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.running, m.finished = false, m.finished+threadClock()-m.start
}

// Read returns the CPU time so far, including that of running work. It is safe
// from any goroutine at any time, and never decreases. The running part is
// exact on Linux, and elsewhere is estimated by the wall clock.
func (m *Meter) Read() time.Duration {
	m.mu.Lock()
	defer m.mu.Unlock()
	used := m.finished
	if m.running {
		used += m.thread.usedSince(m.start)
	}
	m.highest = max(m.highest, used)
	return m.highest
}
