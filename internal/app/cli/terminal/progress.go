package terminal

import (
	"io"
	"sync"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/queens/queens/internal/base/words"
)

// A Progress is a bar that appears only on a terminal, and only once the work has lasted a moment.
type Progress struct {
	out       io.Writer
	visible   bool
	start     time.Time
	container *mpb.Progress
	bar       *mpb.Bar

	mu          sync.Mutex
	label, note string
}

// NewProgress returns a bar that draws on a stream.
func NewProgress(out io.Writer) *Progress {
	return &Progress{out: out, visible: Is(out), start: time.Now()}
}

// Show updates the bar. The note follows the percentage.
func (p *Progress) Show(label string, done, total int64, note string) {
	const delay, steps = 300 * time.Millisecond, 10000
	if !p.visible || time.Since(p.start) < delay {
		return
	}
	p.mu.Lock()
	p.label, p.note = words.Safe(label), note
	p.mu.Unlock()
	if p.bar == nil {
		text := func(field *string) decor.Decorator {
			return decor.Any(func(decor.Statistics) string {
				p.mu.Lock()
				defer p.mu.Unlock()
				return *field
			})
		}
		p.container = mpb.New(mpb.WithOutput(p.out), mpb.WithWidth(32))
		p.bar = p.container.AddBar(steps, mpb.PrependDecorators(text(&p.label)),
			mpb.AppendDecorators(decor.NewPercentage("%.1f  "), text(&p.note)))
	}
	// A full bar could not start over for the next job.
	p.bar.SetCurrent(min(int64(float64(done)/float64(total)*steps), steps-1))
}

// Clear takes the bar off the screen. Show brings it back.
func (p *Progress) Clear() {
	if p.bar != nil {
		p.bar.Abort(true)
		p.container.Wait()
		p.bar = nil
	}
}
