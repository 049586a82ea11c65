//go:build browser

package browser

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/queens/queens/internal/testenv"
)

func TestMain(m *testing.M) {
	defer testenv.RemoveBuilds()
	m.Run()
}

// A site is a server in local mode.
type site struct {
	queens      testenv.Binary
	link, root  string
	token       string
	databaseURL string
}

func newSite(t *testing.T, args ...string) site {
	s := site{queens: testenv.Build(t).Local(t).With("QUEENS_CONCURRENCY=1", "QUEENS_USER=ada")}
	s.serve(t, args...)
	s.databaseURL = regexp.MustCompile(`postgres://\S+`).FindString(s.queens.Run(t, "status"))
	return s
}

func (s *site) serve(t *testing.T, args ...string) {
	_, s.link, _ = s.queens.Serve(t, args...)
	s.root, s.token, _ = strings.Cut(s.link, "?token=")
}

func (s site) run(t *testing.T, command string) { s.queens.Run(t, strings.Fields(command)...) }

// storeCount stands in for a job that would take weeks.
func (s site) storeCount(t *testing.T, n int, count string) {
	job := strings.TrimSpace(s.queens.Run(t, "submit", fmt.Sprint(n)))
	s.run(t, "pause "+job)
	testenv.Exec(t, s.databaseURL, "UPDATE jobs SET state = 'done', units_done = units, finished_at = now(), result = "+count+" WHERE id = "+job)
}

// A tab fails its test on any error in the console, such as a breach of the content security policy.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func newTab(t *testing.T) tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.WindowSize(1280, 900),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if program := os.Getenv("QUEENS_BROWSER"); program != "" {
		options = append(options, chromedp.ExecPath(program))
	}
	// The limit only keeps a broken test from hanging.
	ctx, giveUp := context.WithTimeout(context.WithoutCancel(t.Context()), 5*time.Minute)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(func() { closeBrowser(); giveUp() })
	return tab{t, ctx}.another()
}

// another opens a tab of the same browser.
func (b tab) another() tab {
	t, listened := b.t, make(chan struct{})
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b.ctx = ctx
	t.Cleanup(closeTab)
	b.do()
	messages := chromedp.Console(ctx)
	go func() {
		defer close(listened)
		for message, err := range messages {
			if err != nil {
				return
			}
			if !strings.Contains(message.Text, "Failed to load resource") && (message.Type == "error" || message.Type == "exception") {
				t.Errorf("the console says: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() { closeTab(); <-listened })
	return b
}

// front shows the tab, since a hidden one does not refresh.
func (b tab) front() {
	_, _ = chromedp.Call(b.ctx, page.BringToFront, cdp.Empty{}) // It fails only before the tab's first step.
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.front()
	testenv.Must(b.t, chromedp.Do(b.ctx, steps...))
}

func (b tab) open(url string) { b.t.Helper(); b.do(chromedp.Navigate(url)) }

func (b tab) click(selector string) { b.t.Helper(); b.do(chromedp.Click(chromedp.CSS(selector))) }

func (b tab) enter(selector, text string) {
	b.t.Helper()
	b.do(chromedp.SendKeys(chromedp.CSS(selector), text))
}

// value returns what a script gives as text. While a page loads, that is the error.
func (b tab) value(script string) string {
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("(async () => String("+script+"))()", chromedp.EvalAwaitPromise))
	if err != nil {
		return err.Error()
	}
	return text
}

// sees waits until the first element that a selector finds has a text.
func (b tab) sees(selector, pattern string) {
	b.t.Helper()
	b.awaits(fmt.Sprintf("document.querySelector(%q).innerText", selector), pattern)
}

// gets waits until a script gives a text.
func (b tab) gets(script, text string) {
	b.t.Helper()
	b.awaits(script, "^"+regexp.QuoteMeta(text)+"$")
}

func (b tab) awaits(script, pattern string) {
	b.t.Helper()
	b.front()
	want, got := regexp.MustCompile(pattern), ""
	defer func() {
		if !want.MatchString(got) {
			b.t.Logf("it gives %q", got)
		}
	}()
	testenv.Eventually(b.t, script+" gives "+pattern, func() bool {
		got = b.value("document.readyState == 'complete' && (" + script + ")")
		return want.MatchString(got)
	})
}
