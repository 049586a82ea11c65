package cli

import (
	"slices"
	"testing"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/store"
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
