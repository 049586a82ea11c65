package cli

import (
	"slices"
	"strings"
	"testing"

	"github.com/queens/queens/internal/store"
)

func TestDetachingPrintsAWholeCommandOrNone(t *testing.T) {
	t.Parallel()
	var few, many strings.Builder
	(&Printer{Notices: &few}).Detached([]store.JobID{7, 8})
	(&Printer{Notices: &many}).Detached(slices.Repeat([]store.JobID{7}, 10_000))
	if !strings.Contains(few.String(), "queens wait 7 8 waits") || !strings.Contains(many.String(), "10000 jobs") || strings.Contains(many.String(), "7") {
		t.Errorf("got %q and %.300q", &few, &many)
	}
}
