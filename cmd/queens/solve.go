package main

import (
	"context"
	"errors"
	"iter"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/cli"
	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/base/capacity"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/format/problemfile"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/solver"
)

type solveOptions struct {
	problem  problemFlags
	goal     goalFlags
	question compute.Question
	seed     int64
	sample   int
	heatMap  bool
	format   solutionfile.Format
	threads  int
	timeout  time.Duration
	ledger   string
	part     ledgerfile.Part
}

func (a *app) solveCommand() *cobra.Command {
	o := solveOptions{seed: -1}
	cmd := &cobra.Command{
		Use:   "solve SIZES",
		Short: "Count, find, list or sample solutions in this process",
		Long: `Count, find, list or sample solutions in this process.

With several sizes or files, a folder or JSON Lines of problems, it prints a row for each.`,
		Example: `  queens solve 18
  queens solve 8 --queen 4,4 --queen 5,2 --list --format board
  queens solve 4..16 --queen 1,1
  queens solve 16 --heatmap
  queens solve 30 --sample 1000 --seed 7
  queens solve 1000000 --first --seed 7
  queens solve --file instances --first --timeout 1m --format csv
  queens solve 24 --ledger part3.csv --part 3/7`,
		RunE: a.runs(func(ctx context.Context, args []string) error { return a.solve(ctx, o, args) }),
	}
	o.problem.add(cmd)
	o.goal.add(cmd, "list", "list all solutions in order, or with --fundamental the first of each class")
	cmd.Flags().BoolVar(&o.heatMap, "heatmap", false, "count how often each square holds a queen")
	numberFlag(cmd, &o.sample, "sample", 1, solver.MaxSample, "draw `K` different solutions, each with the same chance")
	methodFlag(cmd, &o.question.Method)
	planVersionFlag(cmd, &o.question.PlanVersion)
	numberFlag(cmd, &o.seed, "seed", 0, math.MaxInt64, "let the seed `S` pick the solution of --first, or those of --sample")
	cmd.Flags().BoolVar(&o.question.Least, "lexicographic", false, "make --first find the least solution")
	choiceFlag(cmd, &o.format, "format", "how to print solutions, or the rows of several problems", append(solutionfile.Formats, solutionfile.Format(cli.AsTable))...)
	numberFlag(cmd, &o.threads, "threads", 1, capacity.MaxThreads, "use `T` threads (default: as many as the CPUs and memory allow)")
	cmd.Flags().Var(duration{&o.timeout}, "timeout", "give up on a problem after this long, as in 90s")
	cmd.Flags().StringVar(&o.ledger, "ledger", "", "add each finished unit of a count to a `FILE`, and go on from what it has")
	cmd.Flags().Var(partFlag{&o.part}, "part", "solve only the I-th of K even parts into the ledger")
	needs(cmd, "part", "ledger")
	needs(cmd, "seed", "first", "sample")
	for _, other := range []string{"first", "fundamental", "list", "ledger"} {
		exclusive(cmd, other, "heatmap", "sample")
	}
	exclusive(cmd, "sample", "method")
	exclusive(cmd, "sample", "plan-version")
	needs(cmd, "lexicographic", "first")
	exclusive(cmd, "seed", "lexicographic")
	checkFlags(cmd, func(given func(string) bool) error {
		switch {
		case given("ledger") && o.ledger == "":
			return errors.New("--ledger needs the name of a file")
		case given("ledger") && o.goal.goal() != solver.Count:
			return errors.New("--ledger is for counting all solutions, so it cannot go with --first, --fundamental or --list")
		}
		return nil
	})
	return cmd
}

