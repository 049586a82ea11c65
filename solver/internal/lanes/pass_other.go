//go:build !amd64 || purego

package lanes

import "github.com/queens/queens/solver/internal/isa"

// PassFor returns nil, since this build has no vectors. Plain backtracking is then faster.
func PassFor(isa.Set, bool) Pass { return nil }
