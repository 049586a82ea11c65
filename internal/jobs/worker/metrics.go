package worker

import (
	"fmt"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/queens/queens/internal/base/build"
	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/solver"
)

// An outcome is how the handling of a task ended.
type outcome string

const (
	unitCounted  outcome = "counted"
	unitSurplus  outcome = "surplus"
	unitFailed   outcome = "failed"
	unitReleased outcome = "released"
	unitYielded  outcome = "yielded"
	staleTask    outcome = "stale"
)

// What was lost, when a unit is taken back.
const lostLease, lostTask = "lease", "task"

// How a post of an event ended.
const postDelivered, postRefused = "delivered", "refused"

type metrics struct {
	registry                *prometheus.Registry
	tasks, recovered, posts *prometheus.CounterVec
	disagreements           prometheus.Counter
	disputes                prometheus.Gauge
	unitSeconds             prometheus.Histogram
}

func newMetrics(slots *slots, servers ...*health) *metrics {
	m := &metrics{registry: prometheus.NewRegistry()}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("queens_", m.registry))
	gauge := func(name, help string, labels prometheus.Labels, value func() int) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help, ConstLabels: labels}, func() float64 { return float64(value()) })
	}
	gauge("build_info", "The worker's build and kernel.", prometheus.Labels{"build": build.ID(), "kernel": solver.Kernel()}, func() int { return 1 })
	gauge("slots", "Units that the worker can solve at once.", nil, slots.size)
	gauge("slots_busy", "Units that the worker is solving.", nil, slots.busy)
	for _, h := range servers {
		server := prometheus.Labels{"server": h.server}
		gauge("server_up", "Whether a server answers and takes work.", server, func() int {
			if h.trouble() == nil {
				return 1
			}
			return 0
		})
		add.NewCounterFunc(prometheus.CounterOpts{Name: "server_errors_total", Help: "Calls that a server refused or did not answer.", ConstLabels: server},
			func() float64 { return float64(h.errors.Load()) })
	}
	m.tasks = add.NewCounterVec(prometheus.CounterOpts{Name: "tasks_total", Help: "Tasks handled, by outcome."}, []string{"outcome"})
	for _, o := range []outcome{unitCounted, unitSurplus, unitFailed, unitReleased, unitYielded, staleTask} {
		m.tasks.WithLabelValues(string(o))
	}
	m.recovered = add.NewCounterVec(prometheus.CounterOpts{Name: "recovered_total", Help: "Units taken back, by what was lost."}, []string{"lost"})
	m.recovered.WithLabelValues(lostLease)
	m.recovered.WithLabelValues(lostTask)
	m.posts = add.NewCounterVec(prometheus.CounterOpts{Name: "webhook_posts_total", Help: "Posts of events, by outcome."}, []string{"outcome"})
	m.posts.WithLabelValues(postDelivered)
	m.posts.WithLabelValues(postRefused)
	m.disagreements = add.NewCounter(prometheus.CounterOpts{
		Name: "disagreements_total", Help: "Disputes that were open when the worker started, and units and jobs that it has since found to disagree.",
	})
	m.disputes = add.NewGauge(prometheus.GaugeOpts{Name: "disputes", Help: "Problems of the whole installation whose results do not stand."})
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
		m.disagreements.Inc()
	}
}

// Handler serves /metrics and /healthz.
func (b *base) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(b.metrics.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(response http.ResponseWriter, _ *http.Request) {
		if err := b.trouble(); err != nil {
			http.Error(response, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(response, "ok")
	})
	return mux
}
