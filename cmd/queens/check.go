package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/report"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/internal/format/textfile"
	"github.com/queens/queens/solver"
)

type checkOptions struct {
	problem  problemFlags
	complete bool
	timeout  time.Duration
}

func (a *app) checkCommand() *cobra.Command {
	o := checkOptions{timeout: 30 * time.Second}
	cmd := &cobra.Command{
		Use:   "check N [FILE]",
		Short: "Judge someone else's solutions",
		Long: `Judge someone else's solutions, from FILE or standard input.

It reads the formats text, jsonl, csv, board and leetcode. It names each attack
and duplicate, and says whether the set is complete.`,
		Example: "  my-solver 8 | queens check 8 --complete\n  queens check --file blocked.param answer.txt",
		Args:    arguments(0, 2, "a size and one file"),
		RunE:    a.runs(func(ctx context.Context, args []string) error { return a.check(ctx, o, args) }),
	}
	o.problem.add(cmd)
	cmd.Flags().BoolVar(&o.complete, "complete", false, "fail unless the set is complete")
	cmd.Flags().Var(span{&o.timeout}, "timeout", "how long to search for solutions that a constrained set lacks")
	return cmd
}

func (a *app) check(ctx context.Context, o checkOptions, args []string) error {
	path := textfile.Stdin
	if last := len(args) - 1; last == 1 || last == 0 && len(o.problem.files) > 0 {
		path, args = args[last], args[:last]
	}
	if path == textfile.Stdin && slices.Contains(o.problem.files, textfile.Stdin) {
		return fault.Invalid("the problem and the solutions cannot both come from standard input")
	}
	p, err := a.problem(&o.problem, args, solver.MaxSize)
	if err != nil {
		return err
	}
	name := textfile.Name(path)
	var file *solutionfile.File
	err = textfile.Read(path, a.stdin, solutionfile.MaxBytes, func(text io.Reader) (err error) {
		file, err = solutionfile.Read(name, text, p.Size())
		return err
	})
	if err != nil {
		return err
	}
	if file.FromZero {
		a.notice("%s counts columns from 0, and was read so; squares below count from 1", name)
	}
	verdict, err := file.Judge(ctx, p.Problem, o.timeout)
	if err != nil {
		return err
	}
	if a.json {
		err = report.WriteJSON(a.stdout, verdict)
	} else {
		_, err = io.WriteString(a.stdout, describeVerdict(verdict))
	}
	switch {
	case verdict.Valid < verdict.Solutions:
		return fault.Disagreement("%s has solutions that are wrong or repeated", name)
	case o.complete && verdict.Complete == nil:
		return fmt.Errorf("not finished after %v: raise --timeout", o.timeout)
	case o.complete && !*verdict.Complete:
		return fault.Disagreement("%s is not complete", name)
	}
	return err
}

func describeVerdict(v solutionfile.Verdict) string {
	var text strings.Builder
	for _, finding := range v.Findings {
		fmt.Fprintf(&text, "line %d: %s\n", finding.Line, finding.Message)
	}
	if more := v.Invalid + v.Duplicates - len(v.Findings); more > 0 {
		fmt.Fprintf(&text, "and %d more\n", more)
	}
	fmt.Fprintf(&text, "%s: %d valid, %d invalid, %d repeated.\n", terminal.Count(v.Solutions, "solution"), v.Valid, v.Invalid, v.Duplicates)
	switch {
	case v.Complete == nil:
		text.WriteString("Whether the set is complete was not decided in time.\n")
	case *v.Complete:
		text.WriteString("The set is complete.\n")
	default:
		fmt.Fprintf(&text, "The set is not complete: the problem has %s.\n", cmp.Or(v.Total, "more"))
	}
	return text.String()
}
