package main

import (
	"cmp"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/service"
)

// targetFlags name jobs by their labels, in place of the ids that are a command's arguments.
type targetFlags struct{ search request.Search }

func (f *targetFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.search.Labels, "label", nil, "take the jobs that have this `LABEL`, in place of ids (repeats: they must have all)")
	cmd.Flags().StringArrayVar(&f.search.States, "state", nil, "take only the labelled jobs in this `STATE` (repeats)")
	needs(cmd, "state", "label")
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch {
		case len(f.search.Labels) == 0:
			return someJobs(cmd, args)
		case len(args) > 0:
			return errors.New("give either jobs or --label, not both")
		}
		return nil
	}
}

func (f *targetFlags) target(args []string) (service.Target, error) {
	ids, badJob := parseJobs(args)
	filter, badFilter := f.search.Filter(time.Now())
	return service.Target{IDs: ids, Labels: filter.Labels, States: filter.States}, cmp.Or(badJob, badFilter)
}