func (a *app) solve(ctx context.Context, o solveOptions, args []string) error {
	switch {
	case o.heatMap:
		return a.solveHeatMaps(ctx, o, args)
	case o.sample > 0:
		return a.drawSample(ctx, o, args)
	}
	if o.question.Goal = o.goal.goal(); o.seed >= 0 {
		o.question.Seed = new(uint64(o.seed))
	}
	largest := limitsOfBoards
	if !o.goal.first || o.question.Least {
		largest.plain = limitsOfJobs(o.question.Goal).plain
	}
	next, stop := iter.Pull2(a.statements(&o.problem, args, largest))
	first, err, more := next()
	all := func(yield func(statement, error) bool) {
		defer stop()
		for s, err, more := first, err, more; more && yield(s, err); {
			s, err, more = next()
		}
	}
	// A count has no format of its own, so one asks for a row. A single record can still be listed, drawn, or solved into a ledger.
	asRows := o.format == solutionfile.Format(cli.AsTable) || o.format != solutionfile.Text && !o.goal.first && !o.goal.all
	forOne := o.goal.all || o.ledger != "" || !slices.Contains([]solutionfile.Format{solutionfile.Text, solutionfile.CSV, solutionfile.JSONL}, o.format)
	// A range gives rows even if it has one size, so that a script always gets the same shape.
	stated, several := first.Size > 0, strings.ContainsAny(strings.Join(args, ","), ",.-")
	if files := len(o.problem.files); files > 0 {
		stated, several = true, files+len(args) > 1 || first.Listed && !forOne
	}
	if stated && (asRows || several) {
		return a.solveBatch(ctx, o, all)
	}
	s, err := a.oneStatement(all)
	if err != nil {
		return err
	}
	format, badFormat := formatOrJSON(a, o.format, solutionfile.Text, solutionfile.JSONL)
	if err := fault.All(badFormat, o.question.Check(s.Board)); err != nil {
		return err
	}
	out, err := solutionfile.NewBoardWriter(a.print.Out, s.Board, a.print.Style(format, s.title()))
	if err != nil {
		return err
	}
	if o.goal.all {
		return list(ctx, s.Board, o, out)
	}
	return a.solveOne(ctx, o, s, out)
}

func (a *app) solveOne(ctx context.Context, o solveOptions, s statement, out solutionfile.BoardWriter) (err error) {
	var solved compute.Solved
	spec, planned := o.question.Spec(s.Board)
	watch, hide := a.print.UnitProgress(spec)
	request := compute.SolveRequest{Spec: spec, Threads: o.threads, Timeout: o.timeout, Progress: watch}
	switch {
	case o.ledger != "" && !planned:
		return fault.Invalid("a ledger has the units of a plan, and only boards up to n=%d have one", solver.MaxSize)
	case o.ledger != "":
		unlocked := func() {
			a.print.Notice("the file system of %s has no locks, so see to it that no other process writes it", o.ledger)
		}
		return a.solvePart(ctx, compute.PartRequest{SolveRequest: request, Ledger: o.ledger, Part: o.part, Resumed: a.print.Resumed, Unlocked: unlocked}, hide)
	case planned:
		solved, err = compute.Solve(ctx, request)
	default:
		solved, err = o.question.Search(ctx, s.Board, o.timeout)
	}
	if hide(); err != nil {
		return err
	}
	return fault.All(a.print.Answer(solved.Answer, out), solved.Faults)
}

func (a *app) solveBatch(ctx context.Context, o solveOptions, all iter.Seq2[statement, error]) error {
	as := cli.RowFormat(o.format)
	if o.format == solutionfile.Text {
		as = cli.AsTable
	}
	as, err := formatOrJSON(a, as, cli.AsTable, cli.AsJSONL)
	switch {
	case err != nil:
		return err
	case o.goal.all || o.ledger != "":
		return fault.Invalid("--list and --ledger take one problem, not several, and print no rows")
	case as != cli.AsTable && as != cli.AsCSV && as != cli.AsJSONL:
		return fault.Invalid("the rows of problems have no format %s: use table, csv or jsonl", as)
	}
	request := compute.BatchRequest{Question: o.question, Threads: o.threads, InTurn: len(o.problem.files) == 0, Timeout: o.timeout}
	request.Problems = func(yield func(problemfile.Statement, error) bool) {
		all(func(s statement, err error) bool { return yield(s.Statement, err) })
	}
	rows := a.print.SolvedRows(as)
	return fault.All(compute.SolveBatch(ctx, request, rows.Write), rows.Close())
}

func (a *app) solvePart(ctx context.Context, r compute.PartRequest, hideProgress func()) error {
	solved, err := compute.SolvePart(ctx, r)
	hideProgress()
	switch {
	case err != nil && ctx.Err() != nil && solved.Progress.Units > 0:
		a.print.Stopped(solved.Progress)
		return err
	case err != nil:
		return err
	case solved.Whole == nil:
		return a.print.Part(solved.Progress)
	}
	return fault.All(a.print.Answer(solved.Whole.Answer, nil), solved.Whole.Faults)
}
