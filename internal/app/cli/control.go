package cli

import (
	"strings"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
)

// Reach says what a change has done, and names the jobs that it has added or spared.
func (p *Printer) Reach(done string, r jobs.Reach) {
	p.Notice("%s %s", done, words.Count(len(r.Changed), "job"))
	if len(r.Totals) > 0 {
		p.Notice("that includes %s, since nobody else wants the total of such a fundamental count", nameJobs(r.Totals))
	}
	if len(r.Spared) > 0 {
		p.Notice("left alone: %s, which another submission still wants", nameJobs(r.Spared))
	}
}

// Doomed lists the jobs that a deletion would take.
func (p *Printer) Doomed(doomed []record.Job, r jobs.Reach) error {
	if p.Reach("would delete", r); r.NeedsForce() {
		p.Notice("that needs --force, since no other job repeats %s of that CPU time", words.Seconds(r.LostSeconds))
	}
	switch {
	case p.JSON:
		return record.WriteJSON(p.Out, doomed)
	case len(doomed) == 0:
		return nil
	}
	return jobsTable(p.Out, doomed)
}

func nameJobs(ids []store.JobID) string {
	const mostNamed = 30
	named := strings.Join(record.List(ids[:min(len(ids), mostNamed)], number), ", ")
	switch {
	case len(ids) == 1:
		return "job " + named
	case len(ids) > mostNamed:
		named += " and " + number(len(ids)-mostNamed) + " more"
	}
	return "jobs " + named
}
