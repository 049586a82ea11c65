package cli

import (
	"fmt"
	"strings"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// Recomputing says what a sample will cost.
func (p *Printer) Recomputing(r compute.Recheck) {
	drawn := ""
	if r.Seed != nil && r.Sample < r.Units {
		drawn = fmt.Sprintf(", drawn with --seed %d,", *r.Seed)
	}
	p.Notice("recomputing %d of %s%s will take roughly %s of CPU time", r.Sample, words.Count(r.Units, "unit"), drawn, words.Seconds(r.GuessedCPUSeconds))
}

// Round says what a step of a repair will do, and cost.
func (p *Printer) Round(r compute.Round) {
	var steps []string
	for _, step := range []struct {
		units  int64
		format string
	}{{r.Votes, "voting on %s"}, {r.Solving, "solving %s"}, {r.Confirming, "confirming %s"}, {r.Rechecking, "rechecking %s with independent code"}} {
		if step.units > 0 {
			steps = append(steps, fmt.Sprintf(step.format, words.Count(step.units, "unit")))
		}
	}
	if len(steps) == 0 {
		p.Notice("repairing job %d: its units only need adding up again, which takes no CPU time", r.Job)
		return
	}
	most := ""
	if r.Rechecking == 0 {
		most = fmt.Sprintf(", and up to %s if every unit then needs independent code", words.Seconds(r.MostCPUSeconds))
	}
	p.Notice("repairing job %d: %s will take roughly %s of CPU time%s", r.Job, strings.Join(steps, " and "), words.Seconds(r.GuessedCPUSeconds), most)
}

// Repaired prints what a repair came to, and returns its faults.
func (p *Printer) Repaired(o service.Outcome) error {
	if p.JSON && len(o.Verifications) > 1 {
		o.Verifications = o.Verifications[len(o.Verifications)-1:]
	}
	err := p.Outcome(o)
	if p.JSON || err != nil {
		return err
	}
	v := o.Verifications[len(o.Verifications)-1]
	text := "Nothing is in dispute, so nothing was recomputed."
	if len(v.Repaired) > 0 {
		text = fmt.Sprintf("The dispute over %s is settled, by repairing job %s.", v.Title, strings.Join(record.List(v.Repaired, number), " and job "))
	}
	if v.Count != "" {
		text += fmt.Sprintf(" The result of job %d stands: %s.", v.Job, v.Count)
	}
	return p.printf("%s\n", words.Safe(text))
}

// layerLines has a line for each layer that has all its units.
func layerLines(layers []record.Layer) (lines []string) {
	for _, layer := range layers {
		if layer.Subtotal != "" {
			lines = append(lines, fmt.Sprintf("the layer k=%d adds up to %s, from %s", layer.K, layer.Subtotal, words.Count(layer.Units, "unit")))
		}
	}
	return lines
}

func howRechecked(r record.Rechecks) string {
	if *r.RecheckMethod == record.CodeName(solver.Solving) {
		return "with the code that solves"
	}
	return "with separate code (" + strings.ReplaceAll(*r.RecheckMethod, ",", ", ") + ")"
}

func (p *Printer) verification(v record.Verification) error {
	if p.JSON {
		return record.WriteJSON(p.Out, v)
	}
	lines := []string{fmt.Sprintf("Job %d has %s, each once, and they add up to its result.", v.Job, words.Count(v.Units, "unit"))}
	if v.State != store.Done {
		lines[0] = fmt.Sprintf("Job %d is %s, and has %d of its %s, each once.", v.Job, v.State, v.UnitsDone, words.Count(v.Units, "unit"))
	}
	for _, line := range layerLines(v.Layers) {
		lines = append(lines, "T"+line[1:]+".")
	}
	for _, f := range v.Findings {
		lines = append(lines, fmt.Sprintf("%s: job %d %s.", map[bool]string{true: "Settled", false: "Open"}[f.Settled], v.Job, f.Detail))
	}
	for _, c := range v.Decided {
		lines = append(lines, fmt.Sprintf("Unit %d (%s) was put to a vote: %s got %s, but %s won.", c.Unit, c.Definition, c.OtherWorker.Title, c.OtherValue, c.Value))
	}
	for _, c := range v.Conflicts {
		lines = append(lines, fmt.Sprintf("Unit %d (%s) disagrees: %s stored %s, but %s got %s in job %d.",
			c.Unit, c.Definition, c.Worker.Title, c.Value, c.OtherWorker.Title, c.OtherValue, c.FoundBy))
	}
	if v.By != nil {
		got := "the same values"
		if v.Differing > 0 {
			got = "another value for " + number(v.Differing)
		}
		lines = append(lines, fmt.Sprintf("Job %d recomputed %d of them %s, and got %s.", *v.By, v.Recomputed, howRechecked(v.Rechecks), got))
	}
	return p.printf("%s\n", strings.Join(record.List(lines, words.Safe), "\n"))
}

// outvoted has a sentence for each worker or file that has lost a vote in a job.
func outvoted(job record.Job) []string {
	fate := map[bool]string{false: "are being", true: "were"}[job.State == store.Done]
	return record.List(job.Outvoted, func(o record.Outvoted) string {
		return fmt.Sprintf("in job %d, %s was outvoted on %s, and all its units %s recomputed", job.Job, o.Worker.Title, words.Count(o.Units, "unit"), fate)
	})
}
