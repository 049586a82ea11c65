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
	"github.com/queens/queens/store"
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
		column{Title: "COUNT", Right: true, Cell: func(r record.Result) string {
			switch {
			case r.Solvable == nil:
				return "timeout"
			case r.Count == "" && *r.Solvable:
				return "1 or more"
			}
			return string(r.Count)
		}},
		column{Title: "FUNDAMENTAL", Right: true, Cell: func(r record.Result) string { return string(r.Fundamental) }},
		column{Title: "CHECK", Cell: func(r record.Result) string {
			if r.Disputed {
				return "disputed"
			}
			if r.Count == "" && r.Published == store.NewValue {
				return "" // There is no count to compare.
			}
			return string(r.Published)
		}},
		column{Title: "SET", Cell: func(r record.Result) string { return map[bool]string{true: "stored"}[r.SolutionsStored] }},
		column{Title: "METHOD", Cell: func(r record.Result) string { return string(r.Method) }},
		column{Title: "CPU", Right: true, Cell: func(r record.Result) string { return words.Seconds(r.CPUSeconds) }},
		column{Title: "JOB", Right: true, Cell: func(r record.Result) string {
			return strings.Join(record.List(slices.Sorted(maps.Values(r.Jobs)), number), ",")
		}},
		column{Title: "FINISHED", Cell: func(r record.Result) string { return terminal.Time(r.FinishedAt) }},
		column{Title: "SOLUTION", Cell: func(r record.Result) string {
			if r.Solvable != nil && !*r.Solvable && !r.Plain {
				return "no solution"
			}
			return r.Solution.String()
		}},
		column{Title: "NOTE", Cell: func(r record.Result) string { return map[bool]string{true: "timeout"}[r.Timeout && r.Solvable != nil] }},
	)
}

// Outcome prints what some jobs came to, and returns their faults.
func (p *Printer) Outcome(o service.Outcome) error {
	var errs []error
	for _, v := range o.Verifications {
		errs = append(errs, p.verification(v))
	}
	if len(o.Results) > 0 {
		errs = append(errs, p.Results(o.Results))
	}
	return fault.All(append(errs, o.Faults)...)
}

func (p *Printer) verification(v record.Verification) error {
	if p.JSON {
		return record.WriteJSON(p.Out, v)
	}
	lines := []string{fmt.Sprintf("Job %d has %s, each once, and they add up to its result.", v.Job, words.Count(v.Units, "unit"))}
	for _, c := range v.Conflicts {
		lines = append(lines, words.Safe(fmt.Sprintf("Unit %d (%s) disagrees: %s stored %s, but %s got %s in job %d.",
			c.Unit, c.Definition, c.Worker.Title, c.Value, c.OtherWorker.Title, c.OtherValue, c.FoundBy)))
	}
	if v.By != nil && v.Agrees {
		lines = append(lines, fmt.Sprintf("Job %d recomputed %d of them with separate code, and got the same values.", *v.By, v.Recomputed))
	}
	return p.printf("%s\n", strings.Join(lines, "\n"))
}

// Count prints how many solutions were selected.
func (p *Printer) Count(c record.Count) error {
	if p.JSON {
		return record.WriteJSONLine(p.Out, c)
	}
	return p.printf("%d\n", c.Count)
}
