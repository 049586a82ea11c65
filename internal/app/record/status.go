package record

import (
	"time"

	"github.com/queens/queens/internal/store"
)

// A Status is a snapshot of jobs and workers.
type Status struct {
	Servers Servers  `json:"servers"`
	Jobs    []Job    `json:"jobs"`
	Workers []Worker `json:"workers"`
	// LeftOut is how many more jobs have not ended.
	LeftOut int64 `json:"jobs_left_out"`
	// Next is set if older jobs match a filter too. Their page is that before this job.
	Next *store.JobID `json:"next"`

	Filtered bool `json:"-"`
}

// Servers says where queens runs. It holds no password.
type Servers struct {
	Database string `json:"database"`
	Redis    string `json:"redis"`
	Home     string `json:"home,omitempty"` // in local mode
}

// A Worker is a process that solves units.
type Worker struct {
	Worker      store.WorkerID `json:"worker"`
	Host        string         `json:"host"`
	PID         int            `json:"pid"`
	Build       string         `json:"build"`
	Kernel      string         `json:"kernel"`
	PlanVersion int            `json:"plan_version"`
	Slots       int            `json:"slots"`
	Busy        int            `json:"busy"`
	Trouble     *string        `json:"trouble"`
	StartedAt   time.Time      `json:"started_at"`
	// ImportedFrom names a ledger if this stands for a process elsewhere.
	ImportedFrom string `json:"imported_from,omitempty"`

	Title string `json:"-"`
}

// NewWorker makes the record of a worker.
func NewWorker(w store.Worker) Worker {
	return Worker{
		Worker: w.ID, Host: w.Host, PID: w.PID, Build: w.Build, Kernel: w.Kernel, PlanVersion: w.PlanVersion,
		Slots: w.Slots, Busy: w.Busy, Trouble: optional(w.Trouble), StartedAt: w.StartedAt.UTC(), Title: w.String(),
		ImportedFrom: w.ImportedFrom,
	}
}

// A Version says what a build is, and which formats it knows.
type Version struct {
	Build         string `json:"build"`
	Kernel        string `json:"kernel"`
	PlanVersion   int    `json:"plan_version"`
	SchemaVersion int    `json:"schema_version"`
	Go            string `json:"go"`
}

// A Schema is the version that a database has.
type Schema struct {
	Version int `json:"schema_version"`
}

// Serving says where a server listens.
type Serving struct {
	URL   string `json:"url"`
	Token string `json:"token,omitempty"` // only if the server has made it
}
