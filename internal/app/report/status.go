package report

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// Servers says where queens runs. It holds no password.
type Servers struct {
	Database string `json:"database"`
	Redis    string `json:"redis"`
	Home     string `json:"home,omitempty"` // in local mode
}

// Status is a snapshot of jobs and workers.
type Status struct {
	Servers Servers
	Jobs    []store.Job
	Workers []store.Worker
}

type jobRecord struct {
	Job          store.JobID     `json:"job"`
	N            int             `json:"n"`
	Plain        bool            `json:"plain"`
	Names        []string        `json:"names"`
	Goal         solver.Goal     `json:"goal"`
	Method       solver.Method   `json:"method"`
	PlanVersion  int             `json:"plan_version"`
	Priority     store.Priority  `json:"priority"`
	State        store.State     `json:"state"`
	Error        *string         `json:"error"`
	Units        string          `json:"units"`
	UnitsDone    string          `json:"units_done"`
	UnitsRunning int64           `json:"units_running"`
	Rate         *float64        `json:"units_per_second"`
	SecondsLeft  *float64        `json:"seconds_left"`
	Count        *string         `json:"count"`
	Solution     solver.Solution `json:"solution"`
	Disputed     bool            `json:"disputed"`
	TotalJob     *store.JobID    `json:"total_job"`
	Verifies     *store.JobID    `json:"verifies"`
	CPUSeconds   float64         `json:"cpu_seconds"`
	CreatedAt    *time.Time      `json:"created_at"`
	StartedAt    *time.Time      `json:"started_at"`
	FinishedAt   *time.Time      `json:"finished_at"`
	Open         string          `json:"open,omitempty"`
}

func newJobRecord(j store.Job) jobRecord {
	left, _ := j.SecondsLeft()
	r := jobRecord{
		Job: j.ID, N: j.Spec.Problem.Size(), Plain: j.Spec.Problem.IsPlain(), Names: j.Names,
		Goal: j.Spec.Goal, Method: j.Spec.Method, PlanVersion: j.Spec.Version, Priority: j.Priority, State: j.State, Error: optional(j.Error),
		Units: number(j.Units), UnitsDone: number(j.UnitsDone), UnitsRunning: j.UnitsRunning, Rate: optional(j.Rate), SecondsLeft: optional(left),
		Solution: j.Answer.Solution, Disputed: j.Disputed, TotalJob: optional(j.TotalJob), Verifies: optional(j.Verifies),
		CPUSeconds: j.CPUSeconds, CreatedAt: moment(j.CreatedAt), StartedAt: moment(j.StartedAt), FinishedAt: moment(j.FinishedAt), Open: openSquares(j.Spec.Problem),
	}
	// The sum of a verification's sample is no answer, and neither is a first solution's 1.
	if j.Verifies == 0 && j.Answer.Solution == nil {
		r.Count = digits(j.Answer.Count)
	}
	return r
}

type workerRecord struct {
	Worker      store.WorkerID `json:"worker"`
	Host        string         `json:"host"`
	PID         int            `json:"pid"`
	Build       string         `json:"build"`
	Kernel      string         `json:"kernel"`
	PlanVersion int            `json:"plan_version"`
	Slots       int            `json:"slots"`
	Busy        int            `json:"busy"`
	StartedAt   time.Time      `json:"started_at"`
}

func newWorkerRecord(w store.Worker) workerRecord {
	return workerRecord{w.ID, w.Host, w.PID, w.Build, w.Kernel, w.PlanVersion, w.Slots, w.Busy, w.StartedAt.UTC()}
}

// Jobs writes jobs as JSON.
func Jobs(out io.Writer, jobs []store.Job) error { return WriteJSON(out, convert(jobs, newJobRecord)) }

// Fitted returns as much of the status as a screen of some height shows. Running
// jobs come first, and the oldest ended ones are the first to go.
func (s Status) Fitted(height int) Status {
	const otherLines = 8
	rank := func(j store.Job) int {
		return slices.Index([]store.State{store.Paused, store.Queued, store.Running}, j.State)
	}
	s.Jobs = slices.SortedStableFunc(slices.Values(s.Jobs), func(a, b store.Job) int {
		if a.State.Ended() && b.State.Ended() {
			return cmp.Compare(b.ID, a.ID)
		}
		return rank(b) - rank(a)
	})
	s.Workers = s.Workers[:min(len(s.Workers), max(1, (height-otherLines)/2))]
	s.Jobs = s.Jobs[:min(len(s.Jobs), max(1, height-otherLines-len(s.Workers)))]
	return s
}

