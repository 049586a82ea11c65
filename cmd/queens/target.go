package main

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/service"
)

// targetFlags name jobs by their labels or their age, in place of the ids that are a command's arguments.
type targetFlags struct{ search request.Search }

func (f *targetFlags) add(cmd *cobra.Command, byAge bool) {
	searches := []string{"label"}
	if byAge {
		searches = append(searches, "until")
		cmd.Flags().StringVar(&f.search.Until, "until", "", "take the jobs that have ended, and were submitted before `WHEN`, as in 90d or 2026-12-01")
	}
	cmd.Flags().StringArrayVar(&f.search.Labels, "label", nil, "take the jobs that have this `LABEL`, in place of ids (repeats: they must have all)")
	cmd.Flags().StringArrayVar(&f.search.States, "state", nil, "of those, take only the jobs in this `STATE` (repeats)")
	needs(cmd, "state", searches...)
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch {
		case cmd.Flags().Changed("until") && f.search.Until == "":
			return errors.New("--until is empty: give a time such as 90d")
		case !f.searches():
			return someJobs(cmd, args)
		case len(args) > 0:
			return fmt.Errorf("give either jobs or --%s, not both", strings.Join(searches, " or --"))
		}
		return nil
	}
}

func (f *targetFlags) searches() bool { return len(f.search.Labels) > 0 || f.search.Until != "" }

func (f *targetFlags) target(args []string) (t service.Target, err error) {
	if !f.searches() {
		t.IDs, err = parseJobs(args)
		return t, err
	}
	filter, err := f.search.Filter(time.Now())
	return service.Target{Search: &filter}, err
}
