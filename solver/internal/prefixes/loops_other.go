//go:build !amd64 || purego

package prefixes

import "github.com/queens/queens/solver/internal/isa"

func loopsFor(isa.Set) loops { return new(portable) }
