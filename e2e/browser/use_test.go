//go:build browser

package browser

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/queens/queens/internal/testenv"
)

const q27 = "234907967154122528"

func TestJobsAreSubmittedWatchedAndControlledBehindAProxy(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	root, b := behindProxy(t, s).root, newTab(t)
	b.open(root + "submit?sizes=27")
	b.enter("[name=token]", s.token+kb.Enter)
	b.sees("h1", "Submit a job")
	if cookies := b.value("document.cookie"); cookies != "" {
		t.Errorf("a script can read %q", cookies)
	}

	b.click("#submit")
	b.sees("#cost", `roughly [\d.]+ days of CPU time`)
	if stored := testenv.Value[int](t, s.databaseURL, "SELECT count(*) FROM jobs"); stored != 0 {
		t.Errorf("%d jobs were stored before the cost was agreed to", stored)
	}
	b.open(root + "submit?sizes=40&blocked=1,1&priority=high")
	b.click("#submit")
	b.click("#agree")
	b.sees("#summary", "running")

	// This job waits behind the endless one, so its page is open before it starts.
	b.open(root + "submit")
	b.enter("[name=sizes]", "14")
	b.enter("[name=labels]", "<img src=x onerror=alert(1)>")
	b.click("#submit")
	b.sees("#summary", `(?s)<img src=x onerror=alert\(1\)>.*Slots held by job 1`)
	b.value("window.neverReloaded = true")
	s.run(t, "pause 1")
	b.sees("#result", "^365596$")
	b.sees("#activity", "worker 1")
	if b.value("window.neverReloaded") != "true" {
		t.Error("the page was reloaded")
	}

	b.open(root + "jobs/1")
	for _, step := range [][2]string{{"#resume", "running"}, {"#pause", "paused"}, {"#resume", "running"}, {"#cancel", "cancelled"}} {
		b.click(step[0])
		b.sees("#summary .badge", step[1])
	}
	b.click("#controls details:last-of-type summary")
	b.click("#delete")
	b.sees("#found tbody", `^2\s+n=14`)

	testenv.Exec(t, s.databaseURL, "UPDATE jobs SET result = result + 8 WHERE id = 2")
	b.open(root)
	b.click("#disputes a")
	b.click("#repair")
	b.sees("#summary", `(?s)365596\s+matches`)

	s.storeCount(t, 27, q27)
	b.click("nav a[href=results]")
	b.sees("#plain", q27+`\s+matches`)
	b.click("footer button")
	b.sees("h1", "Sign in")
}

func TestNaucksProblemIsSolvedByClicking(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newTab(t)
	b.open(s.link)
	b.click("nav a[href=board]")
	b.sees("#total", "92 solutions")
	b.click("#next")
	b.sees(".gallery", "#13 3 1 7 5 8 2 4 6")
	b.click("#tab-classes")
	b.sees("#answer", `(?s)12 classes.*3 5 2 8 1 7 4 6\s+class of 4`)
	b.click("#tab-heat")
	b.sees(".heat", "percentage")
	b.click("#tab-solutions")
	b.sees(".gallery", "#1 1 5 8")

	b.click("#square-4-2")
	b.sees("#total", "8 completions")
	b.click("#square-5-4")
	b.sees("#total", "2 completions")
	b.sees(".gallery", `(?s)#1 \d \d \d 2 4 .*#2 \d \d \d 2 4 `)
	if free := b.value("document.querySelectorAll('.squares button:not(.attacked, .queen)').length"); free != "22" {
		t.Errorf("%s squares are drawn as free", free)
	}

	// The focus has stayed on the last square.
	b.do(chromedp.KeyEvent(kb.ArrowUp + kb.Enter))
	b.sees("#total", "(?s)0 completions.*4,2 and 4,4 attack each other")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.sees("#total", "2 completions")
	b.click("#tool-block")
	b.click("#square-" + "1-" + b.value("document.querySelector('figcaption').innerText.split(' ')[1]"))
	b.sees("#total", "1 completion$")
	b.do(chromedp.Reload())
	b.sees("#total", "1 completion$")

	b.open(s.root + "board?n=26&queen=1,2")
	b.click("#total a")
	b.sees("h1", "Submit a job")
	if filled := b.value("document.forms[0].sizes.value + ' ' + document.forms[0].queens.value"); filled != "26 1,2" {
		t.Errorf("the form has %q", filled)
	}
	if stored := testenv.Value[int](t, s.databaseURL, "SELECT count(*) FROM problems"); stored != 0 {
		t.Errorf("the board stored %d problems", stored)
	}
}

func TestTheManualsNotebookRecipeRuns(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.storeCount(t, 27, q27)
	manual, err := os.ReadFile("../../docs/recipes.md")
	testenv.Must(t, err)
	recipe := regexp.MustCompile("(?s)```python\n(.*?)```").FindSubmatch(manual)
	// Python's switches keep out all but its standard library.
	python := exec.CommandContext(t.Context(), "python3", "-I", "-S", "-c", string(recipe[1]))
	python.Env = append(os.Environ(), "QUEENS_URL="+strings.TrimSuffix(s.root, "/"), "QUEENS_TOKEN="+s.token, "no_proxy=*")
	output, err := python.CombinedOutput()
	if want := "14200 [1, 3, 5, 8, 10, 12, 6, 11, 2, 7, 9, 4]\n{12: 14200, 27: " + q27 + "}\n"; err != nil || string(output) != want {
		t.Errorf("%v: %s", err, output)
	}
}
