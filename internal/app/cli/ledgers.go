package cli

import (
	"fmt"
	"strings"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// Resumed says where the work on a ledger goes on.
func (p *Printer) Resumed(so record.Part, torn []ledgerfile.Place) {
	for _, at := range torn {
		p.Notice("%v was cut short, and is removed", at)
	}
	if so.UnitsDone < so.Units {
		p.Notice("going on: %s", ledgerHas(so))
	}
}

// Stopped says how far a ledger has come.
func (p *Printer) Stopped(so record.Part) {
	p.Notice("stopped: %s, and the same command goes on from there", ledgerHas(so))
}

func ledgerHas(so record.Part) string {
	return fmt.Sprintf("%s has %d of %s", so.Ledger, so.UnitsDone, words.Count(so.Units, "unit"))
}

// Part says that a part is finished. It prints no data but its record.
func (p *Printer) Part(done record.Part) error {
	if p.JSON {
		return record.WriteJSON(p.Out, done)
	}
	p.Notice("part %d/%d of %s is done, with %s in %s; queens audit adds the parts up",
		done.Part, done.Parts, done.Title, words.Count(done.Units, "unit"), done.Ledger)
	return nil
}

// Torn says which lines were left out.
func (p *Printer) Torn(lines []ledgerfile.Place) {
	for _, at := range lines {
		p.Notice("%v is cut short, and is left out", at)
	}
}

// Audit prints the bare total if there is one, and what was checked as notices. It returns the faults, missing units among them.
func (p *Printer) Audit(audited compute.Audited) error {
	a := audited.Audit
	p.Torn(a.Torn)
	p.Notice("%s, %s by %s in plan version %d: %s, with %d of its %s", a.Title, a.Goal, a.Method, a.PlanVersion,
		words.Count(a.Lines, "line"), a.Units-a.UnitsMissing, words.Count(a.Units, "unit"))
	p.Notice("computed twice with the same value: %s (%s)", words.Count(a.UnitsTwice, "unit"), words.Share(min(a.UnitsTwice, a.Units), a.Units))
	for _, line := range layerLines(a.Layers) {
		p.Notice("%s", line)
	}
	if a.Recomputed > 0 {
		p.Notice("recomputed %s %s", words.Count(a.Recomputed, "unit"), howRechecked(a.Rechecks))
	}
	if a.Total != "" {
		p.explainTotal(a)
	}
	if len(audited.Left) > 0 {
		if audited.Faults != nil {
			p.Errors(audited.Faults) // An interrupted command prints none.
		}
		p.Notice("stopped: --unit %s recomputes the rest", strings.Join(record.List(audited.Left, number), ","))
	}
	var err error
	if p.JSON {
		err = record.WriteJSON(p.Out, a)
	} else if a.Total != "" {
		err = p.printf("%s\n", a.Total)
	}
	return fault.All(err, audited.Faults, missingParts(a))
}

func (p *Printer) explainTotal(a record.Audit) {
	switch a.Goal {
	case solver.Fundamental:
		p.Notice("this sum counts the symmetric solutions: with the number of all solutions, it makes eight times the fundamental count")
	case solver.First:
		p.Notice("this search was for one solution: 1 says that there is one, and 0 that there is none")
	}
	if *a.Published == store.Matches {
		p.Notice("the total matches the published value")
	} else if a.Goal != solver.First {
		p.Notice("no value is published to compare the total with")
	}
	if *a.Symmetry == store.Matches {
		p.Notice("the total fits the published symmetric counts modulo 8")
	}
}

func missingParts(a record.Audit) error {
	if a.UnitsMissing == 0 {
		return nil
	}
	lack := fmt.Sprintf("the ledgers lack %d of %s, so there is no total", a.UnitsMissing, words.Count(a.Units, "unit"))
	if a.Goal != solver.Count {
		return fault.NotFound("%s", lack)
	}
	var flags string
	if a.Method == solver.Bitmask && a.Open == "" {
		flags += " --method bitmask"
	}
	if a.PlanVersion != solver.PlanVersion {
		flags += " --plan-version " + number(a.PlanVersion)
	}
	if flags != "" {
		flags = ", with" + flags
	}
	return fault.NotFound("%s: solve %s%s", lack, partArguments(a.MissingParts, *a.Parts), flags)
}

// partArguments spells out a few parts. More are listed as a batch system takes the indices of an array.
func partArguments(runs []record.Run, of int64) string {
	const mostSpelledOut, mostRuns = 12, 40
	var arguments, indices []string
	for _, run := range runs[:min(len(runs), mostRuns)] {
		for i := run.First; i <= run.Last && len(arguments) <= mostSpelledOut; i++ {
			arguments = append(arguments, "--part "+ledgerfile.Part{Index: i, Of: of}.String())
		}
		if run.First == run.Last {
			indices = append(indices, number(run.First))
		} else {
			indices = append(indices, number(run.First)+"-"+number(run.Last))
		}
	}
	if len(arguments) <= mostSpelledOut {
		return strings.Join(arguments, ", ")
	}
	text := fmt.Sprintf("--part I/%d for each I of %s", of, strings.Join(indices, ","))
	if len(runs) > mostRuns {
		text += " and more, which --json lists"
	}
	return text
}

// Import prints the id of the job that took some ledgers, and says how it stands. It returns the faults.
func (p *Printer) Import(imported service.Imported) error {
	i, job := imported.Import, imported.Import.Job
	p.Torn(i.Torn)
	fates := []string{words.Count(i.Added, "new unit")}
	for _, fate := range []struct {
		lines int64
		text  string
	}{{i.Agreeing, "agreeing with a stored unit"}, {i.Differing, "differing from a stored unit"}, {i.Known, "on record already"}} {
		if fate.lines > 0 {
			fates = append(fates, number(fate.lines)+" "+fate.text)
		}
	}
	p.Notice("%s of %s for %sjob %d: %s", words.Count(i.Lines, "line"), job.Title, map[bool]string{true: "the new "}[i.Made], job.Job, strings.Join(fates, ", "))
	has := fmt.Sprintf("job %d has %d of its %s", job.Job, job.UnitsDone, words.Count(job.Units, "unit"))
	if job.ChecksDue > 0 {
		has += ", with " + words.Count(job.ChecksDue, "check") + " due"
	}
	switch job.State {
	case store.Done:
		if !job.Disputed {
			p.Notice("job %d is done: see queens results --job %[1]d", job.Job)
		}
	case store.Paused, store.Failed:
		p.Notice("%s, and is %s: queens resume %d lets it go on", has, job.State, job.Job)
	default:
		p.Notice("%s: import more, or let workers finish it with queens wait %d", has, job.Job)
	}
	if p.JSON {
		return fault.All(record.WriteJSON(p.Out, i), imported.Faults)
	}
	return fault.All(p.printf("%d\n", job.Job), imported.Faults)
}
