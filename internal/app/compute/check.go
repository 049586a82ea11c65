package compute

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/solver"
)

// A CheckRequest asks for someone's solutions to be judged, with no server.
type CheckRequest struct {
	Board solver.Board
	Name  string // of the text, for messages
	Text  io.Reader
	solutionfile.Convention
	// Complete makes it a fault if solutions are missing, or if that is not known after Timeout.
	Complete bool
	Timeout  time.Duration
}

// A Checked is the answer to a CheckRequest.
type Checked struct {
	Verdict record.Verdict
	// Faults says why the solutions fail the check.
	Faults error
}

// Check judges solutions. A text that says that there are none passes only if that is so.
func Check(ctx context.Context, r CheckRequest) (Checked, error) {
	if err := r.Board.Check(); err != nil {
		return Checked{}, err
	}
	file, err := solutionfile.Read(r.Name, r.Text, r.Board.Size, r.Convention)
	if err != nil {
		return Checked{}, err
	}
	verdict := file.Judge(r.Board)
	err = decideCompleteness(ctx, file, &verdict, r.Board, r.Timeout)
	checked := Checked{Verdict: record.NewVerdict(file, verdict)}
	switch complete := r.Complete || verdict.Solutions == 0; {
	case file.Malformed > 0:
		checked.Faults = fault.Invalid("%s has %s that cannot be read as a solution of n=%d", r.Name, words.Count(file.Malformed, "record"), r.Board.Size)
	case verdict.Valid < verdict.Solutions:
		checked.Faults = fault.Disagreement("%s has solutions that are wrong or repeated", r.Name)
	case complete && verdict.Complete == nil:
		checked.Faults = fault.Advise(fault.RaiseTimeout, fmt.Errorf("not finished after %v", r.Timeout))
	case verdict.Solutions == 0 && !*verdict.Complete:
		checked.Faults = fault.Disagreement("%s has no solution, but the problem has some", r.Name)
	case complete && !*verdict.Complete:
		checked.Faults = fault.Disagreement("%s is not complete", r.Name)
	}
	return checked, err
}
