//go:build !amd64 || purego

package colorsplit

func vectorKernel() kernel { return nil }
