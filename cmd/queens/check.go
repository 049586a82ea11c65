package main

import (
	"context"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/service"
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
	cmd.Flags().Var(duration{&o.timeout}, "timeout", "how long to search for solutions that a constrained set lacks")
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
	request := service.CheckRequest{Problem: p.Problem, Name: textfile.Name(path), Complete: o.complete, Timeout: o.timeout}
	return textfile.Read(path, a.stdin, solutionfile.MaxBytes, func(text io.Reader) error {
		request.Text = text
		checked, err := service.Check(ctx, request)
		if err != nil {
			return err
		}
		if checked.Verdict.FromZero {
			a.print.Notice("%s counts columns from 0, and was read so; squares below count from 1", request.Name)
		}
		return fault.All(a.print.Verdict(checked.Verdict), checked.Faults)
	})
}
