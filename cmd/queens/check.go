package main

import (
	"context"
	"io"
	"math"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/cli"
	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/internal/format/textfile"
)

type checkOptions struct {
	problem         problemFlags
	complete, batch bool
	convention      solutionfile.Convention
	format          cli.RowFormat
	timeout         time.Duration
}

func (a *app) checkCommand() *cobra.Command {
	o := checkOptions{convention: solutionfile.Convention{Base: solutionfile.GuessBase}, timeout: 30 * time.Second}
	cmd := &cobra.Command{
		Use:   "check N [FILE]",
		Short: "Judge someone else's solutions",
		Long: `Judge someone else's solutions, from FILE or standard input.

It finds lists of columns, assignments, squares, SAT models, drawn boards and FEN
among a solver's other output. It names each attack and duplicate, and says
whether the set is complete.
With --batch it grades JSON Lines that each have a problem and an "answer".`,
		Example: "  my-solver 8 | queens check 8 --complete\n  queens check --file blocked.param answer.txt\n  queens check --batch answers.jsonl",
		Args:    arguments(0, 2, "a size and one file"),
		RunE: a.runs(func(ctx context.Context, args []string) error {
			if o.batch {
				return a.grade(ctx, o, args)
			}
			return a.check(ctx, o, args)
		}),
	}
	o.problem.add(cmd)
	cmd.Flags().BoolVar(&o.complete, "complete", false, "fail unless the set is complete")
	numberFlag(cmd, &o.convention.Base, "base", 0, 1, "count rows and columns from `B`, 0 or 1 (default: as the solutions show)")
	cmd.Flags().BoolVar(&o.convention.ByColumn, "by-column", false, "lists give each column's row, and pairs have the column first")
	cmd.Flags().Var(duration{&o.timeout}, "timeout", "how long to search for solutions that a constrained set lacks")
	cmd.Flags().BoolVar(&o.batch, "batch", false, "grade records of a problem and an answer")
	choiceFlag(cmd, &o.format, "format", "how to print the grades", cli.AsTable, cli.AsCSV, cli.AsJSONL)
	needs(cmd, "format", "batch")
	for _, other := range []string{"complete", "file", "queen", "block", "diagonals"} {
		exclusive(cmd, "batch", other)
	}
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
	s, err := a.oneStatement(a.statements(&o.problem, args, limitsOfBoards))
	if err != nil {
		return err
	}
	request := compute.CheckRequest{Board: s.Board, Name: textfile.Name(path), Convention: o.convention, Complete: o.complete, Timeout: o.timeout}
	return textfile.Read(path, a.stdin, solutionfile.MaxBytes, func(text io.Reader) error {
		request.Text = text
		checked, err := compute.Check(ctx, request)
		if err != nil {
			return err
		}
		return fault.All(a.print.Verdict(request.Name, checked.Verdict), checked.Faults)
	})
}

func (a *app) grade(ctx context.Context, o checkOptions, args []string) error {
	as, err := formatOrJSON(a, o.format, cli.AsTable, cli.AsJSONL)
	if err != nil {
		return err
	} else if len(args) > 1 {
		return fault.Invalid("--batch takes one file and no size: each record has its own")
	}
	path := append(args, textfile.Stdin)[0]
	return textfile.Read(path, a.stdin, math.MaxInt64, func(text io.Reader) error {
		grades := a.print.Grades(as)
		graded, err := compute.Grade(ctx, compute.GradeRequest{Name: textfile.Name(path), Text: text, Convention: o.convention, Timeout: o.timeout}, grades.Write)
		unwritten := grades.Close()
		if err != nil && len(graded.Marks) == 0 {
			return err
		} else if len(graded.Marks) > 0 {
			a.print.Graded(graded)
		}
		return fault.All(err, unwritten, graded.Faults)
	})
}
