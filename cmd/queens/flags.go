package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A choice is a flag that takes one of a few words.
type choice[T ~string] struct {
	value   *T
	allowed []string
}

func (c choice[T]) String() string { return string(*c.value) }
func (c choice[T]) Type() string   { return "word" }

func (c choice[T]) Set(word string) error {
	if !slices.Contains(c.allowed, word) {
		return fmt.Errorf("use one of %s", strings.Join(c.allowed, ", "))
	}
	*c.value = T(word)
	return nil
}

// choiceFlag adds a choice whose default is the first word, with completion.
func choiceFlag[T ~string](cmd *cobra.Command, value *T, name, usage string, words ...T) {
	c := choice[T]{value: value}
	for _, word := range words {
		c.allowed = append(c.allowed, string(word))
	}
	*value = words[0]
	cmd.Flags().Var(c, name, usage+": "+strings.Join(c.allowed, ", "))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(c.allowed, cobra.ShellCompDirectiveNoFileComp)))
}

func methodFlag(cmd *cobra.Command, method *solver.Method) {
	choiceFlag(cmd, method, "method", "how to search", solver.Auto, solver.ColorSplit, solver.Bitmask)
}

func planVersionFlag(cmd *cobra.Command, version *int) {
	numberFlag(cmd, version, "plan-version", 1, solver.PlanVersion,
		fmt.Sprintf("cut the work as plan version `V` does (default: the newest, %d)", solver.PlanVersion))
}

func priorityFlag(cmd *cobra.Command, priority *store.Priority) {
	choiceFlag(cmd, priority, "priority", "which jobs go first", store.Normal, store.Low, store.High)
}

// A bounded is a flag that takes a whole number within limits, in decimal.
type bounded[N ~int | ~int64] struct {
	value       *N
	least, most N
}

func (b bounded[N]) Type() string { return "number" }

// String hides a default that only stands for "not given".
func (b bounded[N]) String() string {
	if *b.value < b.least || int64(*b.value) == math.MaxInt64 {
		return ""
	}
	return strconv.FormatInt(int64(*b.value), 10)
}

func (b bounded[N]) Set(digits string) error {
	n, err := strconv.ParseInt(digits, 10, 64)
	switch {
	case err == nil && n >= int64(b.least) && n <= int64(b.most):
		*b.value = N(n)
		return nil
	case int64(b.most) == math.MaxInt64:
		return fmt.Errorf("use a whole number from %d up", b.least)
	}
	return fmt.Errorf("use a whole number from %d to %d", b.least, b.most)
}

// numberFlag adds a bounded flag whose default is its present value.
func numberFlag[N ~int | ~int64](cmd *cobra.Command, value *N, name string, least, most N, usage string) {
	cmd.Flags().Var(bounded[N]{value, least, most}, name, usage)
}

// checkFlags adds a check of which flags were given together.
func checkFlags(cmd *cobra.Command, check func(given func(string) bool) error) {
	earlier := cmd.PreRunE
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		if err := check(cmd.Flags().Changed); err != nil || earlier == nil {
			return err
		}
		return earlier(cmd, args)
	}
}

// exclusive refuses two of the flags together, in plainer words than cobra's.
func exclusive(cmd *cobra.Command, names ...string) {
	checkFlags(cmd, func(given func(string) bool) error {
		if both := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !given(name) }); len(both) > 1 {
			return fmt.Errorf("--%s and --%s contradict each other: drop one", both[0], both[1])
		}
		return nil
	})
}

// needs refuses a flag that would have no effect without one of some others.
func needs(cmd *cobra.Command, name string, others ...string) {
	checkFlags(cmd, func(given func(string) bool) error {
		if given(name) && !slices.ContainsFunc(others, given) {
			return fmt.Errorf("--%s needs --%s", name, strings.Join(others, " or --"))
		}
		return nil
	})
}

// An optionalSeed is a flag that is nil unless it is given.
type optionalSeed struct{ seed **int64 }

func (optionalSeed) String() string { return "" }
func (optionalSeed) Type() string   { return "number" }

func (o optionalSeed) Set(digits string) error {
	*o.seed = new(int64)
	return bounded[int64]{*o.seed, 0, math.MaxInt64}.Set(digits)
}

// seedFlag is for the draw of a check, which nobody must foresee.
func seedFlag(cmd *cobra.Command, seed **int64) {
	cmd.Flags().Var(optionalSeed{seed}, "seed", "draw the units with the seed `S` (default: a random one)")
}

// A unitList is a flag that collects the numbers of units.
type unitList struct{ units *[]int64 }

func (unitList) String() string { return "" }
func (unitList) Type() string   { return "numbers" }

