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
	_, s.link, _ = s.queens.Serve(t, args...)
	s.root, s.token, _ = strings.Cut(s.link, "?token=")
	s.databaseURL = regexp.MustCompile(`postgres://\S+`).FindString(s.queens.Run(t, "status"))
	return s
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
	ctx, closeTab := chromedp.NewContext(ctx)
	b, listened := tab{t, ctx}, make(chan struct{})
	t.Cleanup(func() { closeTab(); closeBrowser(); giveUp() })
	b.do()
	messages := chromedp.Console(ctx)
	go func() {
		defer close(listened)
		for message, err := range messages {
			if err != nil {
				return
			}
			if !strings.Contains(message.Text, "responded with a status of 4") && (message.Type == "error" || message.Type == "exception") {
				t.Errorf("the console says: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() { closeTab(); <-listened })
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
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
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+script+")"))
	if err != nil {
		return err.Error()
	}
	return text
}

// sees waits until the first element that a selector finds has a text.
func (b tab) sees(selector, pattern string) {
	b.t.Helper()
	want, got := regexp.MustCompile(pattern), ""
	defer func() {
		if !want.MatchString(got) {
			b.t.Logf("%s has %q", selector, got)
		}
	}()
	testenv.Eventually(b.t, selector+" has "+pattern, func() bool {
		got = b.value(fmt.Sprintf("document.readyState == 'complete' && document.querySelector(%q).innerText", selector))
		return want.MatchString(got)
	})
}
