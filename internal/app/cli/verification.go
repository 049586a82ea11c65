package cli

import (
	"fmt"
	"strings"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/store"
)

func (p *Printer) verification(v record.Verification) error {
	if p.JSON {
		return record.WriteJSON(p.Out, v)
	}
	lines := []string{fmt.Sprintf("Job %d has %s, each once, and they add up to its result.", v.Job, words.Count(v.Units, "unit"))}
	if v.State != store.Done {
		lines[0] = fmt.Sprintf("Job %d is %s, and has %d of its %s, each once.", v.Job, v.State, v.UnitsDone, words.Count(v.Units, "unit"))
	}
	for _, c := range v.Decided {
		lines = append(lines, fmt.Sprintf("Unit %d (%s) was put to a vote: %s got %s, but %s won.", c.Unit, c.Definition, c.OtherWorker.Title, c.OtherValue, c.Value))
	}
	for _, c := range v.Conflicts {
		lines = append(lines, fmt.Sprintf("Unit %d (%s) disagrees: %s stored %s, but %s got %s in job %d.",
			c.Unit, c.Definition, c.Worker.Title, c.Value, c.OtherWorker.Title, c.OtherValue, c.FoundBy))
	}
	if v.By != nil && v.Agrees {
		code := map[bool]string{false: "separate code", true: "the code that solves"}[v.Fast]
		lines = append(lines, fmt.Sprintf("Job %d recomputed %d of them with %s, and got the same values.", *v.By, v.Recomputed, code))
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
