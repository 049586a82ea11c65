package cli

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/solver"
)

// Answer prints what was solved in this process. A solution goes to the writer given.
func (p *Printer) Answer(a record.Answer, solutions solutionfile.BoardWriter) error {
	switch {
	case p.JSON:
		return record.WriteJSON(p.Out, a)
	case a.Goal != solver.First:
		if a.HalfTurn != "" {
			defer p.Notice("a half turn leaves %s of the solutions unchanged, and a quarter turn %s", a.HalfTurn, a.QuarterTurn)
		}
		return p.printf("%s\n", a.Count)
	case a.Solution == nil:
		p.Notice("there is no solution")
		return solutions.Close()
	}
	return cmp.Or(solutions.WriteColumns(a.Solution), solutions.Close())
}

// HeatMaps returns what prints heat maps, one after another.
func (p *Printer) HeatMaps(format solutionfile.Format) func(title string, h solver.HeatMap) error {
	before := ""
	return func(title string, h solver.HeatMap) error {
		err := p.printf("%s", before)
		if format != solutionfile.JSONL {
			before = "\n"
		}
		return cmp.Or(err, solutionfile.WriteHeatMap(p.Out, h, p.Style(format, title)))
	}
}

// Style returns how solutions look on the printer's stream.
func (p *Printer) Style(format solutionfile.Format, title string) solutionfile.Style {
	style := solutionfile.Style{Format: format, Title: title, Colorful: terminal.Colorful(p.Out)}
	if terminal.Is(p.Out) {
		style.Columns, _ = terminal.Size(p.Out)
	}
	return style
}

// Estimate prints what a count will cost.
func (p *Printer) Estimate(e record.Estimate) error {
	if e.SecondsNeeded > 0 {
		defer p.Notice("this is rough and needs more time: --time %s would bring the standard error to about 10%%", wholeTime(e.SecondsNeeded))
	}
	if p.JSON {
		return record.WriteJSON(p.Out, e)
	}
	spread, memory := "from one unit", fmt.Sprintf("Memory:     %d MiB a thread, %d MiB in all\n", e.Memory>>20, e.Memory>>20*e.Threads())
	if e.StandardError != nil {
		spread = "standard error " + words.Seconds(*e.StandardError)
	} else if e.Sampled == 0 {
		spread, memory = "a rule of thumb from random paths of the search, since a unit takes too long to sample", ""
	}
	return cmp.Or(
		p.printf("Sampled:    %d of %s of %s, by %s in plan version %d, on the %s kernel\n",
			e.Sampled, words.Count(e.Units, "unit"), e.Title, e.Method, e.PlanVersion, e.Kernel),
		p.printf("CPU time:   %s (%s)\n", words.Seconds(e.CPUSeconds), spread),
		p.printf("Wall time:  %s on %s\n", words.Seconds(e.WallSeconds), words.Count(e.Cores, "core")),
		p.printf("%s", memory),
	)
}

// wholeTime rounds seconds up to a duration that is easy to type.
func wholeTime(seconds float64) string {
	if seconds < 120 {
		return fmt.Sprintf("%.0fs", math.Ceil(seconds))
	}
	return fmt.Sprintf("%.0fm", math.Ceil(seconds/60))
}

// Verdict prints what a file of solutions is worth.
func (p *Printer) Verdict(name string, v record.Verdict) error {
	if v.FromZero {
		p.Notice("%s counts columns from 0, and was read so; squares below count from 1", name)
	}
	for _, note := range v.Notes {
		p.Notice("%s %s", name, note)
	}
	if v.Skipped > 0 {
		p.Notice("skipped %s of other text in %s, first line %d: %s", words.Count(v.Skipped, "line"), name, v.FirstSkipped.Line, v.FirstSkipped.Message)
	}
	if p.JSON {
		return record.WriteJSON(p.Out, v)
	}
	var text strings.Builder
	for _, finding := range v.Findings {
		fmt.Fprintf(&text, "line %d: %s\n", finding.Line, words.Safe(finding.Message))
	}
	if more := v.Invalid + v.Duplicates + v.Malformed - len(v.Findings); more > 0 {
		fmt.Fprintf(&text, "and %d more\n", more)
	}
	fmt.Fprintf(&text, "%s: %d valid, %d invalid, %d repeated.\n", words.Count(v.Solutions, "solution"), v.Valid, v.Invalid, v.Duplicates)
	if v.Malformed > 0 {
		fmt.Fprintf(&text, "%d more cannot be read as a solution of this board.\n", v.Malformed)
	}
	switch {
	case v.Complete == nil:
		text.WriteString("Whether the set is complete was not decided in time.\n")
	case *v.Complete:
		text.WriteString("The set is complete.\n")
	default:
		fmt.Fprintf(&text, "The set is not complete: the problem has %s.\n", cmp.Or(v.Total, "more"))
	}
	return p.printf("%s", &text)
}
