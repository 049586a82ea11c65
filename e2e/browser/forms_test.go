//go:build browser

package browser

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/queens/queens/internal/testenv"
)

func (s site) count(t *testing.T, table string) int {
	return testenv.Value[int](t, s.databaseURL, "SELECT count(*) FROM "+table)
}

func TestAFormIsKeptAndActsOnce(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newTab(t)
	net := behindProxy(t, s)
	b.open(net.root + "?token=" + s.token)
	b.open(net.root + "submit?sizes=9&force=on&queens=9,10")
	b.click("#submit")
	b.sees("label:has(#queens[aria-invalid]:focus)", "off the board")
	b.do(chromedp.SetValue(chromedp.CSS("#queens"), "1,1"))

	net.cut.Store(true)
	b.click("#submit")
	b.sees("#unsent", "did not answer")
	net.cut.Store(false)
	net.losesReplies.Store(true)
	b.click("#submit")
	testenv.Eventually(t, "the job is stored", func() bool { return s.count(t, "jobs") == 1 })
	b.gets("document.forms[0].ariaBusy", "null")
	net.losesReplies.Store(false)
	b.click("#submit")
	b.sees("#result", "^28$")
	if jobs := s.count(t, "jobs"); jobs != 1 {
		t.Errorf("one form has made %d jobs", jobs)
	}

	// The sign-in ends in another tab while a form is being filled in.
	b.open(net.root + "sweeps")
	b.enter("#name", "हिंदी")
	b.do(chromedp.SetValue(chromedp.CSS("#sizes"), "5"))
	other := b.another()
	other.open(net.root)
	other.click("footer button")
	b.sees("#offline", "sign-in has ended")
	b.click("#add")
	b.gets("document.forms[0].elements.name.value + document.forms[0].elements.token.type", "हिंदीpassword")
	b.enter("[name=token]", "wrong"+kb.Enter)
	b.sees("[role=alert]", "not this server's")
	b.enter("[name=token]", s.token+kb.Enter)
	b.sees("#summary h1", "हिंदी")

	net.slowly(func() { b.click("#run"); b.click("#run") })
	b.sees("#history", "agreed")
	b.gets("document.getElementById('refusal') + ' ' + document.querySelectorAll('#history tbody tr').length", "null 1")
	b.click("summary")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.gets("document.querySelector('details').open + document.activeElement.tagName", "falseSUMMARY")
	b.click("summary")
	net.slowly(func() { b.click("#remove"); b.click("#remove") })
	b.sees("#sweeps", "no sweeps")
}

func TestAnActionOnAStateThatHasChangedDoesNothing(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), newTab(t)
	s.run(t, "submit 40 --block 1,1 --timeout 10ms")
	b.open(s.link)
	b.open(s.root + "jobs/1")
	b.sees("#summary", "failed")
	b.do(chromedp.SetValue(chromedp.CSS("#timeout"), "10"))
	b.click("#resume")
	b.sees("label:has(#timeout[aria-invalid])", `"10" is not a length of time`)
	b.enter("#timeout", kb.End+"m")

	// The field has the focus, so these controls stay as they are while the rest of the page follows.
	other := b.another()
	other.open(s.root + "jobs/1")
	other.click("#resume")
	b.sees("#summary .badge", "running")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.sees("#refusal", "Nothing was done, since the job had changed")
	if limit := testenv.Value[float64](t, s.databaseURL, "SELECT cpu_limit FROM jobs"); limit > 700 {
		t.Errorf("the limit is %v seconds", limit)
	}
	s.run(t, "pause 1")
	other.sees("#controls", "Resume")

	other.open(s.root + "submit?sizes=40&blocked=1,1&priority=high&timeout=1h")
	other.click("#submit")
	other.click("#agree")
	other.sees("#summary", "paused until someone resumes it; it was submitted by ada; this submission raised its priority to high, and raised its limit of CPU time to 60.0 min")

	// Midnight of the job's day is after it in one zone, and before it in another.
	testenv.Exec(t, s.databaseURL, "UPDATE jobs SET created_at = '2020-03-01 02:00Z'")
	_, err := chromedp.Call(b.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "America/New_York"})
	testenv.Must(t, err)
	b.open(s.root + "jobs?state=paused&state=failed&since=2020-03-01")
	b.sees("#found", "n=40")
	b.click(".filters button")
	b.sees("#found", "No job matches")
	b.gets("new URLSearchParams(location.search).getAll('state')", "paused,failed")
}
