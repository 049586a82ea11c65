package record

import (
	"time"

	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A Job is one run of a problem.
type Job struct {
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
	Failure      *store.Failure  `json:"failure"`
	Waiting      *Waiting        `json:"waiting"`
	Units        int64           `json:"units,string"`
	UnitsDone    int64           `json:"units_done,string"`
	UnitsRunning int64           `json:"units_running"`
	Rate         *float64        `json:"units_per_second"`
	SecondsLeft  *float64        `json:"seconds_left"`
	Count        Digits          `json:"count"`
	Solution     solver.Solution `json:"solution"`
	Disputed     bool            `json:"disputed"`
	TotalJob     *store.JobID    `json:"total_job"`
	Verifies     *store.JobID    `json:"verifies"`
	CPUSeconds   float64         `json:"cpu_seconds"`
	CPULimit     *float64        `json:"cpu_limit_seconds"`
	CreatedAt    *time.Time      `json:"created_at"`
	StartedAt    *time.Time      `json:"started_at"`
	FinishedAt   *time.Time      `json:"finished_at"`
	Open         string          `json:"open,omitempty"`
	Provenance
	DoubleCheck    *float64   `json:"double_check"` // in percent
	ChecksDue      int64      `json:"checks_due,string"`
	Outvoted       []Outvoted `json:"outvoted"`
	Fast           bool       `json:"fast"`                   // of a verification
	UnitsDiffering int64      `json:"units_differing,string"` // of a verification: those for which it got another value
	Labels         []string   `json:"labels"`
	Submitter      *string    `json:"submitter"`
	Seed           *int64     `json:"seed"` // of a verification, or of a double check that is done
	Repairing      bool       `json:"repairing"`
	// Unreadable says why this build cannot decode the job. Its n is then 0.
	Unreadable string `json:"unreadable,omitempty"`

	Problem      solver.Problem `json:"-"`
	UnitsDropped bool           `json:"-"`
	Title        string         `json:"-"`
	Published    store.Check    `json:"-"`
}

// A SubmittedJob answers a request.
type SubmittedJob struct {
	Job
	Reused bool         `json:"reused"` // it was stored or under way already
	Raised []store.Term `json:"raised"` // what the submission has changed of one under way
}

// Provenance says how many units were computed elsewhere, and how many twice.
type Provenance struct {
	UnitsImported     int64 `json:"units_imported,string"`
	UnitsImportedOnly int64 `json:"units_imported_only,string"` // and not recomputed here
	UnitsChecked      int64 `json:"units_checked,string"`
}

func newProvenance(j store.Job) Provenance {
	return Provenance{j.UnitsImported, j.UnitsImportedOnly, j.UnitsChecked}
}

// Outvoted is a worker, or an imported file, whose values for some units have lost a vote.
type Outvoted struct {
	Worker Worker `json:"worker"`
	Units  int64  `json:"units,string"`
}

// Waiting says why a job is not moving.
type Waiting struct {
	Reason store.ObstacleKind `json:"reason"`
	Job    *store.JobID       `json:"job"`   // the one that it waits for
	Cause  *string            `json:"cause"` // a server's own error
}

// NewJob makes the record of a job.
func NewJob(j store.Job) Job {
	left, _ := j.SecondsLeft()
	r := Job{
		Job: j.ID, Names: j.Names, Goal: j.Spec.Goal, Method: j.Spec.Method, PlanVersion: j.Spec.Version,
		Priority: j.Priority, State: j.State, Error: optional(j.Error), Failure: optional(j.Failure), CPULimit: optional(j.CPULimit),
		Units: j.Units, UnitsDone: j.UnitsDone, UnitsRunning: j.UnitsRunning, Rate: optional(j.Rate), SecondsLeft: optional(left),
		Disputed: j.Disputed, TotalJob: optional(j.TotalJob), Verifies: optional(j.Verifies),
		CPUSeconds: j.CPUSeconds, CreatedAt: moment(j.CreatedAt), StartedAt: moment(j.StartedAt), FinishedAt: moment(j.FinishedAt),
		Provenance: newProvenance(j), DoubleCheck: optional(j.DoubleCheck), ChecksDue: j.ChecksDue, Fast: j.Fast, Seed: j.Seed, Repairing: j.Repairing,
		UnitsDiffering: j.UnitsDiffering, Labels: append([]string{}, j.Labels...), Submitter: optional(j.Submitter),
		Outvoted: List(j.Outvoted, func(o store.Outvoted) Outvoted { return Outvoted{NewWorker(o.Worker), o.Units} }),
	}
	if o := j.Obstacle; o.Kind != "" {
		r.Waiting = &Waiting{Reason: o.Kind, Job: optional(o.Job), Cause: optional(o.Cause)}
	}
	if j.Unreadable != "" {
		r.Title, r.Unreadable = "(unreadable)", j.Unreadable
		return r
	}
	p := j.Spec.Problem
	r.N, r.Plain, r.Open, r.Title = p.Size(), p.IsPlain(), ledgerfile.OpenSquares(p), Title(p, j.Names)
	r.Problem, r.UnitsDropped, r.Solution, r.Published = p, j.UnitsDropped, j.Answer.Solution, j.Published()
	// The sum of a verification's sample is no answer, and neither is a first solution's 1.
	if j.Verifies == 0 && j.Answer.Solution == nil {
		r.Count = digits(j.Answer.Count)
	}
	return r
}
