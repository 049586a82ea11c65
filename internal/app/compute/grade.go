package compute

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/problemfile"
	"github.com/queens/queens/internal/format/solutionfile"
)

// A GradeRequest asks for records of a problem and an answer to be graded, with no server.
type GradeRequest struct {
	Name string // of the text, for messages
	Text io.Reader
	solutionfile.Convention
	// Timeout is how long to search for a solution when an answer has none.
	Timeout time.Duration
}

// Graded sums up the grades.
type Graded struct {
	Marks map[record.Mark]int
	// Ignored are the fields that meant nothing, each once.
	Ignored []string
	// Partial is set if the grading stopped before the end of the text.
	Partial bool
	// Faults is set unless every answer is valid.
	Faults error
}

// Grade yields a grade for each record, until yield returns an error. No record hides another.
func Grade(ctx context.Context, r GradeRequest, yield func(record.Grade) error) (Graded, error) {
	const mostIgnored = 10
	g := Graded{Marks: map[record.Mark]int{}}
	err := problemfile.EachRecord(r.Name, r.Text, func(given problemfile.Record, flaw error) (err error) {
		grade := record.Grade{Name: given.Name, Line: given.Line, Verdict: record.Malformed}
		if flaw != nil {
			grade.Reason = strings.TrimPrefix(flaw.Error(), fmt.Sprintf("%s:%d: ", r.Name, given.Line))
		} else if grade.Verdict, grade.Reason, err = r.mark(ctx, given); err != nil {
			return err
		}
		for _, field := range given.Unknown {
			if len(g.Ignored) < mostIgnored && !slices.Contains(g.Ignored, field) {
				g.Ignored = append(g.Ignored, field)
			}
		}
		g.Marks[grade.Verdict]++
		return yield(grade)
	})
	switch g.Partial = err != nil; {
	case len(g.Marks) == 0:
		g.Faults = fault.Invalid("%s has no records", r.Name)
	case g.Marks[record.Malformed] > 0:
		g.Faults = fault.Invalid("%s has records or answers that cannot be read", r.Name)
	case g.Marks[record.Invalid] > 0:
		g.Faults = fault.Disagreement("%s has answers that are wrong", r.Name)
	case g.Marks[record.Undecided] > 0:
		g.Faults = fault.Advise(fault.RaiseTimeout, fmt.Errorf("some answers were not graded after %v", r.Timeout))
	}
	return g, err
}

func (r GradeRequest) mark(ctx context.Context, given problemfile.Record) (_ record.Mark, reason string, err error) {
	if given.Answer == nil {
		return record.Malformed, "the record has no field answer", ctx.Err()
	}
	answer := solutionfile.ReadAnswer(given.Answer, given.Size, r.Convention)
	v := answer.Judge(given.Board)
	switch {
	case answer.Malformed > 0:
		return record.Malformed, answer.FirstMalformed().Message, ctx.Err()
	case v.Invalid > 0:
		return record.Invalid, v.FirstFlaw, ctx.Err()
	case v.Valid > 0 && answer.FromZero:
		return record.Valid, "it solves the problem, counting from 0", ctx.Err()
	case v.Valid > 0:
		return record.Valid, "it solves the problem", ctx.Err()
	}
	switch err = decideCompleteness(ctx, answer.File, &v, given.Board, r.Timeout); {
	case v.Complete == nil:
		return record.Undecided, "it says that there is no solution, which was not decided in time", err
	case *v.Complete:
		return record.Valid, "it says that there is no solution, and there is none", err
	}
	return record.Invalid, "it says that there is no solution, but there is one", err
}
