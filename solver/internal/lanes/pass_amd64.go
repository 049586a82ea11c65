//go:build amd64 && !purego

package lanes

import "golang.org/x/sys/cpu"

// Available reports whether this processor has the instructions for a search.
func Available() bool { return cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT }

// packings has, for each set of lanes, the permutation that moves them to the front.
//
//nolint:unused // Only the assembly reads it.
var packings = func() (table [1 << width][width]uint32) {
	for kept := range table {
		to := 0
		for lane := range width {
			if kept>>lane&1 == 1 {
				table[kept][to] = uint32(lane)
				to++
			}
		}
	}
	return table
}()

// passOver makes one pass, and sets the sizes of both stacks. It reads and
// writes up to a vector past the top of each.
//
//go:noescape
func passOver(p *pass)

// passWithPaths is passOver, and also extends the boards' paths.
//
//go:noescape
func passWithPaths(p *pass)
