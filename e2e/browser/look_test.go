//go:build browser

package browser

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/queens/queens/internal/testenv"
)

var screenshots = flag.String("screenshots", "", "save a picture of every page in this folder")

// look opens a page wide and narrow, light and dark. It must fit the screen, also with text twice as large, and pass the checks of axe-core.
func (b tab) look(name, url string) {
	b.t.Helper()
	if url != "" {
		b.open(url)
	}
	axe, err := os.ReadFile("../../.axe/node_modules/axe-core/axe.min.js")
	testenv.Must(b.t, err)
	_, err = chromedp.Run(b.ctx, chromedp.Evaluate[bool](string(axe)+";true"))
	testenv.Must(b.t, err)
	// A table of results may not scroll either.
	const excess = `Math.max(...[document.documentElement, ...document.querySelectorAll(".scroll:has(.result)")].map(box => box.scrollWidth - box.clientWidth))`
	const flaws = `(await axe.run({resultTypes: ["violations"]})).violations.map(v => v.id + ": " + v.nodes.slice(0, 3).map(n => n.html + n.failureSummary))`
	for _, look := range []struct {
		width        int64
		text, scheme string
		checked      bool
	}{{1200, "100%", "light", true}, {1200, "100%", "dark", false}, {320, "100%", "light", false}, {320, "100%", "dark", true}, {640, "200%", "light", false}} {
		media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: look.scheme}}}
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, media)
		testenv.Must(b.t, err)
		b.do(chromedp.EmulateViewport(look.width, 700))
		b.value(fmt.Sprintf("document.documentElement.style.fontSize = %q", look.text))
		if over := b.value(excess); over != "0" {
			b.t.Errorf("%s is %s pixels too wide for %+v", name, over, look)
		}
		if look.checked {
			if found := b.value(flaws); found != "" {
				b.t.Errorf("%s is not accessible for %+v: %s", name, look, found)
			}
		}
		if *screenshots != "" {
			picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
			testenv.Must(b.t, err)
			testenv.Must(b.t, os.WriteFile(filepath.Join(*screenshots, fmt.Sprintf("%s-%d-%s.png", name, look.width, look.scheme)), picture, 0o644))
		}
	}
}

func TestEveryPageFitsAPhoneAndIsAccessible(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newTab(t)
	b.look("login", s.root)
	b.look("empty-overview", s.link)
	for _, page := range []string{"jobs", "results", "sweeps"} {
		b.look("empty-"+page, s.root+page)
	}
	for _, command := range []string{
		"submit 1..19 --label table --wait", "submit 4..14 --fundamental --wait", "submit 8 --solutions --wait",
		"submit 8 --queen 4,2 --queen 5,4 --first --label puzzles --wait", "sweep add nightly 1..12 --cron @daily", "sweep run nightly --wait",
		"submit 40 --block 1,1 --timeout 10ms", "submit 25 --priority low --label record-attempt", "submit 24 --priority low", "pause 47",
	} {
		s.run(t, command)
	}
	s.storeCount(t, 27, q27)
	s.run(t, "submit 22 --double-check 10 --label table")
	testenv.Exec(t, s.databaseURL, "SELECT add_repeat(11, 0, 11, 1, gen_random_uuid(), 7, NULL, 0); UPDATE jobs SET result = result + 8 WHERE id = 11")
	b.open(s.root + "jobs/49")
	b.sees("#activity", "peak")
	b.look("job-running", "")
	s.run(t, "pause 46 49") // The browser needs the cores.
	for name, path := range map[string]string{
		"overview": "", "jobs": "jobs?size=8..12", "jobs-refused": "jobs?since=lately", "job-paused": "jobs/49", "job-done": "jobs/19", "job-solved": "jobs/32",
		"job-disputed": "jobs/11", "job-failed": "jobs/45", "job-set": "jobs/31", "results": "results", "sweeps": "sweeps", "sweep": "sweeps/nightly", "error": "jobs/999",
		"board": "board?n=8&queen=4,2&block=1,1&block=8,7", "board-heat": "board?n=8&view=heat", "board-classes": "board?n=7&view=classes",
		"board-large": "board?n=24&queen=3,3&queen=5,5", "board-costly": "board?n=26&view=heat",
	} {
		b.look(name, s.root+path)
	}
	b.open(s.root + "submit?sizes=22,30&timeout=2h")
	b.click("#submit")
	b.sees("#cost", `(?s)A job will stop unfinished.*years of CPU time, and the limit allows 2.0 hours.*The rest takes roughly`)
	b.look("submit", "")
	b.value("await fetch('logout', {method: 'POST'})")
	b.click("#submit")
	b.sees("h1", "Sign in to send")
	b.look("held", "")
}
