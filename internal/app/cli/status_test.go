package cli

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

func TestAShortScreenKeepsLiveJobsAndTheNewestEnded(t *testing.T) {
	t.Parallel()
	var s record.Status
	for i, state := range []store.State{store.Done, store.Queued, store.Failed, store.Running, store.Done, store.Cancelled} {
		s.Jobs = append(s.Jobs, record.Job{Job: store.JobID(i + 1), State: state})
	}
	got := record.List(fitted(s, 12).Jobs, func(j record.Job) store.JobID { return j.Job })
	if want := []store.JobID{4, 2, 6, 5}; !slices.Equal(got, want) {
		t.Errorf("got the jobs %v, want %v", got, want)
	}
}

func TestEightyColumnsKeepStateProgressAndTimeLeft(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	job := record.Job{
		Job: 123456, Title: "instances/" + strings.Repeat("女王/", 30) + "b-017.param", Goal: solver.Fundamental, Method: solver.ColorSplit, Priority: store.High,
		State: store.Running, Units: 25134992, UnitsDone: 12567496, Rate: new(123.4), SecondsLeft: new(1e6), CPUSeconds: 1e8, CPULimit: new(2e8),
		DoubleCheck: new(5.0), CreatedAt: new(time.Now()), Labels: []string{strings.Repeat("x", 64)}, Submitter: new("someone"),
	}
	waiting := job
	waiting.State, waiting.SecondsLeft, waiting.Waiting = store.Queued, nil, &record.Waiting{Reason: store.NoWorker}
	var screen strings.Builder
	err := redrawStatus(&screen, record.Status{Jobs: []record.Job{job, waiting}})
	want := regexp.MustCompile(`(?m)^123456  inst\S*…\S*\.param .*running  50\.0%  11\.6 days\n.*queued   50\.0% +no live worker`)
	if err != nil || !want.MatchString(screen.String()) {
		t.Errorf("got\n%s%v", &screen, err)
	}
}
