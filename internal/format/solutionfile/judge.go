package solutionfile

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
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
	Findings   []Finding
	FromZero   bool
	// Complete is nil if that could not be decided in time.
	Complete *bool
	// Total is how many solutions the problem has, where that came out.
	Total string
}

func (f *File) solution(i int32) solver.Solution { return f.columns[int(i)*f.n:][:f.n] }

// Judge checks each solution, and whether the file has them all. The timeout
// bounds only that last question.
func (f *File) Judge(ctx context.Context, p solver.Problem, timeout time.Duration) (Verdict, error) {
	v := Verdict{Solutions: len(f.lines), FromZero: f.FromZero, Findings: []Finding{}}
	note := func(i int32, message string) {
		// Duplicates turn up out of order, so keep the lowest lines of all.
		v.Findings = append(v.Findings, Finding{int(f.lines[i]), message})
		if len(v.Findings) > 2*MaxFindings {
			v.keepFirstFindings()
		}
	}
	valid := make([]int32, 0, len(f.lines))
	for i := range int32(len(f.lines)) {
		if flaw := f.flaw(&p, f.solution(i)); flaw != "" {
			v.Invalid++
			note(i, flaw)
		} else {
			valid = append(valid, i)
		}
	}
	slices.SortFunc(valid, func(i, j int32) int { return cmp.Or(bytes.Compare(f.solution(i), f.solution(j)), int(i-j)) })
	var first int32
	for at, i := range valid {
		if at == 0 || !bytes.Equal(f.solution(i), f.solution(first)) {
			first = i
			v.Valid++
			continue
		}
		v.Duplicates++
		note(i, fmt.Sprintf("%v repeats line %d", f.solution(i), f.lines[first]))
	}
	v.keepFirstFindings()
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	err := v.decideCompleteness(ctx, p)
	return v, err
}

func (v *Verdict) keepFirstFindings() {
	slices.SortStableFunc(v.Findings, func(a, b Finding) int { return a.Line - b.Line })
	v.Findings = v.Findings[:min(len(v.Findings), MaxFindings)]
}

// flaw says why something is no solution, or returns "".
func (f *File) flaw(p *solver.Problem, s solver.Solution) string {
	var columns, left, right uint64
	for row, column := range s {
		queen, bit := solver.Square{Row: row + 1, Column: int(column)}, uint64(1)<<(column-1)
		switch {
		case column == 0 && f.drawn:
			return fmt.Sprintf("row %d does not have exactly one queen", queen.Row)
		case column == 0 || queen.Column > f.n:
			return fmt.Sprintf("the queen of row %d is off the board", queen.Row)
		case (columns|left|right)&bit != 0:
			for above := 0; ; above++ {
				if other := (solver.Square{Row: above + 1, Column: int(s[above])}); other.Attacks(queen) {
					return fmt.Sprintf("the queens %v and %v attack each other", other, queen)
				}
			}
		}
		columns, left, right = columns|bit, (left|bit)<<1, (right|bit)>>1
	}
	if p.Allows(s) {
		return ""
	}
	for row := 0; ; row++ {
		if queen := (solver.Square{Row: row + 1, Column: int(s[row])}); !p.Open(queen) {
			return fmt.Sprintf("the queen %v stands on a square that the problem rules out", queen)
		}
	}
}

func (v *Verdict) decideCompleteness(ctx context.Context, p solver.Problem) error {
	total := solver.Published(p, solver.Count)
	if total == nil {
		// One solution more than the file has settles it.
		found, err := solver.CountUpTo(ctx, p, uint64(v.Valid)+1)
		switch {
		case errors.Is(err, context.DeadlineExceeded):
			return nil
		case err != nil:
			return err
		case found > uint64(v.Valid):
			v.Complete = new(false)
			return nil
		}
		total = new(big.Int).SetUint64(found)
	}
	v.Complete, v.Total = new(total.Cmp(big.NewInt(int64(v.Valid))) == 0), total.String()
	return nil
}
