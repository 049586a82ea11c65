// Package report writes what is stored as tables, JSON and CSV. The JSON fields
// and CSV columns are promised to scripts: they may be added to, never changed.
package report

import (
	"encoding/json"
	"io"
	"math/big"
	"strconv"
	"strings"
	"time"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/solver"
)

// A Format is a way of writing records.
type Format string

// The formats.
const (
	Table Format = "table"
	JSON  Format = "json"
	JSONL Format = "jsonl"
	CSV   Format = "csv"
	BFile Format = "bfile"
)

// WriteJSON writes one value, indented.
func WriteJSON[T any](out io.Writer, value T) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// convert maps a slice. The result is never nil, so that JSON shows [].
func convert[From, To any](from []From, to func(From) To) []To {
	converted := make([]To, len(from))
	for i, item := range from {
		converted[i] = to(item)
	}
	return converted
}

// digits makes a count a JSON string, which no reader rounds. Nil stays null.
func digits(count *big.Int) *string {
	if count == nil {
		return nil
	}
	return new(count.String())
}

// optional makes a zero value null.
func optional[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func moment(t time.Time) *time.Time {
	if t.IsZero() {
		return nil
	}
	return new(t.UTC())
}

func text(s *string) string {
	if s == nil {
		return ""
	}
	return *s
}

func number[N ~int | ~int64](n N) string { return strconv.FormatInt(int64(n), 10) }

func decimal(f float64) string { return strconv.FormatFloat(f, 'f', 6, 64) }

// csvText keeps a spreadsheet from taking a text for a formula, and a terminal for a command.
func csvText(s string) string {
	s = terminal.Safe(s)
	if strings.IndexAny(strings.TrimSpace(s), "=+-@") == 0 {
		return "'" + s
	}
	return s
}

// Title names a problem by its files, or else by its size and constraints.
func Title(p solver.Problem, names []string) string {
	if len(names) > 0 && !p.IsPlain() {
		return strings.Join(names, ", ")
	}
	return p.String()
}
