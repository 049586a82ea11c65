package gate

import (
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/app/web/problem"
)

func refused(err error) bool {
	p, ok := errors.AsType[*problem.Problem](err)
	return ok && p.Status == http.StatusTooManyRequests
}

// The clock of these tests is not the real one.
func TestReadersGetAQuarterOfACoreForSolvingAndWritersAll(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
		request.Header.Set("Authorization", "Bearer token")
		writer := access.NewGuard(access.Keys{Tokens: []string{"token"}}, nil, nil).Identify(request).Context()
		g, solved := New(slog.New(slog.DiscardHandler)), time.Duration(0)
		solve := func() error { time.Sleep(SolveTime); solved += SolveTime; return nil }
		for start := time.Now(); time.Since(start) < 1000*time.Second; {
			if err := g.Solve(t.Context(), solve); refused(err) {
				time.Sleep(100 * time.Millisecond)
			}
		}
		if solved < 250*time.Second || solved > 262*time.Second {
			t.Errorf("readers solved for %v of 1000 s", solved)
		}
		for range 100 {
			if err := g.Solve(writer, solve); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestAStreamWaitsUntilReadersHaveEarnedItsTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, start := New(slog.New(slog.DiscardHandler)), time.Now()
		for range 2 {
			g.readers.streaming.ReserveN(start, savedUp)
		}
		if err := g.Stream(t.Context(), func(step func() error) error { return step() }); err != nil || time.Since(start) < 20*time.Second {
			t.Errorf("ten seconds of debt took %v to pay: %v", time.Since(start), err)
		}
	})
}

func TestAStreamBeyondTheLimitIsRefused(t *testing.T) {
	t.Parallel()
	g, open := New(slog.New(slog.DiscardHandler)), 0
	var nest func(func() error) error
	nest = func(func() error) error { open++; return g.Stream(t.Context(), nest) }
	if err := g.Stream(t.Context(), nest); !refused(err) || open != OpenStreams {
		t.Errorf("%d were open: %v", open, err)
	}
}
