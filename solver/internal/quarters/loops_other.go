//go:build !amd64 || purego

package quarters

import "github.com/queens/queens/solver/internal/isa"

func newLoops(isa.Set) loops { return new(portable) }
