//go:build !amd64 || purego

package colorsplit

func vectorKernel(Kernel) kernel { return nil }
