package cli

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// Status prints jobs, workers and the servers.
func (p *Printer) Status(s record.Status) error {
	if p.JSON {
		return record.WriteJSON(p.Out, s)
	}
	section := func(rows int, none string, table func() error) error {
		if rows == 0 {
			return p.printf("%s\n\n", none)
		}
		return cmp.Or(table(), p.printf("\n"))
	}
	noJobs := "No jobs to show. Try: queens submit 1..16 --wait"
	if s.Filtered {
		noJobs = "No jobs match."
	}
	return cmp.Or(
		section(len(s.Jobs), noJobs, func() error {
			err := jobsTable(p.Out, s.Jobs)
			for _, note := range notes(s) {
				err = cmp.Or(err, p.printf("%s.\n", words.Safe(note)))
			}
			return err
		}),
		section(len(s.Workers), "No live workers.", func() error { return workersTable(p.Out, s.Workers) }),
		p.Servers(s.Servers),
	)
}

// notes are the sentences below the table of jobs.
func notes(s record.Status) (all []string) {
	if s.LeftOut > 0 {
		all = append(all, fmt.Sprintf("%d more have not ended; --limit shows more", s.LeftOut))
	}
	if s.Next != nil {
		all = append(all, fmt.Sprintf("Older jobs match too; --before %d shows the next page", *s.Next))
	}
	for _, job := range s.Jobs {
		for _, line := range outvoted(job) {
			all = append(all, strings.ToUpper(line[:1])+line[1:])
		}
		if job.Seed != nil && job.Verifies == nil {
			all = append(all, fmt.Sprintf("Job %d was double-checked with the seed %d", job.Job, *job.Seed))
		}
	}
	return all
}

// RedrawStatus is Status, but on a terminal it replaces what the screen shows.
func (p *Printer) RedrawStatus(s record.Status) error {
	if p.JSON || !terminal.Is(p.Out) {
		return p.Status(s)
	}
	return redrawStatus(p.Out, s)
}

func redrawStatus(out io.Writer, s record.Status) error {
	return terminal.Redraw(out, func(screen io.Writer, height int) error {
		return (&Printer{Out: screen}).Status(fitted(s, height))
	})
}

// fitted returns as much of the status as a screen of some height shows. Running
// jobs come first, and the oldest ended ones are the first to go.
func fitted(s record.Status, height int) record.Status {
	otherLines := 8 + len(notes(s))
	rank := func(j record.Job) int {
		return slices.Index([]store.State{store.Paused, store.Queued, store.Running}, j.State)
	}
	s.Jobs = slices.SortedStableFunc(slices.Values(s.Jobs), func(a, b record.Job) int {
		if a.State.Ended() && b.State.Ended() {
			return cmp.Compare(b.Job, a.Job)
		}
		return rank(b) - rank(a)
	})
	s.Workers = s.Workers[:min(len(s.Workers), max(1, (height-otherLines)/2))]
	s.Jobs = s.Jobs[:min(len(s.Jobs), max(1, height-otherLines-len(s.Workers)))]
	return s
}

