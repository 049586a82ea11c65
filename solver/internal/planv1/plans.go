// Package planv1 is plan version 1: how it cuts a problem into units, in what
// order they come, and which solution a search for the first one finds.
//
// This package is FROZEN. Stored jobs and ledgers name their units by number,
// so what it returns must never change. A better way of cutting is a new
// package beside this one, with new rows in package solver's table of planners.
// solver/testdata/plans-v1.txt and the tests here pin its choices.
//
// Boards are as package bitmask takes them. Where a function takes a mirror
// factor, 2 lets its units cover only the solutions that precede their mirror
// image, and 1 makes them cover all.
package planv1

import (
	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/unit"
)

// CountByBitmask plans the count of any board by backtracking.
func CountByBitmask(board []uint64, mirrorFactor int64) unit.Sequence {
	if mirrorFactor > 1 {
		return GoldenOrder(cutRows(board, mirrorFactor))
	}
	var units unit.Slice
	for _, queens := range branches(board) {
		units = append(units, unit.Queens{Given: given(board, queens), Weight: 1, Policy: Policy()})
	}
	return GoldenOrder(units)
}

// Fundamental plans the count of a plain board's symmetric solutions.
func Fundamental(board []uint64) unit.Sequence { return GoldenOrder(cutTurns(board)) }

// First plans the search for one solution: that of the lowest unit that has any.
func First(board []uint64) unit.Sequence {
	var units unit.Slice
	for _, queens := range branches(board) {
		units = append(units, unit.First{Given: given(board, queens), Policy: Policy()})
	}
	return units
}

// All plans the listing of solutions in order. Every unit is a [unit.Lister].
func All(board []uint64, mirrorFactor int64) unit.Sequence { return cutRows(board, mirrorFactor) }

// unitsWanted is how many units a plan aims for when it cannot tell how large they are.
func unitsWanted(n int) int {
	if n <= 12 {
		return 1
	}
	return 64
}

func given(board []uint64, queens []bitmask.Queen) unit.Given {
	return unit.Given{Board: board, Queens: queens}
}
