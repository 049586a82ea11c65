package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// A result is all that is known of a problem. The job is the one that gave the
// count, or else the first solution.
type result struct {
	N               int                         `json:"n"`
	Plain           bool                        `json:"plain"`
	Names           []string                    `json:"names"`
	Count           *string                     `json:"count"`
	Fundamental     *string                     `json:"fundamental"`
	Solvable        bool                        `json:"solvable"`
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

	problem solver.Problem
}

func newResult(r store.Result) result {
	job, counted := r.Total()
	if !counted {
		job = r.Jobs[slices.Min(slices.Collect(maps.Keys(r.Jobs)))]
	}
	_, stored := r.Jobs[solver.All]
	record := result{
		N: r.Problem.Size(), Plain: r.Problem.IsPlain(), Names: job.Names, problem: r.Problem,
		Fundamental: digits(r.Jobs[solver.Fundamental].Answer.Count),
		Solvable:    job.Answer.Count.Sign() > 0, Solution: r.Jobs[solver.First].Answer.Solution, SolutionsStored: stored,
		Published: job.Published(), Job: job.ID, Method: job.Spec.Method, PlanVersion: job.Spec.Version, Builds: job.Builds,
		CPUSeconds: job.CPUSeconds, StartedAt: job.StartedAt.UTC(), FinishedAt: job.FinishedAt.UTC(),
		Jobs: map[solver.Goal]store.JobID{}, Open: openSquares(r.Problem),
	}
	if counted || !record.Solvable {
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

// Results writes results as a table, JSON or CSV.
func Results(out io.Writer, format Format, results []store.Result) error {
	records := convert(results, newResult)
	switch format {
	case JSON:
		return WriteJSON(out, records)
	case CSV:
		return resultsCSV(out, records)
	default:
		return resultsTable(out, records)
	}
}

func resultsTable(out io.Writer, records []result) error {
	type column = terminal.Column[result]
	return terminal.Table(out, records,
		column{Title: "N", Right: true, Cell: func(r result) string { return number(r.N) }},
		column{Title: "PROBLEM", Cell: func(r result) string {
			if r.Plain {
				return strings.Join(r.Names, ", ")
			}
			return Title(r.problem, r.Names)
		}},
		column{Title: "COUNT", Right: true, Cell: func(r result) string {
			if r.Count == nil && r.Solvable {
				return "1 or more"
			}
			return text(r.Count)
		}},
		column{Title: "FUNDAMENTAL", Right: true, Cell: func(r result) string { return text(r.Fundamental) }},
		column{Title: "CHECK", Cell: func(r result) string {
			if r.Disputed {
				return "disputed"
			}
			if r.Count == nil && r.Published == store.NewValue {
				return "" // there is no count to compare
			}
			return string(r.Published)
		}},
		column{Title: "SET", Cell: func(r result) string { return map[bool]string{true: "stored"}[r.SolutionsStored] }},
		column{Title: "METHOD", Cell: func(r result) string { return string(r.Method) }},
		column{Title: "CPU", Right: true, Cell: func(r result) string { return terminal.Seconds(r.CPUSeconds) }},
		column{Title: "JOB", Right: true, Cell: func(r result) string {
			return strings.Join(convert(slices.Sorted(maps.Values(r.Jobs)), number), ",")
		}},
		column{Title: "FINISHED", Cell: func(r result) string { return terminal.Time(r.FinishedAt) }},
		column{Title: "SOLUTION", Cell: func(r result) string {
			if !r.Solvable && !r.Plain {
				return "no solution"
			}
			return r.Solution.String()
		}},
	)
}

func resultsCSV(out io.Writer, records []result) error {
	header := strings.Fields(`n plain names count fundamental solvable solution solutions_stored published disputed
		job method plan_version builds cpu_seconds started_at finished_at open`)
	rows := convert(records, func(r result) []string {
		return []string{
			number(r.N), strconv.FormatBool(r.Plain), csvText(strings.Join(r.Names, ", ")), text(r.Count), text(r.Fundamental),
			strconv.FormatBool(r.Solvable), r.Solution.String(), strconv.FormatBool(r.SolutionsStored), string(r.Published),
			strconv.FormatBool(r.Disputed), number(r.Job), string(r.Method), number(r.PlanVersion), csvText(strings.Join(r.Builds, " ")),
			decimal(r.CPUSeconds), r.StartedAt.Format(time.RFC3339), r.FinishedAt.Format(time.RFC3339), r.Open,
		}
	})
	return csv.NewWriter(out).WriteAll(append([][]string{header}, rows...))
}

// WriteBFile writes the totals of plain boards, or their fundamental counts, in
// the OEIS form. A doubtful value becomes a comment.
func WriteBFile(out io.Writer, results []store.Result, fundamental bool) error {
	var lines strings.Builder
	for _, r := range convert(results, newResult) {
		count := r.Count
		if fundamental {
			count = r.Fundamental
		}
		switch {
		case !r.Plain || count == nil:
		case r.Disputed || r.Published == store.Disagrees:
			fmt.Fprintf(&lines, "# %d %s is disputed\n", r.N, *count)
		default:
			fmt.Fprintf(&lines, "%d %s\n", r.N, *count)
		}
	}
	_, err := io.WriteString(out, lines.String())
	return err
}

// Answer writes what was solved in this process as JSON.
func Answer(out io.Writer, spec solver.Spec, answer solver.Answer) error {
	record := struct {
		N        int             `json:"n"`
		Goal     solver.Goal     `json:"goal"`
		Count    *string         `json:"count"`
		Solvable bool            `json:"solvable"`
		Solution solver.Solution `json:"solution"`
	}{N: spec.Problem.Size(), Goal: spec.Goal, Solvable: answer.Count.Sign() > 0, Solution: answer.Solution}
	if answer.Solution == nil {
		record.Count = digits(answer.Count)
	}
	return WriteJSON(out, record)
}
