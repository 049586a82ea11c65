package capacity

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"sync"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"golang.org/x/sync/semaphore"
	"golang.org/x/sys/unix"
)

// ErrTooLittleMemory matches the refusal of work that would pass a limit on this process's memory.
var ErrTooLittleMemory = errors.New("too little memory")

// A room is the memory that the tightest limit leaves. Passing it would end the process with no word of the cause.
type room struct {
	bytes int64
	limit string
	free  *semaphore.Weighted
}

var ownRoom = sync.OnceValue(func() room {
	// Go reserves much address space at its start. Where the system does not tell how much, none is taken off.
	var mapped, data, other int64
	pages, _ := os.ReadFile("/proc/self/statm")
	_, _ = fmt.Sscan(string(pages), &mapped, &other, &other, &other, &other, &data)
	r := room{bytes: math.MaxInt64}
	narrow := func(limit string, bytes uint64, pagesUsed int64) {
		if left := int64(min(bytes, math.MaxInt64/2)) - pagesUsed*int64(os.Getpagesize()); left < r.bytes {
			r.bytes, r.limit = max(left, 0), limit
		}
	}
	var space, segment unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_AS, &space) == nil && unix.Getrlimit(unix.RLIMIT_DATA, &segment) == nil {
		narrow("the limit on virtual memory (ulimit -v)", space.Cur, mapped)
		narrow("the limit on data (ulimit -d)", segment.Cur, data)
	}
	if bytes, err := memlimit.FromCgroup(); err == nil {
		narrow("the memory limit of this container or batch job", bytes, 0)
	}
	if bytes, err := memlimit.FromSystem(); err == nil {
		narrow("the memory of this machine", bytes, 0)
	}
	r.free = semaphore.NewWeighted(r.bytes)
	return r
})

// collectEarly keeps garbage from doubling the memory of large units. They allocate so little that this costs no time.
var collectEarly = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(10)
	}
})

// Reserve waits until some memory fits within the process's limits, beside what others have reserved. It fails if that never can.
func Reserve(ctx context.Context, what string, bytes int64) (release func(), err error) {
	r := ownRoom()
	if bytes > r.bytes {
		return nil, fmt.Errorf("%w: %s may need %d MiB, and %s leaves %d MiB: raise it by the difference or more", ErrTooLittleMemory, what, bytes>>20, r.limit, r.bytes>>20)
	}
	if bytes >= ThreadMemory/2 {
		collectEarly()
	}
	return func() { r.free.Release(bytes) }, r.free.Acquire(ctx, bytes)
}
