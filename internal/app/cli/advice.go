package cli

import (
	"strings"

	"github.com/queens/queens/internal/base/fault"
)

// advice says how to ask for each remedy on the command line. It continues the
// error's message, and {job} stands for the job that it applies to.
var advice = map[fault.Remedy]string{
	fault.ListJobs:             ": queens status lists the jobs",
	fault.ListSweeps:           ": queens sweep list shows the sweeps",
	fault.WatchJob:             ": see queens status {job}",
	fault.AwaitJob:             ": see queens wait {job}",
	fault.ResumeJob:            ": queens resume {job} takes it up again",
	fault.UnpauseJob:           ": queens resume {job} lets it go on",
	fault.DeleteJob:            ": queens delete removes it",
	fault.DeleteDependent:      ": name both to delete them",
	fault.ForceDeletion:        ": --dry-run lists the jobs, and --force deletes them all the same",
	fault.ComputeAgain:         ": queens submit --force computes it again",
	fault.SubmitAgain:          ": submit it again with --force",
	fault.GrantTime:            ": queens resume {job} --timeout 10m grants it ten minutes more",
	fault.RepairJob:            ": queens verify {job} --repair settles that",
	fault.AllowLargerSet:       ": delete the job, and submit it with a higher --max-solutions or count instead",
	fault.SubmitSomething:      ": try queens submit 1..16 --wait",
	fault.SubmitOrMigrate:      ": run queens submit, or queens migrate",
	fault.SubmitSolutions:      ": submit its problem with --solutions",
	fault.SubmitHeatMap:        ": submit its problem with --heatmap",
	fault.RaiseSetLimit:        ": raise --max-solutions, or count them instead",
	fault.ChooseFewerBoards:    ": choose some with queens solutions --limit or --sample",
	fault.RaiseTimeout:         ": raise --timeout",
	fault.RaiseTimeoutOrSubmit: ": raise --timeout, or use queens submit",
	fault.StartWorker:          ": start one with queens worker",
	fault.SetDatabaseURL:       ": set QUEENS_DATABASE_URL too, or neither for local mode",
	fault.SetRedisURL:          ": set QUEENS_REDIS_URL or --redis-url",
	fault.UnsetDatabaseURL:     ": unset it, or run queens worker",
	fault.MatchLedger:          ": give the problem that the ledger has, with no other --method or --plan-version, or another file",
	fault.SolveOn:              ": the same command goes on from there",
	fault.ListUnits:            ": queens ledger {job} names the worker of each",
	fault.SetWebhookSecret:     ": set QUEENS_WEBHOOK_SECRET to whsec_ and the output of openssl rand -base64 32",
	fault.FindOne:              "; queens solve --first finds one solution",
	fault.SolveWithoutServer:   ": queens solve --first takes larger ones, with no server",
}

// explain returns an error's cause, and the next step if there is one.
func explain(err error) string {
	a, _ := fault.AdviceOf(err)
	return err.Error() + strings.ReplaceAll(advice[a.Remedy], "{job}", number(a.Job))
}
