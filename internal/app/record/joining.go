package record

import (
	"fmt"
	"slices"
	"strings"

	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/store"
)

// Joined says whose job a submission has joined, how that stands, and which of its terms the submission has raised.
func Joined(job Job, raised []store.Term) string {
	text := fmt.Sprintf("%s is job %d already, which is %s", job.Title, job.Job, job.State)
	if job.State == store.Paused {
		text += " until someone resumes it"
	}
	if job.Submitter != nil {
		text += "; it was submitted by " + *job.Submitter
	}
	var changes []string
	change := func(term store.Term, told string) {
		if slices.Contains(raised, term) {
			changes = append(changes, told)
		}
	}
	change(store.PriorityTerm, "raised its priority to "+string(job.Priority))
	if job.CPULimit == nil {
		change(store.TimeoutTerm, "lifted its limit of CPU time")
	} else {
		change(store.TimeoutTerm, "raised its limit of CPU time to "+words.Seconds(*job.CPULimit))
	}
	change(store.SetLimitTerm, "raised the limit of its set")
	if job.DoubleCheck != nil {
		change(store.DoubleCheckTerm, fmt.Sprintf("raised its double check to %v%%", *job.DoubleCheck))
	}
	change(store.LabelsTerm, "added its own labels")
	if len(changes) == 0 {
		changes = []string{"changed nothing"}
	}
	return text + "; this submission " + strings.Join(changes, ", and ")
}
