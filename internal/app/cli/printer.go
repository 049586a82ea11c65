// Package cli shows records to people: as tables and text on stdout, and as
// notices, advice and progress on stderr.
package cli

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"strconv"
	"strings"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
)

// A Printer writes data to one stream, and all else to another.
type Printer struct {
	Out, Notices io.Writer
	// JSON prints data as records for scripts.
	JSON bool
}

// Notice tells the user something that is not data. What is too long to read loses its middle.
func (p *Printer) Notice(format string, args ...any) {
	fmt.Fprintln(p.Notices, "queens:", words.Shorten(words.Safe(fmt.Sprintf(format, args...))))
}

// Errors gives each error a line, with advice on what to do about it.
func (p *Printer) Errors(errs error) {
	for _, err := range fault.Each(errs) {
		p.Notice("%s", strings.ReplaceAll(explain(err), "\n\t", " "))
	}
}

func (p *Printer) printf(format string, args ...any) error {
	_, err := fmt.Fprintf(p.Out, format, args...)
	return err
}

func number[N ~int | ~int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// Log returns a logger that shows warnings as notices.
func (p *Printer) Log() *slog.Logger { return slog.New(noticeHandler{p}) }

type noticeHandler struct{ printer *Printer }

func (noticeHandler) Enabled(_ context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn
}
func (h noticeHandler) WithAttrs([]slog.Attr) slog.Handler { return h }
func (h noticeHandler) WithGroup(string) slog.Handler      { return h }

func (h noticeHandler) Handle(_ context.Context, entry slog.Record) error {
	message := entry.Message
	for attr := range entry.Attrs {
		message += ": " + attr.Value.String()
	}
	h.printer.Notice("%s", message)
	return nil
}