func jobsTable(out io.Writer, jobs []record.Job) error {
	type column = terminal.Column[record.Job]
	return terminal.Table(out, jobs,
		column{Title: "JOB", Right: true, Cell: func(j record.Job) string { return number(j.Job) }},
		column{Title: "PROBLEM", Names: true, Cell: func(j record.Job) string { return j.Title }},
		column{Title: "GOAL", Spare: 1, Cell: func(j record.Job) string {
			if j.Verifies != nil {
				return "verify " + number(*j.Verifies)
			}
			return string(j.Goal)
		}},
		column{Title: "METHOD", Spare: 9, Cell: func(j record.Job) string { return string(j.Method) }},
		column{Title: "PRIORITY", Spare: 5, Cell: func(j record.Job) string {
			if j.Priority == store.Normal {
				return ""
			}
			return string(j.Priority)
		}},
		column{Title: "STATE", Cell: func(j record.Job) string { return string(j.State) }},
		column{Title: "DONE", Right: true, Cell: func(j record.Job) string {
			return fmt.Sprintf("%.1f%%", math.Floor(1000*float64(j.UnitsDone)/float64(j.Units))/10)
		}},
		column{Title: "LEFT", Right: true, Cell: timeLeft},
		column{Title: "RATE", Spare: 7, Right: true, Cell: func(j record.Job) string {
			if j.Rate == nil {
				return ""
			}
			return fmt.Sprintf("%.2f/s", *j.Rate)
		}},
		column{Title: "UNITS", Spare: 3, Right: true, Cell: func(j record.Job) string { return number(j.UnitsDone) + "/" + number(j.Units) }},
		column{Title: "CHECKED", Spare: 2, Cell: checked},
		column{Title: "IMPORTED", Spare: 6, Right: true, Cell: func(j record.Job) string { return shareIfAny(j.UnitsImported, j.Units) }},
		column{Title: "CPU", Spare: 4, Right: true, Cell: func(j record.Job) string {
			if j.CPULimit != nil {
				return words.Seconds(j.CPUSeconds) + " of " + words.Seconds(*j.CPULimit)
			}
			return words.Seconds(j.CPUSeconds)
		}},
		column{Title: "SUBMITTED", Spare: 10, Cell: func(j record.Job) string { return timeIfAny(j.CreatedAt) }},
		column{Title: "ENDED", Spare: 12, Cell: func(j record.Job) string { return timeIfAny(j.FinishedAt) }},
		column{Title: "BY", Names: true, Spare: 11, Cell: func(j record.Job) string { return *cmp.Or(j.Submitter, new("")) }},
		column{Title: "LABELS", Names: true, Spare: 8, Cell: func(j record.Job) string { return strings.Join(j.Labels, ", ") }},
		column{Title: "RESULT", Cell: outcome},
	)
}

func timeIfAny(t *time.Time) string { return terminal.Time(*cmp.Or(t, new(time.Time))) }

// checked gives the share of the finished units that were computed twice.
func checked(j record.Job) string {
	text := shareIfAny(j.UnitsChecked, j.UnitsDone)
	if j.DoubleCheck != nil {
		text = fmt.Sprintf("%s of %v%%", words.Share(j.UnitsChecked, max(j.UnitsDone, 1)), *j.DoubleCheck)
	}
	if j.ChecksDue > 0 && j.Verifies == nil {
		text = strings.TrimPrefix(fmt.Sprintf("%s, %d due", text, j.ChecksDue), ", ")
	}
	return text
}

// timeLeft writes how long a job will take, or nothing if that is unknown.
func timeLeft(j record.Job) string {
	if j.SecondsLeft == nil {
		return ""
	}
	return words.Seconds(*j.SecondsLeft)
}

func outcome(j record.Job) string {
	switch {
	case j.Unreadable != "":
		return j.Unreadable
	case j.Error != nil:
		return *j.Error
	case j.Waiting != nil:
		return explain(service.Obstacle(*j.Waiting))
	case j.Repairing:
		return "under repair (disputed)"
	case j.State != store.Done && j.Disputed:
		return "(disputed)"
	case j.State != store.Done || j.Verifies != nil:
		return ""
	}
	answer := string(j.Count)
	if j.Goal == solver.First {
		answer = cmp.Or(j.Solution.String(), "no solution")
	}
	if j.Disputed {
		answer += " (disputed)"
	}
	return answer
}

func workersTable(out io.Writer, workers []record.Worker) error {
	type column = terminal.Column[record.Worker]
	return terminal.Table(out, workers,
		column{Title: "WORKER", Right: true, Cell: func(w record.Worker) string { return number(w.Worker) }},
		column{Title: "HOST", Names: true, Cell: func(w record.Worker) string { return w.Host }},
		column{Title: "PID", Spare: 4, Right: true, Cell: func(w record.Worker) string { return number(w.PID) }},
		column{Title: "BUILD", Spare: 2, Cell: func(w record.Worker) string { return w.Build }},
		column{Title: "KERNEL", Spare: 1, Cell: func(w record.Worker) string { return w.Kernel }},
		column{Title: "BUSY", Right: true, Cell: func(w record.Worker) string { return number(w.Busy) + "/" + number(w.Slots) }},
		column{Title: "SINCE", Spare: 3, Cell: func(w record.Worker) string { return terminal.Time(w.StartedAt) }},
		column{Title: "TROUBLE", Cell: func(w record.Worker) string { return *cmp.Or(w.Trouble, new("")) }},
	)
}
