// Package reuse keeps the counters' buffers between their calls.
package reuse

import (
	"runtime/debug"
	"unsafe"
)

// Resize gives a slice the length n, in its own memory if it can. Contents are not kept.
// A large slice that is too small goes back to the system first, so that a thread never needs room for both.
func Resize[T any](s *[]T, n int) {
	const large = 32 << 20
	if held := cap(*s); held < n {
		if *s = nil; held*int(unsafe.Sizeof((*s)[0])) >= large {
			debug.FreeOSMemory()
		}
		*s = make([]T, n, n+n/8)
	}
	*s = (*s)[:n]
}
