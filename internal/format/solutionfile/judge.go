package solutionfile

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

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
	for i, as := range f.notations {
		columns = f.load(i, columns)
		if flaw := board.flaw(columns, as); flaw != "" {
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

// DecideCompleteness adds to the file's verdict whether it has every solution, unless the time runs out first.
func (f *File) DecideCompleteness(ctx context.Context, v *Verdict, b solver.Board, timeout time.Duration) error {
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	total, more, err := f.total(limited, b, uint64(v.Valid))
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return ctx.Err()
	case more:
		v.Complete = new(false)
	case total != nil:
		v.Complete, v.Total = new(total.Cmp(big.NewInt(int64(v.Valid))) == 0), total.String()
	}
	return err
}

// total returns the number of a board's solutions, or that there are more than the file has, or neither if it cannot tell.
func (f *File) total(ctx context.Context, b solver.Board, valid uint64) (total *big.Int, more bool, err error) {
	var found solver.Search
	switch p, tooLarge := b.Problem(); {
	case tooLarge == nil && solver.Published(p, solver.Count) != nil:
		return solver.Published(p, solver.Count), false, nil
	case b.IsPlain():
		return nil, true, nil // Boards past the published ones have more than any file.
	case tooLarge == nil && valid == 0:
		var one solver.Answer
		if one, err = solver.Solve(ctx, solver.Spec{Problem: p, Goal: solver.First}, solver.Options{Threads: 1}); err == nil {
			found.Count = one.Count.Uint64()
		}
	case tooLarge == nil:
		found.Count, err = solver.CountUpTo(ctx, p, valid+1) // One more than the file has settles it.
	case valid > 0 && b.OpenRows() <= solver.MaxOpenRows:
		found, err = b.CountUpTo(ctx, valid+1)
	default:
		const anotherSeed = 1 << 63
		if found, err = b.Find(ctx, anotherSeed); found.Solution != nil {
			return nil, !f.holds(found.Solution), err
		}
	}
	if err != nil || found.Count > valid {
		return nil, err == nil, err
	}
	return new(big.Int).SetUint64(found.Count), false, nil
}

func (f *File) holds(solution []int32) bool {
	var columns []int32
	for i := range f.lines {
		if columns = f.load(i, columns); slices.Equal(columns, solution) {
			return true
		}
	}
	return false
}
