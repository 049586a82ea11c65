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

// look opens a page wide and narrow, light and dark. It must fit the screen, and each of its controls must have a name.
func (b tab) look(name, url string) {
	b.t.Helper()
	if url != "" {
		b.open(url)
	}
	const unnamed = `[...document.querySelectorAll("a, button, input:not([type=hidden]), select, textarea")]
		.filter(e => !(e.labels?.length || e.ariaLabel || e.textContent.trim())).map(e => e.outerHTML)`
	if found := b.value(unnamed); found != "" {
		b.t.Errorf("%s has controls with no name: %s", name, found)
	}
	for shape, width := range map[string]int64{"wide": 1200, "narrow": 375} {
		b.do(chromedp.EmulateViewport(width, 700))
		if over := b.value("document.documentElement.scrollWidth - document.documentElement.clientWidth"); over != "0" {
			b.t.Errorf("%s is %s pixels too wide for a %s screen", name, over, shape)
		}
		for _, scheme := range []string{"light", "dark"} {
			if *screenshots == "" {
				break
			}
			media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
			_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, media)
			testenv.Must(b.t, err)
			picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
			testenv.Must(b.t, err)
			testenv.Must(b.t, os.WriteFile(filepath.Join(*screenshots, fmt.Sprintf("%s-%s-%s.png", name, shape, scheme)), picture, 0o644))
		}
	}
}

func TestEveryPageFitsAPhoneAndNamesItsControls(t *testing.T) {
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
	for name, path := range map[string]string{
		"overview": "", "jobs": "jobs?size=8..12", "jobs-refused": "jobs?since=lately", "job-running": "jobs/49", "job-done": "jobs/19", "job-solved": "jobs/32",
		"job-disputed": "jobs/11", "job-failed": "jobs/45", "results": "results", "sweeps": "sweeps", "sweep": "sweeps/nightly", "error": "jobs/999",
		"board": "board?n=8&queen=4,2&block=1,1&block=8,7", "board-heat": "board?n=8&view=heat", "board-classes": "board?n=7&view=classes",
		"board-large": "board?n=24&queen=3,3&queen=5,5", "board-costly": "board?n=26&view=heat",
	} {
		b.look(name, s.root+path)
	}
	b.open(s.root + "submit?sizes=26")
	b.click("#submit")
	b.sees("#cost", "roughly")
	b.look("submit", "")
}
