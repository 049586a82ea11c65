package main

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/store"
)

// arguments requires between least and most arguments, and says what they are.
func arguments(least, most int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return fmt.Errorf("%s needs %s", cmd.Name(), what)
		case len(args) > most:
			return fmt.Errorf("unexpected argument %q: %s takes %s", args[most], cmd.Name(), what)
		}
		return nil
	}
}

var (
	noArguments = arguments(0, 0, "none")
	oneJob      = arguments(1, 1, "one job")
	someJobs    = arguments(1, math.MaxInt, "one or more jobs, or --label")
	someLedgers = arguments(1, math.MaxInt, "one or more ledger files")
)

// credential matches a URL, or a connection string with a password.
var credential = regexp.MustCompile(`(?i)://|:.*@|(password|pwd)\s*=`)

// refuseStrayURLs keeps a credential from every message that would repeat its argument.
func refuseStrayURLs(args []string) error {
	for i := 0; i < len(args); i++ {
		flag, _, hasValue := strings.Cut(args[i], "=")
		switch takesURL := slices.Contains([]string{"--database-url", "--redis-url", "--label"}, flag); {
		case takesURL && !hasValue:
			i++
		case !takesURL && credential.MatchString(args[i]):
			return fault.Invalid("argument %d is a URL or has a password, so it is not repeated here: name the servers by --database-url and --redis-url", i+1)
		}
	}
	return nil
}

func parseJobs(args []string) ([]store.JobID, error) {
	ids := make([]store.JobID, len(args))
	for i, arg := range args {
		id, err := strconv.ParseInt(arg, 10, 64)
		if err != nil || id < 1 {
			return nil, fault.Invalid("%q is not a job: give a number that queens submit or queens status printed", arg)
		}
		ids[i] = store.JobID(id)
	}
	return ids, nil
}
