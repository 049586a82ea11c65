//go:build !amd64 || purego

package colorsplit

import "github.com/queens/queens/solver/internal/isa"

func kernelFor(isa.Set) kernel { return portable{} }
