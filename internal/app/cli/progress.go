package cli

import (
	"fmt"
	"time"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/words"
)

// JobProgress returns a watcher of awaited jobs, which draws a bar and says why
// nothing moves, and a function that takes the bar off the screen.
func (p *Printer) JobProgress() (watch func(service.Progress), hide func()) {
	bar, said := terminal.NewProgress(p.Notices), ""
	return func(progress service.Progress) {
		if progress.Stalled != nil && progress.Stalled.Error() != said {
			said = progress.Stalled.Error()
			bar.Clear()
			p.Errors(progress.Stalled)
		}
		job := progress.Job
		note := string(job.State)
		if job.SecondsLeft != nil {
			note = timeLeft(job) + " left"
		}
		if job.DoubleCheck != nil && job.ChecksDue > 0 && job.UnitsDone == job.Units {
			note += ", " + words.Count(job.ChecksDue, "check") + " due"
		}
		if progress.Jobs > 1 {
			note += fmt.Sprintf(", %d of %d jobs done", progress.Ended, progress.Jobs)
		}
		bar.Show(job.Title, job.UnitsDone, job.Units, note)
	}, bar.Clear
}

// UnitProgress is JobProgress for units that are solved in this process.
func (p *Printer) UnitProgress(title string) (watch func(done, units int64), hide func()) {
	bar, start, last := terminal.NewProgress(p.Notices), time.Now(), time.Now()
	return func(done, units int64) {
		if done == 1 {
			start = last // A fundamental count has two rounds, and each is timed alone.
		}
		last = time.Now()
		bar.Show(title, done, units, words.Seconds(last.Sub(start).Seconds()*float64(units-done)/float64(done))+" left")
	}, bar.Clear
}
