//go:build unix

package colorsplit

import (
	"os"
	"runtime/debug"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A guard hands out slices that end right before a page that faults when touched.
type guard struct {
	t         *testing.T
	withSlack []string // the names of the slices that were given any
	shortened string   // the name of the slice whose last entry lies in its guard page
}

// exact returns a copy of data with no slack.
func exact[T any](g *guard, data []T) []T { return guarded(g, data, 0) }

// slackened returns a copy of data followed by the entries of its slack.
func slackened[T any](g *guard, name string, data, slack []T) []T {
	if len(slack) == 0 {
		return exact(g, data)
	}
	g.withSlack = append(g.withSlack, name)
	return guarded(g, append(data[:len(data):len(data)], slack...), oneIf(name == g.shortened))
}

// guarded returns a copy of data whose last few entries lie in the guard page.
// The slice still includes them, so that Go loops fault there as assembly does.
func guarded[T any](g *guard, data []T, forbidden int) []T {
	page, usable := os.Getpagesize(), len(data)-forbidden
	bytes := usable * int(unsafe.Sizeof(data[0]))
	boundary := roundUp(bytes, page)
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

// A loopCall runs a loop, and reports whether its result was right.
type loopCall func() (right bool)

// attempt runs a loop, and turns a memory fault into a result. Other panics pass on.
func attempt(call loopCall) (right, faulted bool) {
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

// checkSlack requires that a loop works with the slack that prepare gives it,
// and that it faults when any one slack is an entry shorter.
func checkSlack(t *testing.T, loop string, prepare func(*guard) loopCall) {
	t.Run(loop, func(t *testing.T) {
		g := &guard{t: t}
		if right, faulted := attempt(prepare(g)); !right {
			t.Fatalf("the loop failed with its whole slack; it faulted: %t", faulted)
		}
		for _, name := range g.withSlack {
			if _, faulted := attempt(prepare(&guard{t: t, shortened: name})); !faulted {
				t.Errorf("the loop needs less slack after %s than is stated", name)
			}
		}
	})
}
