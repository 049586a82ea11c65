//go:build browser

package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/queens/queens/internal/testenv"
)

const queensDrawn = "[...document.querySelectorAll('.squares .queen')].map(square => square.value).join(' ')"

func TestTheAddressIsTheBoardsOnlyState(t *testing.T) {
	t.Parallel()
	s, b := newSite(t, "--public"), newTab(t)
	net := behindProxy(t, s)
	b.open(net.root + "board?n=28")
	net.slowly(func() {
		for _, square := range []string{"#square-1-2", "#square-2-9", "#square-3-5", "#square-2-9", "#square-4-1", "#tab-heat"} {
			b.click(square)
		}
		b.gets("document.querySelector('#total a').search", "?goal=count&n=28&queen=1,2&queen=3,5&queen=4,1")
	})
	b.sees("[aria-current]#tab-heat", "Heat map")
	b.gets(queensDrawn, "1,2 3,5 4,1")

	b.do(chromedp.Focus(chromedp.CSS(".skip")), chromedp.KeyEvent(kb.Enter))
	b.gets("document.activeElement.id + location.hash", "main")
	b.value("history.go(-2)")
	b.gets(queensDrawn, "1,2 3,5")

	net.cut.Store(true)
	b.click("#square-5-3")
	b.sees("#offline", "The server does not answer")
	net.cut.Store(false)
	b.gets(queensDrawn+" + document.getElementById('offline').hidden", "1,2 3,5 5,3true")

	b.click("#sign-in")
	b.enter("[name=token]", s.token+kb.Enter)
	b.gets(queensDrawn, "1,2 3,5 5,3")
	b.click("#clear")
	b.gets(queensDrawn+" + document.activeElement.id", "setup")
}

func TestTheBoardFollowsWhatIsStored(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newTab(t)
	b.open(s.link)
	b.open(s.root + "board?n=15&view=heat")
	b.sees("#total", "2279184 solutions")
	s.run(t, "submit 15 --solutions --wait")
	b.sees("#total", "Stored by job 1")
	b.sees(".heat", "percentage")
	b.click("#tab-solutions")
	b.sees("#pages", "of 189932")
	b.do(chromedp.SetValue(chromedp.CSS("#page"), "189931"))
	b.click("#jump")
	b.sees(".gallery", "#2279161 ")
	b.value("scrollTo(0, 99999)")
	b.click("#next")
	b.sees(".gallery", "#2279184 15 ")
	b.gets("document.activeElement.id + (Math.abs(document.getElementById('answer').getBoundingClientRect().top) < 2)", "answertrue")
	b.do(chromedp.SetValue(chromedp.CSS("#sample"), "3"))
	b.gets("await fetch('api/v1/solutions?' + new URLSearchParams(new FormData(document.getElementById('download')))).then(r => r.text()).then(csv => csv.split('\\n').length)", "5")

	// This board has solutions, but none comes up soon in the order of the rows.
	b.open(s.root + "board?n=30&block=1,1&block=1,2")
	b.sees("#answer", "too large to count at once")
	b.gets("document.getElementById('answer').innerText.includes('Store them all')", "false")
	s.run(t, "submit 30 --block 1,1 --block 1,2 --first --wait")
	s.run(t, "submit 30 --block 1,1 --block 1,2")
	b.sees("#answer", `(?s)Job 3 is (queued|running): count.*once its job is done`)
	b.sees("#answer figure", "A job has found|#1 ")
	s.run(t, "cancel 3")

	s.storeCount(t, 27, q27)
	b.open(s.root + "board?n=27&view=heat")
	b.sees("#total", q27)
	results := b.another()
	results.open(s.root + "results")
	results.sees("#plain", q27+`\s+matches`)
	testenv.Exec(t, s.databaseURL, "UPDATE jobs SET result = result + 8 WHERE id = 4")
	results.sees("#plain", "disputed")
	b.sees("#answer", `(?s)is disputed.*Job 4.*No count can be given`)

	s.run(t, "down")
	b.sees("#answer", "cannot be read. Postgres does not answer")
	results.sees("#offline", "^Postgres does not answer")
	results.open(s.root + "jobs")
	results.sees("h1", "Not available")
	b.open(s.root + "submit?sizes=6")
	b.click("#submit")
	b.sees("#result", "^4$")
	results.sees("#found", "n=6")
}

func TestAHeatMapThatTakesTooLongIsOfferedAsJobsAndThenShown(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newTab(t)
	b.open(s.link)
	b.open(s.root + "board?n=26&view=heat")
	b.click("#heat-missing a")
	b.gets("document.querySelector('[name=goal]:checked').value", "heatmap")
	b.click("#submit")
	b.sees("#cost", "takes roughly .* days of CPU time")

	b.do(chromedp.SetValue(chromedp.CSS("[name=sizes]"), "7"))
	b.click("#submit")
	b.sees("main", "n=7, queen 4,4")
	b.open(s.root + "board?n=7&view=heat")
	b.sees("#total", "Stored by job 1")
	b.sees(".heat", "percentage")
	b.gets("document.querySelectorAll('.heat g > title')[24].textContent", "4,4: 8")
}
