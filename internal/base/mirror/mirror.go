// Package mirror says which boards are searched, and stored, in one half only.
package mirror

// A Board is the part of a problem that decides that.
type Board interface {
	Size() int
	IsPlain() bool
}

// Factor is how many solutions each one found stands for. The solutions of a
// plain board come in mirror pairs, except for the lone queen of the 1×1 board.
func Factor(b Board) int64 {
	if b.IsPlain() && b.Size() > 1 {
		return 2
	}
	return 1
}
