//go:build !purego

package lanes

import "github.com/queens/queens/solver/internal/isa"

//go:generate go run -C ../asm ./lanes -out ../lanes/loops_amd64.s -stubs ../lanes/loops_amd64.go -pkg lanes

// PassFor returns the loop for an instruction set, or nil if that has no vectors.
// Plain backtracking is then faster.
func PassFor(set isa.Set, listing bool) Pass {
	switch {
	case set == isa.AVX512 && listing:
		return listAVX512
	case set == isa.AVX512:
		return countAVX512
	case set == isa.AVX2 && listing:
		return listAVX2
	case set == isa.AVX2:
		return countAVX2
	}
	return nil
}
