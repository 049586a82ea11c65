package solutionfile

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/queens/queens/solver"
)

// MaxFindings is the most faults that a verdict describes. It counts them all.
const MaxFindings = 100

// A Finding is a fault in one solution.
type Finding struct {
	Line    int
	Message string
}

// A Verdict is what a file is worth.
type Verdict struct {
	Solutions  int
	Valid      int // and different
	Invalid    int
	Duplicates int
	// Findings are the first faults, those of what is malformed among them.
	Findings []Finding
	// FirstFlaw says what is wrong with the first that is invalid.
	FirstFlaw string
	// Complete is nil if that has not been decided.
	Complete *bool
	// Total is how many solutions the problem has, where that came out.
	Total string
}

// Judge checks each solution. The board must be sound, and of the file's size.
func (f *File) Judge(b solver.Board) Verdict {
	v := Verdict{Solutions: len(f.lines), Findings: append([]Finding{}, f.malformed...)}
	note := func(i int32, message string) {
		// Duplicates turn up out of order, so keep the lowest lines of all.
		v.Findings = append(v.Findings, Finding{int(f.lines[i]), message})
		if len(v.Findings) > 2*MaxFindings {
			v.keepFirstFindings()
		}
	}
	valid, board := make([]int32, 0, len(f.lines)), newRules(b)
	var columns []int32
	for i := range f.lines {
		columns = f.load(i, columns)
		if flaw := board.flaw(columns); flaw != "" {
			v.Invalid, v.FirstFlaw = v.Invalid+1, cmp.Or(v.FirstFlaw, flaw)
			note(int32(i), flaw)
		} else {
			valid = append(valid, int32(i))
		}
	}
	compare := func(i, j int32) int { return bytes.Compare(f.stored(int(i)), f.stored(int(j))) }
	slices.SortFunc(valid, func(i, j int32) int { return cmp.Or(compare(i, j), int(i-j)) })
	var first int32
	for at, i := range valid {
		if at == 0 || compare(i, first) != 0 {
			first = i
			v.Valid++
			continue
		}
		v.Duplicates++
		shown := "this solution"
		if f.n <= solver.MaxSize {
			shown = strings.Trim(fmt.Sprint(f.load(int(i), columns)), "[]")
		}
		note(i, fmt.Sprintf("%s repeats line %d", shown, f.lines[first]))
	}
	v.keepFirstFindings()
	return v
}

func (v *Verdict) keepFirstFindings() {
	slices.SortStableFunc(v.Findings, func(a, b Finding) int { return a.Line - b.Line })
	v.Findings = v.Findings[:min(len(v.Findings), MaxFindings)]
}

// Holds reports whether the file has a solution.
func (f *File) Holds(solution []int32) bool {
	var columns []int32
	for i := range f.lines {
		if columns = f.load(i, columns); slices.Equal(columns, solution) {
			return true
		}
	}
	return false
}
