package store

import (
	"fmt"
	"time"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
)

// A JobID identifies a job.
type JobID int64

// A State is where a job stands.
type State string

// The states. A job is queued until a worker takes its first unit.
const (
	Queued    State = "queued"
	Running   State = "running"
	Paused    State = "paused"
	Done      State = "done"
	Failed    State = "failed"
	Cancelled State = "cancelled"
)

// Ended reports whether a job in this state is done, failed or cancelled.
func (s State) Ended() bool { return s == Done || s == Failed || s == Cancelled }

// A Priority orders jobs: a lower one gets only the slots that the higher leave.
type Priority string

// The priorities.
const (
	Low    Priority = "low"
	Normal Priority = "normal"
	High   Priority = "high"
)

// A Term is what a submission may raise of a job that it joins.
type Term string

// The terms.
const (
	PriorityTerm    Term = "priority"
	TimeoutTerm     Term = "timeout"
	SetLimitTerm    Term = "max_solutions"
	DoubleCheckTerm Term = "double_check"
	LabelsTerm      Term = "labels"
)

// A Failure is the kind of error that a job has failed with.
type Failure string

// The kinds of failure. Later releases may add more.
const (
	FailedTimeout     Failure = "timeout"       // it, or the total that it builds on, reached its limit of CPU time
	FailedSetTooLarge Failure = "set_too_large" // its set passed its limit
	FailedConflict    Failure = "conflict"      // one of its units got two values, and no vote decided
	FailedTotal       Failure = "total"         // the count that it builds on failed, or was cancelled or deleted
	FailedDisputed    Failure = "disputed"      // the count that it builds on is disputed; it goes on once that is settled
	FailedLost        Failure = "lost"          // one of its units kept losing its worker
	FailedCheck       Failure = "check"         // its units do not add up, or those that it verifies are gone
	FailedError       Failure = "error"         // anything else
)

// A Doubt says what each unit of a job needs, after evidence against it.
type Doubt int16

// The levels of doubt.
const (
	NoDoubt       Doubt = iota // nothing, unless it is in dispute or comes from a suspect
	DoubtsValues               // a second computation by a worker
	DoubtsSolving              // a computation by independent code
)

// A Job is one run of a problem.
type Job struct {
	ID        JobID
	Spec      solver.Spec
	Names     []string // of the files that the problem was submitted from
	Labels    []string // the first hundred, in order
	Submitter string   // as they named themselves, if they did
	Priority  Priority
	State     State
	Error     string  // why it failed
	Failure   Failure // set if it failed
	// Obstacle says what keeps a queued or running job from moving, if that is known.
	Obstacle Obstacle

	Units, UnitsDone, UnitsRunning int64
	// UnitsImported came from ledgers. UnitsImportedOnly are those of them that no worker here has recomputed.
	UnitsImported, UnitsImportedOnly int64
	// UnitsChecked have the same value from two computations.
	UnitsChecked int64
	// DoubleCheck is the percentage of its units that it computes twice, and ChecksDue how many wait for that now.
	DoubleCheck float64
	ChecksDue   int64
	// Seed drew the units of a verification, or of a double check that is done. Before that, it would tell which units go unchecked.
	Seed *int64
	// Outvoted has the workers and files whose values have lost a vote.
	Outvoted []Outvoted
	// UnitsDropped says that only the result of an old sweep run is kept.
	UnitsDropped bool
	// Rate is the number of units and checks that finish in a second, or 0 if that is unknown or the job is not moving.
	Rate float64
	// outlasted says that the units under way have already taken so long that the finished ones tell nothing.
	outlasted bool

	// Unreadable says why this build cannot decode the job's problem or solution,
	// which are then zero. It is empty for a sound job.
	Unreadable string

	// Answer is set once the job is done, and never holds a partial sum. It has no nodes, and no turns once the units are dropped.
	Answer solver.Answer
	// Disputed says that some evidence speaks against the problem's results, so that the answer must not be relied on.
	Disputed bool
	// Repairing says that the job has been reopened to settle that.
	// It then does OnlyChecks if it had been stopped before its end.
	Repairing, OnlyChecks bool
	Doubt                 Doubt

	TotalJob JobID // the count that a Fundamental job builds on
	Verifies JobID // the job whose units this one recomputes
	// A verification is Fast if it uses the code that solves. UnitsDiffering are those for which it got another value.
	Fast           bool
	UnitsDiffering int64

	Builds                           []string // of the workers that finished it
	CPUSeconds                       float64  // of its finished and its running units
	CPULimit                         float64  // in seconds, or 0 for none
	CreatedAt, StartedAt, FinishedAt time.Time
}

// SecondsLeft predicts how long the job will take at its present rate, once its finished units are enough to go on.
func (j Job) SecondsLeft() (left float64, known bool) {
	const unitsPerSlot = 8 // The first to finish are the shortest.
	if j.Rate == 0 || j.outlasted || j.UnitsDone < unitsPerSlot*j.UnitsRunning {
		return 0, false
	}
	times, telling := j.Spec.WorkLeft(j.UnitsDone, j.Units)
	if !telling {
		return 0, false
	}
	left = times * float64(j.UnitsDone)
	if j.DoubleCheck > 0 {
		left += left*j.DoubleCheck/100 + float64(j.ChecksDue)
	}
	return left / j.Rate, true
}

// CheckUnitsKept returns an error that matches [ErrNotFound] if the job's units were dropped.
func (j Job) CheckUnitsKept() error {
	if !j.UnitsDropped {
		return nil
	}
	return fault.NotFound("the units of job %d are gone: it is an old sweep run that agreed, and only its result is kept", j.ID)
}

// CheckReadable returns an error if this build cannot decode the job.
func (j Job) CheckReadable() error {
	if j.Unreadable == "" {
		return nil
	}
	return fmt.Errorf("job %d cannot be read: %s", j.ID, j.Unreadable)
}

// A Check is how an answer compares with the published one.
type Check string

// The outcomes of the comparison.
const (
	Matches   Check = "matches"
	Disagrees Check = "disagrees"
	NewValue  Check = "new"
)

// Published compares a finished job's count with the published value.
func (j Job) Published() Check {
	switch published := solver.Published(j.Spec.Problem, j.Spec.Goal); {
	case published == nil || j.Answer.Count == nil || j.Verifies != 0:
		return NewValue
	case published.Cmp(j.Answer.Count) == 0:
		return Matches
	default:
		return Disagrees
	}
}
