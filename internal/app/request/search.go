package request

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/label"
	"github.com/queens/queens/internal/format/since"
	"github.com/queens/queens/internal/format/sizes"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// The states and the goals that can be searched for.
var (
	States = []store.State{store.Queued, store.Running, store.Paused, store.Done, store.Failed, store.Cancelled}
	Goals  = []solver.Goal{solver.Count, solver.Fundamental, solver.First, solver.All}
)

// A Search is a filter of jobs as people write it. Each of its states and goals may be several, with commas between.
type Search struct {
	States, Goals, Labels []string
	Sizes, Since, Until   string
}

// Filter reads a search. Its time is relative to now, and in the zone of now.
func (s Search) Filter(now time.Time) (f store.JobFilter, _ error) {
	var badState, badGoal, badSize, badSince, badUntil error
	f.Labels = s.Labels
	f.States, badState = choose("state", s.States, States)
	f.Goals, badGoal = choose("goal", s.Goals, Goals)
	if s.Sizes != "" {
		f.Sizes, badSize = sizes.Parse(s.Sizes, solver.MaxSize)
	}
	if s.Since != "" {
		f.Since, badSince = since.Parse(s.Since, now)
	}
	if s.Until != "" {
		f.Until, badUntil = since.Parse(s.Until, now)
	}
	return f, cmp.Or(label.Check(s.Labels), badState, badGoal, fault.In("size", badSize), fault.In("since", badSince), fault.In("until", badUntil))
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
