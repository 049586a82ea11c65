package report

import (
	"slices"
	"testing"

	"github.com/queens/queens/store"
)

func TestAShortScreenKeepsLiveJobsAndTheNewestEnded(t *testing.T) {
	t.Parallel()
	var s Status
	for i, state := range []store.State{store.Done, store.Queued, store.Failed, store.Running, store.Done, store.Cancelled} {
		s.Jobs = append(s.Jobs, store.Job{ID: store.JobID(i + 1), State: state})
	}
	got := convert(s.Fitted(12).Jobs, func(j store.Job) store.JobID { return j.ID })
	if want := []store.JobID{4, 2, 6, 5}; !slices.Equal(got, want) {
		t.Errorf("got the jobs %v, want %v", got, want)
	}
}
