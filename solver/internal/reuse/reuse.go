// Package reuse keeps the counters' buffers between their calls.
package reuse

// Grown returns a slice of length n, reusing s if it can. Contents are not kept.
func Grown[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n, n+n/8)
	}
	return s[:n]
}
