package request

import (
	"slices"
	"strings"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/label"
	"github.com/queens/queens/internal/format/since"
	"github.com/queens/queens/internal/format/sizes"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// The states and the goals that can be searched for.
var (
	States = []store.State{store.Queued, store.Running, store.Paused, store.Done, store.Failed, store.Cancelled}
	Goals  = []solver.Goal{solver.Count, solver.Fundamental, solver.First, solver.All}
)

// A Search is a filter of jobs as people write it. Each of its states and goals may be several, with commas between.
type Search struct {
	States, Goals, Labels []string
	Sizes, Since          string
}

// Filter reads a search. Its time is relative to now, and in the zone of now.
func (s Search) Filter(now time.Time) (f store.JobFilter, err error) {
	f.Labels = s.Labels
	if err := label.Check(s.Labels); err != nil {
		return f, err
	}
	if f.States, err = choose("state", s.States, States); err != nil {
		return f, err
	}
	if f.Goals, err = choose("goal", s.Goals, Goals); err != nil {
		return f, err
	}
	if s.Sizes != "" {
		if f.Sizes, err = sizes.Parse(s.Sizes, solver.MaxSize); err != nil {
			return f, err
		}
	}
	if s.Since != "" {
		f.Since, err = since.Parse(s.Since, now)
	}
	return f, err
}

func choose[T ~string](what string, lists []string, known []T) (chosen []T, err error) {
	for _, list := range lists {
		for word := range strings.SplitSeq(list, ",") {
			if !slices.Contains(known, T(word)) {
				return nil, fault.Invalid("unknown %s %q: use one of %s", what, word, strings.Join(record.List(known, func(k T) string { return string(k) }), ", "))
			}
			chosen = append(chosen, T(word))
		}
	}
	return chosen, nil
}
