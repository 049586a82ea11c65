// Package audit checks ledgers against their plan, with no server.
package audit

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/format/textfile"
	"github.com/queens/queens/solver"
)

// A Reading goes through the ledgers of one plan, and holds each line to it.
type Reading struct {
	// Plan is that of the first line.
	Plan *solver.Plan
	// Asked, if it is set, is what the first line must be of. Its method and version may be left open.
	Asked *solver.Spec
	// Visit gets each line whose unit and definition are the plan's. The others are findings.
	Visit func(*ledgerfile.Line, ledgerfile.Place) error

	Lines    int64
	Torn     []ledgerfile.Place // last lines that were cut short, and are left out
	Parts    int64              // the most parts that a line says the plan was cut into
	Findings Findings

	planFrom *ledgerfile.Place
}

// ReadFiles reads ledgers one after another.
func (r *Reading) ReadFiles(ctx context.Context, paths []string, stdin io.Reader) error {
	const largestFile = 1 << 40
	for _, path := range paths {
		err := textfile.Read(path, stdin, largestFile, func(text io.Reader) error {
			_, err := r.Read(ctx, textfile.Name(path), text)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Read reads one ledger. A line of another plan is an error.
func (r *Reading) Read(ctx context.Context, name string, text io.Reader) (ledgerfile.Summary, error) {
	file := fileReading{Reading: r}
	summary, err := ledgerfile.Read(name, text, func(l ledgerfile.Line, number int64) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		return file.take(placedLine{l, ledgerfile.Place{File: name, Line: number}})
	})
	if summary.Torn != 0 {
		r.Torn = append(r.Torn, ledgerfile.Place{File: name, Line: summary.Torn})
	}
	if err != nil {
		return summary, err
	}
	return summary, file.admitWaiting()
}

type placedLine struct {
	ledgerfile.Line
	at ledgerfile.Place
}

// A fileReading finds out which plan the lines of one file belong to. Where
// they name no goal, some wait until their definitions can tell it.
type fileReading struct {
	*Reading
	admitted []ledgerfile.Line // one for each heading that is the plan's
	waiting  []placedLine      // all of one heading
	current  placedLine
}

func (f *fileReading) take(l placedLine) error {
	const enoughToTell = 1000
	if len(f.waiting) > 0 && !l.SameHeading(&f.waiting[0].Line) {
		if err := f.admitWaiting(); err != nil {
			return err
		}
	}
	f.current = l // This saves a copy on the heap for each line.
	for i := range f.admitted {
		if l.SameHeading(&f.admitted[i]) {
			return f.check(&f.current)
		}
	}
	if f.waiting = append(f.waiting, l); l.Goal != "" || len(f.waiting) == enoughToTell {
		return f.admitWaiting()
	}
	return nil
}

func (f *fileReading) admitWaiting() error {
	lines := f.waiting
	if f.waiting = nil; len(lines) == 0 {
		return nil
	}
	first := lines[0]
	plan, err := identify(lines, f.Plan)
	switch {
	case err != nil:
		return fault.Invalid("%v: %w", first.at, err)
	case f.Plan == nil && f.Asked != nil && plan.Spec() != completed(*f.Asked, plan.Spec()):
		return f.otherPlan(first.at, plan.Spec(), completed(*f.Asked, plan.Spec()))
	case f.Plan == nil:
		f.Plan, f.planFrom = plan, &first.at
	case plan.Spec() != f.Plan.Spec():
		return f.otherPlan(first.at, plan.Spec(), f.Plan.Spec())
	}
	f.admitted = append(f.admitted, first.Line)
	for i := range lines {
		if err := f.check(&lines[i]); err != nil {
			return err
		}
	}
	return nil
}

// completed gives a spec the method and the version of another, where it leaves them open.
func completed(asked, by solver.Spec) solver.Spec {
	if asked.Version = cmp.Or(asked.Version, by.Version); cmp.Or(asked.Method, solver.Auto) == solver.Auto {
		asked.Method = by.Method
	}
	return asked
}

func (r *Reading) otherPlan(at ledgerfile.Place, spec, expected solver.Spec) error {
	has, wanted := difference(spec, expected)
	if r.planFrom == nil {
		return fault.Advise(fault.MatchLedger, fault.Invalid("%v is of %s, not of %s", at, has, wanted))
	}
	return fault.Invalid("%v is of %s, but %v is of %s, so their units do not fit together", at, has, *r.planFrom, wanted)
}

// difference names the first thing in which two specs differ.
func difference(a, b solver.Spec) (ofA, ofB string) {
	each := func(format string, of func(solver.Spec) string) (string, string) {
		return fmt.Sprintf(format, of(a)), fmt.Sprintf(format, of(b))
	}
	switch {
	case a.Problem.String() != b.Problem.String():
		return each("the problem %s", func(s solver.Spec) string { return s.Problem.String() })
	case a.Problem != b.Problem:
		return each("the board %s", func(s solver.Spec) string { return ledgerfile.OpenSquares(s.Problem) })
	case a.Goal != b.Goal:
		return each("the goal %s", func(s solver.Spec) string { return string(s.Goal) })
	case a.Method != b.Method:
		return each("the method %s", func(s solver.Spec) string { return string(s.Method) })
	}
	return each("plan version %s", func(s solver.Spec) string { return fmt.Sprint(s.Version) })
}

func (r *Reading) check(l *placedLine) error {
	r.Lines++
	if l.Part.Of <= r.Plan.Units() {
		r.Parts = max(r.Parts, l.Part.Of)
	}
	if l.Unit >= r.Plan.Units() {
		r.Findings.add(Finding{Kind: StrayUnit, Unit: l.Unit, Claim: claimOf(&l.Line, l.at)})
	} else if definition := r.Plan.Describe(l.Unit); definition != l.Definition {
		r.Findings.add(Finding{Kind: WrongDefinition, Unit: l.Unit, Claim: claimOf(&l.Line, l.at), Definition: l.Definition, Expected: definition})
	} else {
		return r.Visit(&l.Line, l.at)
	}
	return nil
}