func (l unitList) Set(text string) error {
	for digits := range strings.SplitSeq(text, ",") {
		var unit int64
		if err := (bounded[int64]{&unit, 0, math.MaxInt64}).Set(digits); err != nil {
			return err
		}
		*l.units = append(*l.units, unit)
	}
	return nil
}

// recheckFlags say which units to recompute, and how. The command adds --sample itself.
func recheckFlags(cmd *cobra.Command, s *jobs.Sample) {
	seedFlag(cmd, &s.Seed)
	cmd.Flags().Var(unitList{&s.Named}, "unit", "recompute the unit `U`, or several with commas (repeats)")
	cmd.Flags().BoolVar(&s.Fast, "fast", false, "recompute with the code that solves, which is far quicker")
	cmd.Flags().BoolVar(&s.Plain, "plain", false, "recompute with the plain evaluator, also where that takes hours")
	exclusive(cmd, "fast", "plain")
	exclusive(cmd, "unit", "sample")
	exclusive(cmd, "unit", "seed")
}

// A percentage is a flag that takes a share above 0.
type percentage struct{ value *float64 }

func (percentage) String() string { return "" }
func (percentage) Type() string   { return "percentage" }

func (p percentage) Set(text string) (err error) {
	if *p.value, err = strconv.ParseFloat(strings.TrimSuffix(text, "%"), 64); err != nil || !(*p.value > 0 && *p.value <= 100) {
		return errors.New("use a percentage above 0 and up to 100, such as 5 or 0.5")
	}
	return nil
}

func doubleCheckFlags(cmd *cobra.Command, percent *float64, seed **int64) {
	cmd.Flags().Var(percentage{percent}, "double-check", "compute `P` percent of the units twice, and let a vote decide if they differ")
	seedFlag(cmd, seed)
	needs(cmd, "seed", "double-check")
}

// A duration is a flag that takes a positive length of time.
type duration struct{ value *time.Duration }

func (duration) Type() string { return "duration" }

func (d duration) String() string {
	if *d.value == 0 {
		return ""
	}
	return d.value.String()
}

func (d duration) Set(text string) (err error) {
	if *d.value, err = time.ParseDuration(text); err != nil || *d.value <= 0 {
		return errors.New("use a positive duration, such as 90s or 5m")
	}
	return nil
}

// A squareList is a flag that collects squares.
type squareList struct{ squares *[]solver.Square }

func (squareList) String() string { return "" }
func (squareList) Type() string   { return "ROW,COL" }

func (l squareList) Set(text string) error {
	read, err := request.Constraints([]string{text}, nil)
	*l.squares = append(*l.squares, read.Queens...)
	return err
}

// A partFlag takes one of several parts of a plan.
type partFlag struct{ part *ledgerfile.Part }

func (partFlag) String() string { return "" }
func (partFlag) Type() string   { return "I/K" }

func (f partFlag) Set(text string) error {
	if *f.part = ledgerfile.ParsePart(text, "/"); f.part.Of == 0 {
		return errors.New("write the I-th of K parts as I/K, with I from 1 to K")
	}
	return nil
}

// goalFlags choose a goal. The command names the flag for All itself.
type goalFlags struct{ first, fundamental, all bool }

func (g *goalFlags) add(cmd *cobra.Command, allName, allUsage string) {
	cmd.Flags().BoolVar(&g.first, "first", false, "find one solution")
	cmd.Flags().BoolVar(&g.fundamental, "fundamental", false, "count up to rotation and reflection")
	cmd.Flags().BoolVar(&g.all, allName, false, allUsage)
	exclusive(cmd, "first", "fundamental")
	exclusive(cmd, "first", allName)
}

func (g goalFlags) goal() solver.Goal {
	switch {
	case g.first:
		return solver.First
	case g.fundamental:
		return solver.Fundamental
	case g.all:
		return solver.All
	}
	return solver.Count
}

// A format is a way of printing results or ledgers.
type format string

const (
	asTable format = "table"
	asJSON  format = "json"
	asJSONL format = "jsonl"
	asCSV   format = "csv"
	asBFile format = "bfile"
)

// formatOrJSON reconciles --format with --json. The default format gives way.
func formatOrJSON[F ~string](a *app, format, byDefault, json F) (F, error) {
	switch {
	case !a.print.JSON:
		return format, nil
	case format != byDefault && format != json:
		return "", fault.Invalid("--json and --format %s contradict each other: drop one", format)
	}
	return json, nil
}

// fromEnvironment sets a positive number that no flag has set.
func fromEnvironment[N ~int | ~int64](value *N, variable string, most N) error {
	if digits := os.Getenv(variable); digits != "" && *value == 0 {
		if err := (bounded[N]{value, 1, most}).Set(digits); err != nil {
			return fault.Invalid("%s is %q: %w", variable, digits, err)
		}
	}
	return nil
}
