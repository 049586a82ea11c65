package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/generate"
	"github.com/queens/queens/internal/base/capacity"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/format/problemfile"
	"github.com/queens/queens/solver"
)

type generateOptions struct {
	request generate.Request
	format  problemfile.Format
	folder  string
}

func (a *app) generateCommand() *cobra.Command {
	o := generateOptions{request: generate.Request{Count: 1, Seed: 1}}
	cmd := &cobra.Command{
		Use:   "generate N",
		Short: "Make random problems, puzzles or solutions",
		Long: `Make random problems, puzzles or solutions, all different.

A seed gives the same in every release. A puzzle has exactly one completion.
The kind uniform gives every solution the same chance, up to n=32. The kind solution
does so only up to n=14, but takes far larger boards.`,
		Example: `  queens generate 12 --kind puzzle --count 1000 > puzzles.jsonl
  queens generate 70 --kind completion --queens 50 --count 1000 | queens solve --first --file -
  queens generate 30 --kind blocked --blocks 700 --count 20 --format dimacs --out instances`,
		Args: arguments(1, 1, "one size"),
		RunE: a.runs(func(ctx context.Context, args []string) error { return a.generate(ctx, o, args[0]) }),
	}
	r := &o.request
	choiceFlag(cmd, &r.Kind, "kind", "what to make", generate.Kinds...)
	numberFlag(cmd, &r.Count, "count", 1, generate.MaxCount, "make `C` of them")
	numberFlag(cmd, &r.Seed, "seed", 0, math.MaxInt64, "draw them with the seed `S`")
	numberFlag(cmd, &r.Amount, "queens", 1, solver.MaxConstrainedBoard, "give each completion or puzzle `M` queens (default for a puzzle: none to spare)")
	numberFlag(cmd, &r.Amount, "blocks", 1, math.MaxInt32, "block `B` squares of each blocked board (default: half)")
	numberFlag(cmd, &r.Amount, "diagonals", 1, math.MaxInt32, "exclude `D` diagonals from each board of that kind (default: N/2)")
	numberFlag(cmd, &r.Threads, "threads", 1, capacity.MaxThreads, "use `T` threads (default: all)")
	choiceFlag(cmd, &o.format, "format", "how to write them", problemfile.Formats...)
	cmd.Flags().StringVar(&o.folder, "out", "", "write a file for each into this `FOLDER`")
	checkFlags(cmd, func(given func(string) bool) error {
		amounts := map[generate.Kind]string{generate.Completion: "queens", generate.Puzzle: "queens", generate.Blocked: "blocks", generate.Diagonals: "diagonals"}
		for _, flag := range []string{"queens", "blocks", "diagonals"} {
			if given(flag) && amounts[r.Kind] != flag {
				return fmt.Errorf("--%s does not go with --kind %s", flag, r.Kind)
			}
		}
		switch {
		case r.Kind == generate.Completion && !given("queens"):
			return errors.New("--kind completion needs --queens")
		case o.format != problemfile.JSONL && r.Count > 1 && o.folder == "":
			return fmt.Errorf("--format %s has one problem to a file, so several need --out", o.format)
		}
		return nil
	})
	return cmd
}

func (a *app) generate(ctx context.Context, o generateOptions, size string) (err error) {
	r := o.request
	if r.N, err = strconv.Atoi(size); err != nil {
		return fault.Invalid("%q is not a size: write one as 12", size)
	}
	if o.format, err = formatOrJSON(a, o.format, problemfile.JSONL, problemfile.JSONL); err != nil {
		return err
	}
	r.Amount = cmp.Or(r.Amount, map[generate.Kind]int{generate.Blocked: (r.N*r.N + 1) / 2, generate.Diagonals: (r.N + 1) / 2}[r.Kind])
	r.Threads = cmp.Or(r.Threads, runtime.GOMAXPROCS(0))
	if r.IsUneven() {
		a.print.Notice("from n=15 on, --kind solution favours some solutions over others: --kind uniform does not, and takes up to n=%d", solver.MaxSampledSize)
	}
	out := bufio.NewWriterSize(a.print.Out, 64<<10)
	err = r.Each(ctx, func(item generate.Item) error {
		text, err := o.encode(item)
		switch {
		case err != nil:
		case o.folder == "":
			_, err = out.Write(text)
		default:
			err = writeNewFile(filepath.Join(o.folder, item.ID+o.format.Extension()), text)
		}
		return err
	})
	if err == nil && o.folder != "" {
		a.print.Notice("wrote %s to %s", words.Count(r.Count, "file"), o.folder)
	}
	return cmp.Or(err, out.Flush())
}

// encode writes a solution, outside JSON, as the board that has all its queens given.
func (o generateOptions) encode(item generate.Item) ([]byte, error) {
	s, solution := problemfile.Statement{Name: item.ID, Board: item.Board}, item.Solution
	if (o.request.Kind == generate.Solution || o.request.Kind == generate.Uniform) && o.format != problemfile.JSONL {
		for row, column := range solution {
			s.Queens = append(s.Queens, solver.Square{Row: row + 1, Column: int(column)})
		}
		if solution = nil; s.Check() != nil {
			return nil, fault.Invalid("--format %s takes boards up to n=%d: use jsonl", o.format, solver.MaxConstrainedBoard)
		}
	}
	return o.format.Encode(s, solution)
}

func writeNewFile(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return fault.Invalid("cannot %w", err)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fault.Invalid("%s is there already, and is left as it is: give --out another folder", path)
	} else if err != nil {
		return fault.Invalid("cannot %w", err)
	}
	_, err = file.Write(text)
	return cmp.Or(err, file.Close())
}
