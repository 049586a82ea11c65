// Package problems reads the problem files that the queens command reads. docs/formats.md describes them.
package problems

import (
	"io"
	"iter"

	"github.com/queens/queens/internal/format/problemfile"
	"github.com/queens/queens/internal/format/textfile"
	"github.com/queens/queens/solver"
)

// A Problem is a board, and its id or else where it stood.
type Problem struct {
	Name string
	solver.Board
}

// Read yields each problem of a file, whose name is for messages. An error for bad input matches
// [solver.ErrInvalid] and names the line. In JSON Lines, the records after it still follow.
func Read(name string, file io.Reader) iter.Seq2[Problem, error] {
	return func(yield func(Problem, error) bool) {
		for s, err := range problemfile.Parse(name, textfile.Decode(file), problemfile.AllDiagonals) {
			if !yield(Problem{s.Name, s.Board}, err) {
				return
			}
		}
	}
}
