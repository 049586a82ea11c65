package fault

import (
	"errors"
	"fmt"
)

// A Remedy names what would help with an error. A library states only the cause,
// and each interface says in its own terms how to ask for the remedy.
type Remedy int

// The remedies.
const (
	ListJobs Remedy = iota + 1
	ListSweeps
	WatchJob
	AwaitJob
	ResumeJob
	UnpauseJob
	DeleteJob
	DeleteDependent
	ForceDeletion
	ComputeAgain
	SubmitAgain
	GrantTime
	RepairJob
	AllowLargerSet
	SubmitSomething
	SubmitOrMigrate
	SubmitSolutions
	SubmitHeatMap
	RaiseSetLimit
	ChooseFewerBoards
	RaiseTimeout
	RaiseTimeoutOrSubmit
	StartWorker
	SetDatabaseURL
	SetRedisURL
	UnsetDatabaseURL
	MatchLedger
	SolveOn
	ListUnits
	SetWebhookSecret
	FindOne
	SolveWithoutServer

	// LastRemedy lets an interface test that it has words for them all.
	LastRemedy = Remedy(iota)
)

// An Advice is a remedy, and the job that it applies to, if any.
type Advice struct {
	Remedy Remedy
	Job    int64
}

type advisedError struct {
	error
	advice Advice
}

func (e advisedError) Unwrap() error { return e.error }

// Advise attaches a remedy to an error. The message stays as it is.
func Advise(remedy Remedy, err error) error { return advisedError{err, Advice{Remedy: remedy}} }

// AdviseOn is Advise for a remedy that applies to a job.
func AdviseOn[ID ~int64](job ID, remedy Remedy, err error) error {
	return advisedError{err, Advice{remedy, int64(job)}}
}

// AdviceOf returns what would help with an error, if that is known.
func AdviceOf(err error) (Advice, bool) {
	advised, ok := errors.AsType[advisedError](err)
	return advised.advice, ok
}

// NoJob reports an id that no job has.
func NoJob[ID ~int64](id ID) error {
	return Advise(ListJobs, kindError{ErrNotFound, fmt.Errorf("there is no job %d", id)})
}
