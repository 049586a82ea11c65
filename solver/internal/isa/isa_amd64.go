//go:build !purego

package isa

import "golang.org/x/sys/cpu"

func vectorSets() []Set {
	x := &cpu.X86
	switch {
	case !x.HasAVX2 || !x.HasBMI1 || !x.HasBMI2 || !x.HasPOPCNT:
		return nil
	// AMD has all of these from Zen 4 on, and Intel's Xeons from Ice Lake on.
	case x.HasAVX512F && x.HasAVX512CD && x.HasAVX512BW && x.HasAVX512DQ && x.HasAVX512VL &&
		x.HasAVX512VBMI && x.HasAVX512VBMI2 && x.HasAVX512BITALG && x.HasAVX512VPOPCNTDQ && x.HasAVX512GFNI:
		return []Set{AVX512, AVX2}
	}
	return []Set{AVX2}
}
