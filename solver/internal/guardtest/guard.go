//go:build unix

// Package guardtest lets tests measure how far a loop reaches past its data.
package guardtest

import (
	"os"
	"runtime/debug"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A Guard hands out slices that end right before a page that faults when touched.
type Guard struct {
	t         *testing.T
	withSlack []string // the names of the slices that were given any
	shortened string   // the name of the slice whose last entry lies in its guard page
}

// Exact returns a copy of data with no slack.
func Exact[T any](g *Guard, data []T) []T { return Guarded(g, data, 0) }

// Slackened returns a copy of data followed by the entries of its slack.
func Slackened[T any](g *Guard, name string, data, slack []T) []T {
	if len(slack) == 0 {
		return Exact(g, data)
	}
	g.withSlack = append(g.withSlack, name)
	forbidden := 0
	if name == g.shortened {
		forbidden = 1
	}
	return Guarded(g, append(data[:len(data):len(data)], slack...), forbidden)
}

// Guarded returns a copy of data whose last few entries lie in the guard page.
// The slice still includes them, so that Go loops fault there as assembly does.
func Guarded[T any](g *Guard, data []T, forbidden int) []T {
	page, usable := os.Getpagesize(), len(data)-forbidden
	bytes := usable * int(unsafe.Sizeof(data[0]))
	boundary := (bytes + page - 1) / page * page
	memory, err := unix.Mmap(-1, 0, boundary+page, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		g.t.Fatal(err)
	}
	g.t.Cleanup(func() {
		if err := unix.Munmap(memory); err != nil {
			g.t.Error(err)
		}
	})
	if err := unix.Mprotect(memory[boundary:], unix.PROT_NONE); err != nil {
		g.t.Fatal(err)
	}
	copied := unsafe.Slice((*T)(unsafe.Pointer(&memory[boundary-bytes])), len(data))
	copy(copied, data[:usable])
	return copied
}

// A Call runs a loop, and reports whether its result was right.
type Call func() (right bool)

// attempt runs a loop, and turns a memory fault into a result. Other panics pass on.
func attempt(call Call) (right, faulted bool) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		cause := recover()
		_, faulted = cause.(interface{ Addr() uintptr })
		if cause != nil && !faulted {
			panic(cause)
		}
	}()
	return call(), false
}

// CheckSlack requires that a loop works with the slack that prepare gives it,
// and that it faults when any one slack is an entry shorter.
func CheckSlack(t *testing.T, loop string, prepare func(*Guard) Call) {
	t.Run(loop, func(t *testing.T) {
		g := &Guard{t: t}
		if right, faulted := attempt(prepare(g)); !right {
			t.Fatalf("the loop failed with its whole slack; it faulted: %t", faulted)
		}
		for _, name := range g.withSlack {
			if _, faulted := attempt(prepare(&Guard{t: t, shortened: name})); !faulted {
				t.Errorf("the loop needs less slack after %s than is stated", name)
			}
		}
	})
}
