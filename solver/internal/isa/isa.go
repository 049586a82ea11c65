// Package isa names the instruction sets that the solver has inner loops for.
// The loops of every set give the same values.
package isa

import "slices"

// A Set is an instruction set, by the name that QUEENS_KERNEL takes.
type Set string

// The sets. Portable is plain Go.
const (
	Portable Set = "portable"
	AVX2     Set = "avx2"
	AVX512   Set = "avx512"
)

// Available lists the sets that this build can run on this processor, fastest first.
func Available() []Set { return append(vectorSets(), Portable) }

// Choose returns the preferred set if it is available, and otherwise the fastest that is.
func Choose(preferred Set) Set {
	available := Available()
	return available[max(0, slices.Index(available, preferred))]
}
