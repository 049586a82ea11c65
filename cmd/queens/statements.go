package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/format/problemfile"
	"github.com/queens/queens/internal/format/sizes"
	"github.com/queens/queens/internal/format/textfile"
	"github.com/queens/queens/solver"
)

// A statement is a problem of any size, with the flags' constraints.
type statement struct {
	problemfile.Statement
	path string // of its file
}

// sizeLimits are the largest boards that a command takes for its goal.
type sizeLimits struct{ plain, constrained int }

// limitsOfJobs are those of a goal in the queue.
func limitsOfJobs(goal solver.Goal) sizeLimits {
	if goal == solver.First {
		return sizeLimits{solver.MaxSize, solver.MaxSize}
	}
	return sizeLimits{solver.MaxCountSize, solver.MaxSize}
}

var limitsOfBoards = sizeLimits{solver.MaxPlainBoard, solver.MaxConstrainedBoard}

// statements yields the stated problems, and an error for each that is wrong. The arguments are sizes, or after --file more files.
func (a *app) statements(f *problemFlags, args []string, largest sizeLimits) iter.Seq2[statement, error] {
	return func(yield func(statement, error) bool) {
		constrain := func(s statement, err error) bool {
			s.Queens, s.Blocked, s.Name = slices.Concat(s.Queens, f.Queens), slices.Concat(s.Blocked, f.Blocked), f.name(s.Name)
			if err == nil {
				err = s.Named(s.Check())
			}
			return yield(s, err)
		}
		if len(f.files) > 0 {
			if at := slices.IndexFunc(args, isSizeAndNoFile); at >= 0 {
				yield(statement{}, fault.Invalid("give the size %s or --file, not both: the file has the size", args[at]))
			} else {
				a.readFiles(slices.Concat(f.files, args), f.diagonals, constrain)
			}
			return
		}
		list, err := f.sizes(args, largest)
		if err != nil {
			yield(statement{}, err)
		}
		for _, size := range list {
			if !constrain(statement{Statement: problemfile.Statement{Board: solver.Board{Size: size}}}, nil) {
				return
			}
		}
	}
}

func isSizeAndNoFile(arg string) bool {
	_, notSizes := sizes.Parse(arg, solver.MaxSize)
	if notSizes != nil && !errors.Is(notSizes, sizes.ErrTooLarge) {
		return false
	}
	_, err := os.Stat(arg)
	return errors.Is(err, fs.ErrNotExist)
}

func (f *problemFlags) sizes(args []string, largest sizeLimits) ([]int, error) {
	limit := largest.plain
	switch {
	case len(args) == 0:
		return nil, fault.Invalid("give a size, as in 12, or a problem file with --file")
	case f.diagonals != problemfile.AllDiagonals:
		return nil, fault.Invalid("--diagonals needs a --file that lists some")
	case f.constrained():
		limit = largest.constrained
	}
	list, err := sizes.Parse(strings.Join(args, ","), limit)
	if _, missing := os.Stat(args[0]); err != nil && missing == nil {
		return nil, fault.Invalid("%q is a file, not a size: give a size first, or a problem file with --file", args[0])
	}
	if errors.Is(err, sizes.ErrTooLarge) {
		err = fmt.Errorf("%w; the limit depends on the goal: plain boards are counted up to n=%d, a job with --first or constraints takes up to %d, "+
			"and with no server queens solve --first takes up to %d, or %d with constraints", err, solver.MaxCountSize, solver.MaxSize, solver.MaxPlainBoard, solver.MaxConstrainedBoard)
	}
	return list, err
}

func (a *app) readFiles(paths []string, diagonals int, yield func(statement, error) bool) {
	for _, given := range paths {
		files, isFolder, err := a.filesIn(given)
		if err != nil && !yield(statement{}, err) {
			return
		}
		for _, path := range files {
			for s, err := range problemfile.Read(path, a.stdin, diagonals) {
				if s.Listed = s.Listed || isFolder; !yield(statement{s, path}, err) {
					return
				}
			}
		}
	}
}

// filesIn returns the problem files of a folder, by name, or else the path itself.
func (a *app) filesIn(path string) (files []string, isFolder bool, err error) {
	if info, err := os.Stat(path); path == textfile.Stdin || err != nil || !info.IsDir() {
		return []string{path}, false, nil
	}
	extensions := strings.Fields(".param .dzn .lp .asp .json .jsonl .fen .cnf .txt")
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, true, fault.Invalid("cannot %w", err)
	}
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return strings.HasPrefix(entry.Name(), ".") })
	for _, entry := range entries {
		if !entry.IsDir() && slices.Contains(extensions, strings.ToLower(filepath.Ext(entry.Name()))) {
			files = append(files, filepath.Join(path, entry.Name()))
		}
	}
	if kinds := strings.Join(extensions, " "); len(files) == 0 {
		return nil, true, fault.Invalid("the folder %s has no file that ends in one of %s", path, kinds)
	} else if len(files) < len(entries) {
		a.print.Notice("%s: passed over %s, since a problem's name ends in one of %s", path, words.Count(len(entries)-len(files), "name"), kinds)
	}
	return files, true, nil
}

// oneStatement is for a command that takes exactly one.
func (a *app) oneStatement(all iter.Seq2[statement, error]) (only statement, err error) {
	found := 0
	for s, err := range all {
		if found++; err != nil {
			return s, err
		} else if found > 1 {
			return s, fault.Invalid("this command takes one size or one problem, not several: queens submit and queens solve count several")
		}
		only = s
	}
	if found == 0 {
		return only, fault.Invalid("the file holds no problem")
	}
	a.noticeClash(only)
	return only, nil
}

func (a *app) noticeClash(s statement) {
	if clash := s.Clash(); clash != "" {
		a.print.Notice("%s has no solution: %s", s.title(), clash)
	}
}

func (s statement) title() string {
	if p, tooLarge := s.Board.Problem(); s.Name == "" && tooLarge == nil {
		return p.String()
	}
	return cmp.Or(s.Name, fmt.Sprint("n=", s.Size))
}
