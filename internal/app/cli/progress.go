package cli

import (
	"fmt"
	"sync"
	"time"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/solver"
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
		if job.ChecksDue > 0 && job.UnitsDone == job.Units {
			note += ", " + words.Count(job.ChecksDue, "check") + " due"
		}
		if progress.Jobs > 1 {
			note += fmt.Sprintf(", %d of %d jobs done", progress.Ended, progress.Jobs)
		}
		bar.Show(job.Title, job.UnitsDone, job.Units, note)
	}, bar.Clear
}

// UnitProgress is JobProgress for units that are solved in this process.
func (p *Printer) UnitProgress(spec solver.Spec) (watch func(done, units int64), hide func()) {
	title := spec.Problem.String()
	bar, start, last := terminal.NewProgress(p.Notices), time.Now(), time.Now()
	return func(done, units int64) {
		if done == 1 {
			start = last // A fundamental count has two rounds, and each is timed alone.
		}
		last = time.Now()
		note := ""
		if times, telling := spec.WorkLeft(done, units); telling {
			note = words.Seconds(last.Sub(start).Seconds()*times) + " left"
		}
		bar.Show(title, done, units, note)
	}, bar.Clear
}

// CountProgress is UnitProgress for the counts of a heat map.
func (p *Printer) CountProgress(title string) (watch func(done, counts int64), hide func()) {
	bar := terminal.NewProgress(p.Notices)
	return func(done, counts int64) { bar.Show(title, done, counts, fmt.Sprintf("%d of %d counts", done, counts)) }, bar.Clear
}

// RecheckProgress returns what shows the rechecks of this process, and a function that ends that. One may take
// minutes, so the bar moves by the clock, and each slow one gets a line at once, which outlives the process.
func (p *Printer) RecheckProgress() (begin func(compute.Recheck), finished func(compute.Rechecked), hide func()) {
	var turn sync.Mutex
	var done, units int64
	bar, start, hidden := terminal.NewProgress(p.Notices), time.Now(), false
	var tick func()
	tick = func() {
		turn.Lock()
		defer turn.Unlock()
		if !hidden {
			bar.Show("recomputing", done, units, fmt.Sprintf("%d of %d after %s", done, units, words.Seconds(time.Since(start).Seconds())))
			time.AfterFunc(250*time.Millisecond, tick)
		}
	}
	begin = func(r compute.Recheck) {
		p.Recomputing(r)
		start, units = time.Now(), r.Sample
		tick()
	}
	finished = func(r compute.Rechecked) {
		turn.Lock()
		defer turn.Unlock()
		if done++; r.CPU >= time.Second {
			bar.Clear()
			p.Notice("%d of %d: unit %d has %s value (%s), after %s", done, units, r.Unit,
				map[bool]string{true: "the same", false: "another"}[r.Agrees], record.CodeName(r.Code), words.Seconds(r.CPU.Seconds()))
		}
	}
	return begin, finished, func() {
		turn.Lock()
		defer turn.Unlock()
		hidden = true
		bar.Clear()
	}
}
