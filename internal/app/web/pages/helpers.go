package pages

import (
	"cmp"
	"html/template"
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/format/sizes"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// helpers are the functions that templates call.
var helpers = template.FuncMap{
	"seconds":    words.Seconds,
	"plural":     words.Count[int64],
	"sizes":      sizes.Format,
	"segment":    url.PathEscape,
	"board":      linkToBoard,
	"figure":     figure,
	"describe":   describe,
	"has":        slices.Contains[[]string],
	"failure":    failure,
	"record":     record.NewJob,
	"sentence":   sentence,
	"thousands":  thousands,
	"share":      func(part, whole int64) string { return words.Share(part, max(whole, 1)) },
	"waiting":    func(w record.Waiting) string { return sentence(advice.Explain(service.Obstacle(w))) },
	"machine":    func(t time.Time) string { return t.UTC().Format(time.RFC3339) },
	"human":      func(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 MST") },
	"queenShape": func() string { return solutionfile.QueenShape },
	"list":       func(items ...string) []string { return items },
	"choice": func(form url.Values, name string, options ...string) choice {
		return choice{name, form.Get(name), options}
	},
}

// A choice is a field that takes one of a few words. The empty one stands for any.
type choice struct {
	Name, Chosen string
	Options      []string
}

// describe gives the size and constraints of a problem whose title is its names.
func describe(p solver.Problem, title string) string {
	if p.Size() == 0 || p.String() == title {
		return ""
	}
	return p.String()
}

// failure puts a kind of failure into words.
func failure(kind store.Failure) string {
	return cmp.Or(map[store.Failure]string{
		store.FailedTimeout: "out of time", store.FailedSetTooLarge: "too many to store", store.FailedConflict: "two values",
		store.FailedTotal: "no total", store.FailedDisputed: "disputed total", store.FailedLost: "lost workers", store.FailedCheck: "failed a check",
	}[kind], "error")
}

// sentence gives a message a capital and a full stop. One that starts with a name such as n=8 keeps that.
func sentence(message string) string {
	word, _, _ := strings.Cut(message, " ")
	if first, size := utf8.DecodeRuneInString(word); word != "" && !strings.ContainsAny(word, "=./") {
		message = string(unicode.ToUpper(first)) + message[size:]
	}
	return message + "."
}

// thousands cuts a count into groups, which a style sets apart. So its text stays plain digits to copy.
func thousands(count record.Digits) (groups []string) {
	for rest := string(count); rest != ""; {
		size := cmp.Or(len(rest)%3, 3)
		groups, rest = append(groups, rest[:size]), rest[size:]
	}
	return groups
}
