//go:build !amd64 || purego

package lanes

// Available reports whether this processor has the instructions for a search.
// Without vectors, plain backtracking is faster.
func Available() bool { return false }

func passOver(*pass)      { panic("lanes: not available") }
func passWithPaths(*pass) { panic("lanes: not available") }
