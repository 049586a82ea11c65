package cli

import (
	"fmt"
	"strings"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/store"
)

// Jobs prints the ids of jobs, one a line.
func (p *Printer) Jobs(jobs []record.Job) error {
	if p.JSON {
		return record.WriteJSON(p.Out, jobs)
	}
	var lines strings.Builder
	for _, job := range jobs {
		fmt.Fprintln(&lines, job.Job)
	}
	return p.printf("%s", &lines)
}

// ExplainSubmissions says which requests made no new job, and warns of costly ones.
func (p *Printer) ExplainSubmissions(submissions []service.Submission) {
	const day = 24 * 60 * 60
	var stored, priced int
	var seconds float64
	var last record.Job
	for _, s := range submissions {
		switch job := s.Job; {
		case s.Reused && job.State == store.Done:
			stored++
		case s.Reused:
			p.Notice("%s", record.Joined(job, s.Raised))
		case s.Disputed != 0:
			p.Errors(fault.AdviseOn(s.Disputed, fault.RepairJob, fmt.Errorf("job %d computes %s again, but it is disputed whatever that gives", job.Job, job.Title)))
		case s.CheckedLess != 0:
			p.Notice("job %d has finished with fewer checks, so job %d computes everything again; to check only a share, cancel it and run queens verify %[1]d --fast --sample K",
				s.CheckedLess, job.Job)
		case s.Price.Cut > 0 && s.Price.WorthTelling():
			p.Notice("job %d needs roughly %s of CPU time, so it will stop unfinished at its limit of %s", job.Job, words.Seconds(s.Price.Needed), words.Seconds(s.Price.Allowed))
		case s.Price.Known > 0:
			priced, seconds, last = priced+1, seconds+s.Price.Known, job
		}
	}
	switch cost := "will take more than a day of CPU time, roughly " + words.Seconds(seconds); {
	case seconds <= day:
	case priced > 1:
		p.Notice("%d new jobs %s; queens estimate measures each", priced, cost)
	case last.Plain:
		p.Notice("job %d %s; queens estimate %d measures it", last.Job, cost, last.N)
	default:
		p.Notice("job %d %s; queens estimate measures it, given the same problem", last.Job, cost)
	}
	if stored > 0 {
		p.Notice("%s answered from the store; --force computes again", words.Count(stored, "problem"))
	}
}

// Detached says how to wait again for jobs. A command is printed whole or not at all.
func (p *Printer) Detached(ids []store.JobID) {
	const mostListed = 30
	if len(ids) > mostListed {
		p.Notice("detached, and the work on %d jobs goes on: queens status lists their ids, for queens wait or queens cancel", len(ids))
		return
	}
	p.Notice("detached, and the work goes on: queens wait %s waits again, and queens cancel ends it", strings.Join(record.List(ids, number), " "))
}
