package state

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A Draft is a job to be made, or found if there is one like it.
type Draft struct {
	Board       bytea          `json:"board"`
	Plain       bool           `json:"plain"`
	Goal        solver.Goal    `json:"goal"`
	Method      solver.Method  `json:"method"`
	AnyMethod   bool           `json:"any_method"` // a job of another method will do
	PlanVersion int            `json:"plan_version"`
	Units       int64          `json:"units"`
	Priority    store.Priority `json:"priority"`
	// A Fundamental count builds on a total.
	TotalMethod solver.Method `json:"total_method,omitempty"`
	TotalUnits  int64         `json:"total_units,omitempty"`

	Name         string  `json:"name"`
	Force        bool    `json:"force"`         // no job will do
	ExactVersion bool    `json:"exact_version"` // no job of another plan version will do
	MaxSolutions int64   `json:"max_solutions,omitempty"`
	CPULimit     float64 `json:"cpu_limit,omitempty"`
	DoubleCheck  float64 `json:"double_check,omitempty"`
	CheckSeed    int64   `json:"check_seed"`

	Submitter string   `json:"submitter,omitempty"`
	Labels    []string `json:"labels,omitempty"`
}

// NewDraft plans a job for a spec. The name labels its problem.
func NewDraft(spec solver.Spec, name string, priority store.Priority) (*Draft, error) {
	parts, err := spec.Parts()
	if err != nil {
		return nil, err
	}
	d := &Draft{
		Board: postgres.Board(spec.Problem), Plain: spec.Problem.IsPlain(), Name: text(name), Priority: priority,
		AnyMethod: spec.Method == "" || spec.Method == solver.Auto,
	}
	for _, part := range parts {
		plan, err := solver.NewPlan(part)
		if err != nil {
			return nil, err
		}
		d.TotalMethod, d.TotalUnits = d.Method, d.Units
		d.Goal, d.Method, d.Units, d.PlanVersion = part.Goal, part.Method, plan.Units(), part.Version
	}
	return d, nil
}

// A Submitted job was made for a draft, or reused.
type Submitted struct {
	Job    store.JobID  `json:"job"`
	Reused bool         `json:"reused"`
	Raised []store.Term `json:"raised"`
}

// draftsParameter is the SQL for some drafts that are sent as JSON.
func draftsParameter(number int) string {
	return fmt.Sprintf("ARRAY(SELECT d FROM json_populate_recordset(NULL::draft, $%d) d)", number)
}

// Submit stores all of the drafts, or none.
func (db *DB) Submit(ctx context.Context, drafts []*Draft) ([]Submitted, error) {
	submitted, err := postgres.Once[[]Submitted](ctx, db.calls.ForRows(len(drafts)), "submit_jobs("+draftsParameter(1)+", NULL)", drafts)
	return submitted, explainSetTooLarge(err)
}

// explainSetTooLarge words the refusal of a set whose problem has a stored count past its limit.
func explainSetTooLarge(err error) error {
	const setTooLarge = "QN001"
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	if !ok || refusal.Code != setTooLarge {
		return err
	}
	var problem solver.Problem
	var board []byte
	size, limit := new(big.Int), int64(0)
	if _, bad := fmt.Sscanf(refusal.Detail, "%v %d %x", size, &limit, &board); bad != nil || problem.UnmarshalBinary(board) != nil {
		return err
	}
	return CheckSetSize(problem, size, limit)
}

// CheckSetSize refuses a set whose size passes a limit.
func CheckSetSize(p solver.Problem, size *big.Int, limit int64) error {
	if size.Cmp(big.NewInt(limit)) <= 0 {
		return nil
	} else if !size.IsInt64() {
		return fault.Invalid("%v has more solutions than any set can hold: count them instead", p)
	}
	return fault.Advise(fault.RaiseSetLimit, fault.Invalid("%v has %v solutions, more than the limit of %d for a set", p, size, limit))
}
