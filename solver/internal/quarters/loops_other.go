//go:build !amd64 || purego

package quarters

func newLoops(bool) loops { return new(portable) }
