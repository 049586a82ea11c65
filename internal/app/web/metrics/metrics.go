// Package metrics gives Prometheus the state of the whole installation, as the database has it.
package metrics

import (
	"context"
	"log/slog"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"golang.org/x/sync/singleflight"

	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/store"
)

// Handler answers readers. Those who ask at once share one census.
func Handler(from *service.Service, log *slog.Logger) http.Handler {
	var censuses singleflight.Group
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx := r.Context()
		if err := access.Require(ctx, access.Reader); err != nil {
			problem.Of(ctx, log, err).ServeHTTP(w, r)
			return
		}
		census, err, _ := censuses.Do("", func() (any, error) { return from.Census(context.WithoutCancel(ctx)) })
		if err != nil {
			problem.Of(ctx, log, err).ServeHTTP(w, r)
			return
		}
		promhttp.HandlerFor(gauges(census.(store.Census)), promhttp.HandlerOpts{}).ServeHTTP(w, r)
	})
}

func gauges(c store.Census) *prometheus.Registry {
	registry := prometheus.NewRegistry()
	gauge := func(name, help string, labels ...string) *prometheus.GaugeVec {
		return promauto.With(registry).NewGaugeVec(prometheus.GaugeOpts{Namespace: "queens", Name: name, Help: help}, labels)
	}
	jobs := gauge("jobs", "Jobs, by state.", "state")
	for _, state := range request.States {
		jobs.WithLabelValues(string(state)).Set(float64(c.Jobs[state]))
	}
	gauge("disputes", "Problems of the whole installation whose results do not stand.").WithLabelValues().Set(float64(c.Disputes))
	gauge("workers", "Live workers.").WithLabelValues().Set(float64(c.Workers))
	gauge("units_waiting", "Units and checks of running jobs that wait for a worker.").WithLabelValues().Set(c.UnitsWaiting)
	gauge("oldest_waiting_job_seconds", "The longest that a running job has been without a worker.").WithLabelValues().Set(c.LongestWait)
	runs := gauge("sweep_last_good_run_timestamp_seconds", "The tick of a sweep's last run that agreed, or 0.", "sweep")
	for sweep, tick := range c.LastGoodRuns {
		runs.WithLabelValues(sweep).Set(tick)
	}
	return registry
}