// Write writes the status as tables or JSON.
func (s Status) Write(out io.Writer, format Format) error {
	if format == JSON {
		return WriteJSON(out, struct {
			Servers Servers        `json:"servers"`
			Jobs    []jobRecord    `json:"jobs"`
			Workers []workerRecord `json:"workers"`
		}{s.Servers, convert(s.Jobs, newJobRecord), convert(s.Workers, newWorkerRecord)})
	}
	section := func(rows int, none string, table func() error) error {
		if rows == 0 {
			_, err := fmt.Fprintf(out, "%s\n\n", none)
			return err
		}
		err := table()
		fmt.Fprintln(out)
		return err
	}
	return cmp.Or(
		section(len(s.Jobs), "No jobs to show. Try: queens submit 1..16 --wait", func() error { return jobsTable(out, s.Jobs) }),
		section(len(s.Workers), "No live workers.", func() error { return workersTable(out, s.Workers) }),
		s.Servers.Write(out),
	)
}

// Write names the servers, one a line.
func (s Servers) Write(out io.Writer) error {
	lines := "Postgres: " + terminal.Safe(s.Database) + "\nRedis:    " + terminal.Safe(cmp.Or(s.Redis, "none")) + "\n"
	if s.Home != "" {
		lines += "Home:     " + terminal.Safe(s.Home) + "\n"
	}
	_, err := io.WriteString(out, lines)
	return err
}

func jobsTable(out io.Writer, jobs []store.Job) error {
	type column = terminal.Column[store.Job]
	return terminal.Table(out, jobs,
		column{Title: "JOB", Right: true, Cell: func(j store.Job) string { return number(j.ID) }},
		column{Title: "PROBLEM", Cell: func(j store.Job) string { return Title(j.Spec.Problem, j.Names) }},
		column{Title: "GOAL", Cell: func(j store.Job) string {
			if j.Verifies != 0 {
				return "verify " + number(j.Verifies)
			}
			return string(j.Spec.Goal)
		}},
		column{Title: "METHOD", Cell: func(j store.Job) string { return string(j.Spec.Method) }},
		column{Title: "PRIORITY", Cell: func(j store.Job) string {
			if j.Priority == store.Normal {
				return ""
			}
			return string(j.Priority)
		}},
		column{Title: "STATE", Cell: func(j store.Job) string { return string(j.State) }},
		column{Title: "DONE", Right: true, Cell: func(j store.Job) string {
			return fmt.Sprintf("%.1f%%", math.Floor(1000*float64(j.UnitsDone)/float64(j.Units))/10)
		}},
		column{Title: "LEFT", Right: true, Cell: TimeLeft},
		column{Title: "RATE", Right: true, Cell: func(j store.Job) string {
			if j.Rate == 0 {
				return ""
			}
			return fmt.Sprintf("%.2f/s", j.Rate)
		}},
		column{Title: "UNITS", Right: true, Cell: func(j store.Job) string { return number(j.UnitsDone) + "/" + number(j.Units) }},
		column{Title: "CPU", Right: true, Cell: func(j store.Job) string { return terminal.Seconds(j.CPUSeconds) }},
		column{Title: "RESULT", Cell: outcome},
	)
}

// TimeLeft writes how long a job will take, or nothing if that is unknown.
func TimeLeft(j store.Job) string {
	if left, known := j.SecondsLeft(); known {
		return terminal.Seconds(left)
	}
	return ""
}

func outcome(j store.Job) string {
	switch {
	case j.State == store.Queued && j.TotalJob != 0:
		return "after job " + number(j.TotalJob)
	case j.State != store.Done || j.Verifies != 0:
		return j.Error
	}
	answer := j.Answer.Count.String()
	if j.Spec.Goal == solver.First {
		answer = cmp.Or(j.Answer.Solution.String(), "no solution")
	}
	if j.Disputed || j.Published() == store.Disagrees {
		answer += " (disputed)"
	}
	return answer
}

func workersTable(out io.Writer, workers []store.Worker) error {
	type column = terminal.Column[store.Worker]
	return terminal.Table(out, workers,
		column{Title: "WORKER", Right: true, Cell: func(w store.Worker) string { return number(w.ID) }},
		column{Title: "HOST", Cell: func(w store.Worker) string { return w.Host }},
		column{Title: "PID", Right: true, Cell: func(w store.Worker) string { return number(w.PID) }},
		column{Title: "BUILD", Cell: func(w store.Worker) string { return w.Build }},
		column{Title: "KERNEL", Cell: func(w store.Worker) string { return w.Kernel }},
		column{Title: "BUSY", Right: true, Cell: func(w store.Worker) string { return number(w.Busy) + "/" + number(w.Slots) }},
		column{Title: "SINCE", Cell: func(w store.Worker) string { return terminal.Time(w.StartedAt) }},
	)
}
