package main

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/cli"
	"github.com/queens/queens/internal/app/local/servers"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/build"
	"github.com/queens/queens/internal/base/fault"
)

// An app holds what all commands share.
type app struct {
	stdin   io.Reader
	print   cli.Printer
	service *service.Service // set once the command line has been parsed

	databaseURL, redisURL string
}

// newService returns a service on the servers that the flags or the environment name.
func (a *app) newService(log *slog.Logger) *service.Service {
	return service.New(service.Config{
		DatabaseURL: cmp.Or(a.databaseURL, os.Getenv("QUEENS_DATABASE_URL")),
		RedisURL:    cmp.Or(a.redisURL, os.Getenv("QUEENS_REDIS_URL")),
		Logger:      log,
		Started:     a.print.Started,
	})
}

// runs adapts a command's body to cobra.
func (a *app) runs(body func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		a.service = a.newService(a.print.Log())
		defer a.service.Close()
		if a.service.Local() {
			servers.ForgetPostgresVariables()
		}
		return body(cmd.Context(), args)
	}
}

func (a *app) execute(ctx context.Context, args []string) error {
	if err := refuseStrayURLs(args); err != nil {
		return err
	}
	root := a.rootCommand()
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)
	if err != nil && a.service == nil && !closedPipe(err) {
		return fault.Invalid("%s; see %s --help", strings.Join(strings.Fields(err.Error()), " "), cmd.CommandPath())
	}
	return err
}

func (a *app) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "queens",
		Short: "Count and list n-queens solutions, at once or as persistent jobs",
		Long: `queens counts and lists the solutions of the n-queens problem.

Jobs go through Redis to workers, and their results stay in Postgres. With no
configuration, private servers and a worker start by themselves under QUEENS_HOME.`,
		Example: `  queens solve 16                 count now, with no server
  queens submit 1..18 --wait      count as jobs, and keep the results
  queens submit 8 --solutions --wait && queens solutions 8 --format board`,
		Version:       build.ID(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(a.print.Out)
	root.SetErr(a.print.Notices)
	flags := root.PersistentFlags()
	// The environment is read later, or help would show passwords as defaults.
	flags.StringVar(&a.databaseURL, "database-url", "", "use the Postgres at this `URL` (or set QUEENS_DATABASE_URL)")
	flags.StringVar(&a.redisURL, "redis-url", "", "use the Redis at this `URL` (or set QUEENS_REDIS_URL)")
	flags.BoolVar(&a.print.JSON, "json", false, "print data as JSON")

	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, cmd := range commands {
			cmd.GroupID = title
			root.AddCommand(cmd)
		}
	}
	group("Without a server", a.solveCommand(), a.checkCommand(), a.generateCommand(), a.auditCommand(), a.estimateCommand())
	group("Jobs", append([]*cobra.Command{a.submitCommand(), a.importCommand(), a.statusCommand(), a.waitCommand()}, append(a.controlCommands(), a.sweepCommand())...)...)
	group("Results", a.resultsCommand(), a.solutionsCommand(), a.verifyCommand(), a.ledgerCommand())
	group("Running it", a.serveCommand(), a.workerCommand(), a.upCommand(), a.downCommand(), a.migrateCommand(), a.versionCommand())
	root.AddCommand(a.daemonCommand())
	return root
}
