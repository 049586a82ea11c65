package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/store"
)

// Results prints results.
func (p *Printer) Results(results []record.Result) error {
	if p.JSON {
		return record.WriteJSON(p.Out, results)
	}
	type column = terminal.Column[record.Result]
	return terminal.Table(p.Out, results,
		column{Title: "N", Right: true, Cell: func(r record.Result) string { return number(r.N) }},
		column{Title: "PROBLEM", Cell: func(r record.Result) string {
			if r.Plain {
				return strings.Join(r.Names, ", ")
			}
			return r.Title
		}},
		column{Title: "VERDICT", Cell: func(r record.Result) string {
			if r.Plain && r.IsCounted() {
				return ""
			}
			return string(r.Verdict)
		}},
		column{Title: "COUNT", Right: true, Cell: func(r record.Result) string {
			if !r.IsCounted() {
				return ""
			}
			return string(r.Count)
		}},
		column{Title: "FUNDAMENTAL", Right: true, Cell: func(r record.Result) string { return string(r.Fundamental) }},
		column{Title: "HALF TURN", Right: true, Cell: func(r record.Result) string { return string(r.HalfTurn) }},
		column{Title: "QUARTER TURN", Right: true, Cell: func(r record.Result) string { return string(r.QuarterTurn) }},
		column{Title: "CHECK", Cell: func(r record.Result) string {
			if r.Disputed {
				return "disputed"
			}
			if !r.IsCounted() && r.Published == store.NewValue {
				return "" // There is no count to compare.
			}
			return string(r.Published)
		}},
		column{Title: "TWICE", Right: true, Cell: func(r record.Result) string { return shareIfAny(r.UnitsChecked, r.Units) }},
		column{Title: "IMPORTED", Cell: func(r record.Result) string { return imported(r.Provenance, r.Units) }},
		column{Title: "SET", Cell: func(r record.Result) string { return map[bool]string{true: "stored"}[r.SolutionsStored] }},
		column{Title: "METHOD", Cell: func(r record.Result) string { return string(r.Method) }},
		column{Title: "CPU", Right: true, Cell: func(r record.Result) string { return words.Seconds(r.CPUSeconds) }},
		column{Title: "JOB", Right: true, Cell: func(r record.Result) string {
			return strings.Join(record.List(slices.Sorted(maps.Values(r.Jobs)), number), ",")
		}},
		column{Title: "FINISHED", Cell: func(r record.Result) string { return terminal.Time(r.FinishedAt) }},
		column{Title: "SOLUTION", Cell: func(r record.Result) string { return r.Solution.String() }},
		column{Title: "NOTE", Cell: func(r record.Result) string { return map[bool]string{true: "timeout"}[r.Timeout && r.Solvable != nil] }},
	)
}

func shareIfAny(part, whole int64) string {
	if part == 0 {
		return ""
	}
	return words.Share(part, whole)
}

// imported gives shares of all units.
func imported(p record.Provenance, units int64) string {
	switch p.UnitsImportedOnly {
	case 0:
		return shareIfAny(p.UnitsImported, units) + map[bool]string{true: ", all recomputed"}[p.UnitsImported > 0]
	case p.UnitsImported:
		return words.Share(p.UnitsImported, units) + ", not recomputed"
	}
	return fmt.Sprintf("%s, %s not recomputed", words.Share(p.UnitsImported, units), words.Share(p.UnitsImportedOnly, units))
}

// Outcome prints what some jobs came to, and returns their faults.
func (p *Printer) Outcome(o service.Outcome) error {
	var errs []error
	for _, job := range o.Voted {
		for _, line := range outvoted(job) {
			p.Notice("%s", line)
		}
	}
	for _, v := range o.Verifications {
		errs = append(errs, p.verification(v))
	}
	if len(o.Results) > 0 {
		errs = append(errs, p.Results(o.Results))
	}
	return fault.All(append(errs, o.Faults)...)
}

// Count prints how many solutions were selected.
func (p *Printer) Count(c record.Count) error {
	if p.JSON {
		return record.WriteJSONLine(p.Out, c)
	}
	return p.printf("%d\n", c.Count)
}
