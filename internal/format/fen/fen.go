// Package fen reads the placement field of Forsyth-Edwards Notation, for boards of any size that have only queens.
package fen

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/queens/queens/solver"
)

var (
	placement = regexp.MustCompile(`^(?i)[0-9pnbrqk]+(/[0-9pnbrqk]+){3,}$|^[0-9qQ]+(/[0-9qQ]+)*/[0-9]*[qQ][0-9qQ]*(/[0-9qQ]+)*$`)
	item      = regexp.MustCompile(`\d+|.`)
)

// Matches reports whether a word is meant as a placement.
func Matches(word string) bool { return strings.Contains(word, "/") && placement.MatchString(word) }

// Parse returns a placement's size and its queens of either colour. Its first rank is row 1.
func Parse(word string) (size int, queens []solver.Square, err error) {
	ranks := strings.Split(word, "/")
	for row, rank := range ranks {
		squares := 0
		for _, text := range item.FindAllString(rank, -1) {
			if empty, err := strconv.ParseInt(text, 10, 32); err == nil {
				squares += int(empty)
			} else if text != "q" && text != "Q" {
				return 0, nil, fmt.Errorf("the FEN has %.12q, which is no queen", text)
			} else {
				squares++
				queens = append(queens, solver.Square{Row: row + 1, Column: squares})
			}
		}
		if squares != len(ranks) {
			return 0, nil, fmt.Errorf("the FEN has %d ranks, but %d squares in its rank %d from the top", len(ranks), squares, row+1)
		}
	}
	return len(ranks), queens, nil
}
