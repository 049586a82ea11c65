package audit

import (
	"fmt"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/ledgerfile"
)

// A Claim is the value that one line gives its unit.
type Claim struct {
	ledgerfile.Place
	Host  string
	Value ledgerfile.Digits
}

func claimOf(l *ledgerfile.Line, at ledgerfile.Place) Claim { return Claim{at, l.Host, l.Value} }

func (c Claim) String() string { return fmt.Sprintf("%v (host %s)", c.Place, c.Host) }

// A Kind is a way in which a line can be wrong.
type Kind string

// The kinds of finding.
const (
	StrayUnit       Kind = "stray"      // the plan has no such unit
	WrongDefinition Kind = "definition" // the plan defines it otherwise
	RepeatDiffers   Kind = "repeat"     // an earlier line gives it another value
	SampleDiffers   Kind = "sample"     // recomputing it gave another value
)

// A Finding is a line that disagrees with the plan, with another line or with a recomputation.
type Finding struct {
	Kind Kind
	Unit int64
	Claim
	Earlier    Claim  // for RepeatDiffers
	Definition string // the line's own, for WrongDefinition
	Expected   string // the plan's definition, or the recomputed value
}

func (f Finding) String() string {
	switch f.Kind {
	case StrayUnit:
		return fmt.Sprintf("%v: the plan has no unit %d", f.Claim, f.Unit)
	case WrongDefinition:
		return fmt.Sprintf("%v: unit %d is defined as %q, but the plan has %q", f.Claim, f.Unit, f.Definition, f.Expected)
	case RepeatDiffers:
		return fmt.Sprintf("%v: unit %d has the value %s, but %v has %s", f.Claim, f.Unit, f.Value, f.Earlier, f.Earlier.Value)
	}
	return fmt.Sprintf("%v: unit %d has the value %s, but recomputing it gives %s", f.Claim, f.Unit, f.Value, f.Expected)
}

// Findings counts all findings, and keeps the first thousand.
type Findings struct {
	Count int64
	First []Finding
}

func (f *Findings) add(finding Finding) {
	const mostKept = 1000
	if f.Count++; len(f.First) < mostKept {
		f.First = append(f.First, finding)
	}
}

// Err has a disagreement for each finding. It is nil if there are none.
func (f Findings) Err() error {
	var errs []error
	for _, finding := range f.First {
		errs = append(errs, fault.Disagreement("%v", finding))
	}
	if more := f.Count - int64(len(f.First)); more > 0 {
		errs = append(errs, fault.Disagreement("%d more lines disagree", more))
	}
	return fault.All(errs...)
}
