package main

import (
	"context"
	"slices"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/solver"
)

// These are the forms of solve that print solutions as they come.

func list(ctx context.Context, b solver.Board, o solveOptions, out solutionfile.BoardWriter) error {
	return stream(out, func(passOn func(written error) error) error {
		small, ok := out.(*solutionfile.Writer)
		if !ok {
			return compute.ListBoard(ctx, b, o.timeout, func(s solver.Columns) error { return passOn(out.WriteColumns(s)) })
		}
		p, _ := b.Problem() // It has the writer of a problem.
		return compute.List(ctx, p, o.goal.fundamental, o.timeout, func(s solver.Solution) error { return passOn(small.Write(s)) })
	})
}

func (a *app) drawSample(ctx context.Context, o solveOptions, args []string) error {
	s, err := a.oneStatement(a.statements(&o.problem, args, limitsOfBoards))
	if err != nil {
		return err
	}
	format, err := formatOrJSON(a, o.format, solutionfile.Text, solutionfile.JSONL)
	switch {
	case err != nil:
		return err
	case !slices.Contains(solutionfile.Formats, format):
		return fault.Invalid("--format %s prints a row for each problem, and --sample prints solutions", format)
	case format == solutionfile.SVG && o.sample > solutionfile.MaxSheet:
		return fault.Invalid("a sheet has at most %d boards: draw fewer, or use another format", solutionfile.MaxSheet)
	case s.Size > solver.MaxSampledSize:
		return fault.Advise(fault.FindOne, solver.CheckSampledSize(s.Size))
	}
	sample := solver.Sample{Size: o.sample, Seed: 1, Threads: o.threads}
	if sample.Problem, _ = s.Problem(); o.seed >= 0 { // The size is in range.
		sample.Seed = uint64(o.seed)
	}
	out := solutionfile.NewWriter(a.print.Out, sample.Problem, a.print.Style(format, s.title()))
	return stream(out, func(passOn func(written error) error) error {
		return compute.Draw(ctx, sample, o.timeout, func(s solver.Solution) error { return passOn(out.Write(s)) })
	})
}

// stream ends the output of a search, which passes on the error of writing each solution. One that fails leaves it unfinished.
func stream(out solutionfile.BoardWriter, search func(passOn func(written error) error) error) error {
	// A hard problem's solutions come slowly, and should not wait for the buffer to fill.
	const flushedFirst = 1000
	written := 0
	err := search(func(err error) error {
		if written++; err == nil && written <= flushedFirst {
			return out.Flush()
		}
		return err
	})
	if err == nil {
		return out.Close()
	}
	if written > 0 {
		out.Abandon()
	}
	return err
}
