package record

import (
	"cmp"
	"encoding/csv"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A Result is all that is known of a problem. The job is the one that gave the
// count, or else the first solution.
type Result struct {
	N               int                         `json:"n"`
	Plain           bool                        `json:"plain"`
	Names           []string                    `json:"names"`
	Count           Digits                      `json:"count"`
	Fundamental     Digits                      `json:"fundamental"`
	Solvable        *bool                       `json:"solvable"` // null if all that is known is a timeout
	Solution        solver.Solution             `json:"solution"`
	SolutionsStored bool                        `json:"solutions_stored"`
	Published       store.Check                 `json:"published"`
	Disputed        bool                        `json:"disputed"`
	Job             store.JobID                 `json:"job"`
	Method          solver.Method               `json:"method"`
	PlanVersion     int                         `json:"plan_version"`
	Builds          []string                    `json:"builds"`
	CPUSeconds      float64                     `json:"cpu_seconds"`
	StartedAt       time.Time                   `json:"started_at"`
	FinishedAt      time.Time                   `json:"finished_at"`
	Jobs            map[solver.Goal]store.JobID `json:"jobs"`
	Open            string                      `json:"open,omitempty"`
	// Timeout says that a job ran out of time on a goal that is still unanswered.
	Timeout bool `json:"timeout"`
	// Units are those of the job.
	Units int64 `json:"units,string"`
	Provenance
	Verdict Decision `json:"verdict"`
	Turns

	Title   string         `json:"-"`
	Problem solver.Problem `json:"-"`
}

// SetJob is the job that has stored the solutions, or 0.
func (r Result) SetJob() store.JobID { return r.Jobs[solver.All] }

// NewResult makes the record of a result.
func NewResult(r store.Result) Result {
	job, counted := r.Total()
	if !counted {
		job = r.Jobs[slices.Min(slices.Collect(maps.Keys(r.Jobs)))]
	}
	_, stored := r.Jobs[solver.All]
	record := Result{
		N: r.Problem.Size(), Plain: r.Problem.IsPlain(), Names: job.Names, Title: Title(r.Problem, job.Names), Problem: r.Problem,
		Fundamental: digits(r.Jobs[solver.Fundamental].Answer.Count),
		Solvable:    new(job.Answer.Count.Sign() > 0), Solution: r.Jobs[solver.First].Answer.Solution, SolutionsStored: stored,
		Published: job.Published(), Job: job.ID, Method: job.Spec.Method, PlanVersion: job.Spec.Version, Builds: job.Builds,
		CPUSeconds: job.CPUSeconds, StartedAt: job.StartedAt.UTC(), FinishedAt: job.FinishedAt.UTC(),
		Jobs: map[solver.Goal]store.JobID{}, Open: ledgerfile.OpenSquares(r.Problem),
	}
	record.Units, record.Provenance = job.Units, newProvenance(job)
	record.Verdict, record.Turns = decided(*record.Solvable), newTurns(r.Jobs[solver.Fundamental].Answer.Turns)
	if counted || !*record.Solvable {
		record.Count = digits(job.Answer.Count)
	}
	for goal, other := range r.Jobs {
		record.Jobs[goal] = other.ID
		record.Disputed = record.Disputed || other.Disputed
		if other.Published() == store.Disagrees {
			record.Published = store.Disagrees
		}
	}
	return record
}

// IsCounted reports whether the count comes from counting, and not from a search for one solution that found none.
func (r Result) IsCounted() bool { return r.Count != "" && r.Job != r.Jobs[solver.First] }

// NewTimeout makes the record of a problem of which nothing is known but that a job ran out of time.
func NewTimeout(job store.Job) Result {
	p := job.Spec.Problem
	return Result{
		Units: job.Units, Provenance: newProvenance(job),
		N: p.Size(), Plain: p.IsPlain(), Names: job.Names, Title: Title(p, job.Names), Problem: p, Open: ledgerfile.OpenSquares(p), Timeout: true, Verdict: TimedOut,
		Published: store.NewValue, Job: job.ID, Method: job.Spec.Method, PlanVersion: job.Spec.Version, Builds: job.Builds,
		CPUSeconds: job.CPUSeconds, StartedAt: job.StartedAt.UTC(), FinishedAt: job.FinishedAt.UTC(), Jobs: map[solver.Goal]store.JobID{job.Spec.Goal: job.ID},
	}
}

// WriteResultsCSV writes results as CSV.
func WriteResultsCSV(out io.Writer, results []Result) error {
	header := strings.Fields(`n plain names count fundamental solvable solution solutions_stored published disputed
		job method plan_version builds cpu_seconds started_at finished_at open timeout units units_imported units_imported_only units_checked
		verdict half_turn quarter_turn`)
	return cmp.Or(csv.NewWriter(out).WriteAll([][]string{header}), WriteMoreResultsCSV(out, results))
}

// WriteMoreResultsCSV goes on where WriteResultsCSV has stopped.
func WriteMoreResultsCSV(out io.Writer, results []Result) error {
	rows := List(results, func(r Result) []string {
		solvable := ""
		if r.Solvable != nil {
			solvable = strconv.FormatBool(*r.Solvable)
		}
		return []string{
			number(r.N), strconv.FormatBool(r.Plain), words.Cell(strings.Join(r.Names, ", ")), string(r.Count), string(r.Fundamental),
			solvable, r.Solution.String(), strconv.FormatBool(r.SolutionsStored), string(r.Published),
			strconv.FormatBool(r.Disputed), number(r.Job), string(r.Method), number(r.PlanVersion), words.Cell(strings.Join(r.Builds, " ")),
			decimal(r.CPUSeconds), r.StartedAt.Format(time.RFC3339), r.FinishedAt.Format(time.RFC3339), r.Open, strconv.FormatBool(r.Timeout),
			number(r.Units), number(r.UnitsImported), number(r.UnitsImportedOnly), number(r.UnitsChecked),
			string(r.Verdict), string(r.HalfTurn), string(r.QuarterTurn),
		}
	})
	return csv.NewWriter(out).WriteAll(rows)
}
