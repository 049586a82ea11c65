package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/problemfile"
	"github.com/queens/queens/internal/format/sizes"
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
	cmd.Flags().Var(squareList{&f.Queens}, "queen", "a square that must hold a queen (repeats)")
	cmd.Flags().Var(squareList{&f.Blocked}, "block", "a square that must stay empty (repeats)")
	cmd.Flags().StringArrayVar(&f.files, "file", nil, "read the problem from a `FILE`, or - for standard input, in place of the size")
	numberFlag(cmd, &f.diagonals, "diagonals", 0, math.MaxInt, "take only the first `D` excluded diagonals of a file")
}

func (f *problemFlags) constrained() bool { return len(f.Queens)+len(f.Blocked) > 0 }

// given reports whether the command line states any problem.
func (f *problemFlags) given(args []string) bool {
	return len(args)+len(f.files) > 0 || f.constrained() || f.diagonals != problemfile.AllDiagonals
}

// problems returns the stated problems. The arguments are sizes, or after --file
// more files. Plain boards go up to largestPlain.
func (a *app) problems(f *problemFlags, args []string, largestPlain int) ([]statedProblem, error) {
	statements, err := a.statements(f, args, largestPlain)
	if err != nil {
		return nil, err
	}
	problems := make([]statedProblem, len(statements))
	for i, s := range statements {
		s.Queens, s.Blocked = slices.Concat(s.Queens, f.Queens), slices.Concat(s.Blocked, f.Blocked)
		p, err := s.Problem()
		if err != nil {
			return nil, err
		}
		problems[i] = statedProblem{p, f.name(s.Name), f.restate(s)}
		if clash := s.Clash(); clash != "" {
			a.print.Notice("%s has no solution: %s", problems[i].title(), clash)
		}
	}
	return problems, nil
}

// problem is problems for a command that takes exactly one.
func (a *app) problem(f *problemFlags, args []string, largestPlain int) (statedProblem, error) {
	problems, err := a.problems(f, args, largestPlain)
	if err != nil {
		return statedProblem{}, err
	}
	if len(problems) > 1 {
		return statedProblem{}, fault.Invalid("this command takes one size or one file, not %d: queens submit takes several", len(problems))
	}
	return problems[0], nil
}

func (a *app) statements(f *problemFlags, args []string, largestPlain int) (statements []problemfile.Statement, err error) {
	if len(f.files) > 0 {
		var unreadable []error
		for _, path := range slices.Concat(f.files, args) {
			s, err := problemfile.Read(path, a.stdin, f.diagonals)
			if _, notSizes := sizes.Parse(path, solver.MaxSize); notSizes == nil && errors.Is(err, fs.ErrNotExist) {
				err = fault.Invalid("give the size %s or --file, not both: the file has the size", path)
			}
			statements, unreadable = append(statements, s), append(unreadable, err)
		}
		return statements, fault.All(unreadable...)
	}
	switch {
	case len(args) == 0:
		return nil, fault.Invalid("give a size, as in 12, or a problem file with --file")
	case f.diagonals != problemfile.AllDiagonals:
		return nil, fault.Invalid("--diagonals needs a --file that lists some")
	case f.constrained():
		largestPlain = solver.MaxSize
	}
	list, err := sizes.Parse(strings.Join(args, ","), largestPlain)
	if _, missing := os.Stat(args[0]); err != nil && missing == nil {
		return nil, fault.Invalid("%q is a file, not a size: give a size first, or a problem file with --file", args[0])
	}
	for _, size := range list {
		statements = append(statements, problemfile.Statement{Size: size})
	}
	return statements, err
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

func (f *problemFlags) restate(s problemfile.Statement) string {
	if s.Name == "" {
		return fmt.Sprint(s.Size, f.modifiers())
	}
	return "--file '" + strings.ReplaceAll(s.Name, "'", `'\''`) + "'" + f.modifiers()
}

func (p statedProblem) title() string { return cmp.Or(p.name, p.String()) }

// largestPlain is the largest plain board that a goal takes.
func largestPlain(goal solver.Goal) int {
	if goal == solver.First {
		return solver.MaxSize
	}
	return solver.MaxCountSize
}
