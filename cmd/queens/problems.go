package main

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/problemfile"
	"github.com/queens/queens/solver"
)

// problemFlags state problems, together with a command's arguments.
type problemFlags struct {
	solver.Constraints
	files     []string
	diagonals int
}

// A statedProblem is a problem and the way it was asked for.
type statedProblem struct {
	solver.Problem
	name  string // of its file
	flags string // that state it again
}

func (f *problemFlags) add(cmd *cobra.Command) {
	f.diagonals = problemfile.AllDiagonals
	constraintFlags(cmd, &f.Constraints)
	cmd.Flags().StringArrayVar(&f.files, "file", nil, "read problems from a `FILE`, a folder, or - for standard input, in place of the size")
	numberFlag(cmd, &f.diagonals, "diagonals", 0, math.MaxInt, "take only the first `D` excluded diagonals of a file")
}

func constraintFlags(cmd *cobra.Command, c *solver.Constraints) {
	cmd.Flags().Var(squareList{&c.Queens}, "queen", "a square that must hold a queen (repeats)")
	cmd.Flags().Var(squareList{&c.Blocked}, "block", "a square that must stay empty (repeats)")
}

func (f *problemFlags) constrained() bool { return len(f.Queens)+len(f.Blocked) > 0 }

// given reports whether the command line states any problem.
func (f *problemFlags) given(args []string) bool {
	return len(args)+len(f.files) > 0 || f.constrained() || f.diagonals != problemfile.AllDiagonals
}

// problems returns the stated problems in the form that jobs take.
func (a *app) problems(f *problemFlags, args []string, largest sizeLimits) (problems []statedProblem, err error) {
	var errs []error
	for s, err := range a.statements(f, args, largest) {
		var p statedProblem
		if err == nil {
			p, err = f.stated(s)
		}
		if problems, errs = append(problems, p), append(errs, err); err == nil {
			a.noticeClash(s)
		}
	}
	return problems, fault.All(errs...)
}

// problem is problems for a command that takes exactly one.
func (a *app) problem(f *problemFlags, args []string, largest sizeLimits) (statedProblem, error) {
	s, err := a.oneStatement(a.statements(f, args, largest))
	if err != nil {
		return statedProblem{}, err
	}
	return f.stated(s)
}

func (f *problemFlags) stated(s statement) (statedProblem, error) {
	p, err := s.Problem()
	return statedProblem{p, s.Name, f.restate(s)}, err
}

// name labels a file's problem, with the flags that change it.
func (f *problemFlags) name(file string) string {
	if file == "" {
		return ""
	}
	return file + f.modifiers()
}

func (f *problemFlags) modifiers() (flags string) {
	if f.diagonals != problemfile.AllDiagonals {
		flags = fmt.Sprintf(" --diagonals %d", f.diagonals)
	}
	for _, s := range f.Queens {
		flags += " --queen " + s.String()
	}
	for _, s := range f.Blocked {
		flags += " --block " + s.String()
	}
	return flags
}

func (f *problemFlags) restate(s statement) string {
	if s.path == "" {
		return fmt.Sprint(s.Size, f.modifiers())
	}
	return "--file '" + strings.ReplaceAll(s.path, "'", `'\''`) + "'" + f.modifiers()
}

func (p statedProblem) title() string { return cmp.Or(p.name, p.String()) }
