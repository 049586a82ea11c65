package problem

import "github.com/queens/queens/internal/base/fault"

// Advice continues an error's message. {job} stands for the job that it applies to.
type Advice map[fault.Remedy]string

// advice is in the words of the API.
var advice = Advice{
	fault.ListJobs:             ": see the list of jobs",
	fault.ListSweeps:           ": see the list of sweeps",
	fault.WatchJob:             ": wait for job {job}",
	fault.AwaitJob:             ": wait for job {job}",
	fault.ResumeJob:            ": resume job {job} to take it up again",
	fault.UnpauseJob:           ": resume job {job} to let it go on",
	fault.DeleteJob:            ": delete it instead",
	fault.DeleteDependent:      ": delete job {job} first",
	fault.ForceDeletion:        ": delete it with force to lose that",
	fault.ComputeAgain:         ": submit it with force to compute it again",
	fault.SubmitAgain:          ": submit it again with force",
	fault.GrantTime:            ": resume job {job} with a timeout, which grants it that much more",
	fault.RepairJob:            ": verify job {job} with repair, which settles that",
	fault.AllowLargerSet:       ": delete the job, and submit it with a higher max_solutions or count instead",
	fault.SubmitSomething:      ": submit a job",
	fault.SubmitOrMigrate:      ": submit a job",
	fault.SubmitSolutions:      ": submit its problem with the goal solutions",
	fault.SubmitHeatMap:        ": submit its problem with heatmap",
	fault.RaiseSetLimit:        ": raise max_solutions, or count them instead",
	fault.ChooseFewerBoards:    ": choose some with limit or sample",
	fault.RaiseTimeout:         ": use the command line, which has no such limit",
	fault.RaiseTimeoutOrSubmit: ": submit it as a job",
	fault.StartWorker:          ": the operator must start one with queens worker",
	fault.SolveWithoutServer:   ": the command queens solve --first takes larger ones",
	fault.ListUnits:            ": the ledger of job {job} names the worker of each",
}
