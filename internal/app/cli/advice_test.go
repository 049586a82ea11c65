package cli

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/queens/queens/internal/base/fault"
)

func TestEveryRemedyIsPutIntoWords(t *testing.T) {
	t.Parallel()
	for remedy := fault.Remedy(1); remedy <= fault.LastRemedy; remedy++ {
		if advice[remedy] == "" {
			t.Errorf("remedy %d has no advice", remedy)
		}
	}
}

func TestAdviceFollowsTheCauseAndStaysOutOfTheError(t *testing.T) {
	t.Parallel()
	err := fmt.Errorf("a.txt: %w", fault.AdviseOn(int64(7), fault.WatchJob, fault.NotFound("it is not done")))
	var notices strings.Builder
	(&Printer{Notices: &notices}).Errors(fault.All(err, nil, fault.NoJob(int64(9))))
	want := "queens: a.txt: it is not done: see queens status 7\nqueens: there is no job 9: queens status lists the jobs\n"
	if notices.String() != want || err.Error() != "a.txt: it is not done" || !errors.Is(err, fault.ErrNotFound) {
		t.Errorf("the error %q gave %q", err, &notices)
	}
}
