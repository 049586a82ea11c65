package jobs

import (
	"fmt"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/queens/queens/internal/base/build"
	"github.com/queens/queens/jobs/internal/state"
	"github.com/queens/queens/solver"
)

// An outcome is how the handling of a task ended.
type outcome string

const (
	unitCounted  outcome = "counted"
	unitSurplus  outcome = "surplus"
	unitFailed   outcome = "failed"
	unitReleased outcome = "released"
	staleTask    outcome = "stale"
)

type metrics struct {
	registry         *prometheus.Registry
	tasks, recovered *prometheus.CounterVec
	disputes         prometheus.Counter
	unitSeconds      prometheus.Histogram
}

func newMetrics(w *Worker) *metrics {
	m := &metrics{registry: prometheus.NewRegistry()}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("queens_", m.registry))
	gauge := func(name, help string, labels prometheus.Labels, value func() int) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help, ConstLabels: labels}, func() float64 { return float64(value()) })
	}
	gauge("build_info", "The worker's build and kernel.", prometheus.Labels{"build": build.ID(), "kernel": solver.Kernel()}, func() int { return 1 })
	gauge("slots", "Units that the worker can solve at once.", nil, w.slots.size)
	gauge("slots_busy", "Units that the worker has in hand.", nil, w.slots.busy)
	for _, l := range w.links() {
		gauge("server_up", "Whether a server answers.", prometheus.Labels{"server": l.server}, func() int {
			if l.up() {
				return 1
			}
			return 0
		})
	}
	m.tasks = add.NewCounterVec(prometheus.CounterOpts{Name: "tasks_total", Help: "Tasks handled, by outcome."}, []string{"outcome"})
	for _, o := range []outcome{unitCounted, unitSurplus, unitFailed, unitReleased, staleTask} {
		m.tasks.WithLabelValues(string(o))
	}
	m.recovered = add.NewCounterVec(prometheus.CounterOpts{Name: "recovered_total", Help: "Units taken back, by what was lost."}, []string{"lost"})
	m.disputes = add.NewCounter(prometheus.CounterOpts{Name: "disagreements_total", Help: "Units and jobs whose result disagreed with another."})
	m.unitSeconds = add.NewHistogram(prometheus.HistogramOpts{
		Name: "unit_cpu_seconds", Help: "CPU time of finished units.", Buckets: prometheus.ExponentialBuckets(0.001, 4, 10),
	})
	return m
}

func (m *metrics) count(o outcome) { m.tasks.WithLabelValues(string(o)).Inc() }

func (m *metrics) finished(receipt state.Receipt, result state.Result) {
	m.unitSeconds.Observe(result.CPU.Seconds())
	if receipt.Counted {
		m.count(unitCounted)
	} else {
		m.count(unitSurplus)
	}
	if receipt.Conflict {
		m.disputes.Inc()
	}
}

func (w *Worker) links() []*link { return []*link{&w.postgres, &w.redis} }

// Handler serves /metrics for Prometheus, and /healthz, which fails while
// Postgres or Redis is out of reach.
func (w *Worker) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(w.metrics.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(response http.ResponseWriter, _ *http.Request) {
		for _, l := range w.links() {
			if !l.up() {
				http.Error(response, l.server+" is out of reach", http.StatusServiceUnavailable)
				return
			}
		}
		fmt.Fprintln(response, "ok")
	})
	return mux
}
