package report

import (
	"fmt"
	"io"
	"math"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/solver"
)

// A Prediction is what a plan will cost on some cores.
type Prediction struct {
	Spec solver.Spec
	solver.Estimate
	Cores  int
	Memory int64 // bytes for each thread
}

// Write writes the prediction as text or JSON.
func (p Prediction) Write(out io.Writer, format Format) error {
	threads := min(int64(p.Cores), p.Units)
	wall := max(p.CPUSeconds/float64(threads), p.LongestUnit.Seconds())
	spread, standardError := "from one unit; sample longer with --time", (*float64)(nil)
	if !math.IsInf(p.StandardError, 0) {
		spread, standardError = "standard error "+terminal.Seconds(p.StandardError), &p.StandardError
	}
	if format == JSON {
		return WriteJSON(out, struct {
			N             int           `json:"n"`
			Method        solver.Method `json:"method"`
			Kernel        string        `json:"kernel"`
			Units         string        `json:"units"`
			Sampled       int64         `json:"units_sampled"`
			CPUSeconds    float64       `json:"cpu_seconds"`
			StandardError *float64      `json:"cpu_seconds_standard_error"`
			LongestUnit   float64       `json:"longest_unit_seconds"`
			Cores         int           `json:"cores"`
			WallSeconds   float64       `json:"wall_seconds"`
			Memory        int64         `json:"memory_bytes_per_thread"`
		}{
			p.Spec.Problem.Size(), p.Spec.Method, solver.Kernel(), number(p.Units), p.Sampled,
			p.CPUSeconds, standardError, p.LongestUnit.Seconds(), p.Cores, wall, p.Memory,
		})
	}
	_, err := fmt.Fprintf(out, "Sampled:    %d of %s of %v, by %s on the %s kernel\nCPU time:   %s (%s)\nWall time:  %s on %s\nMemory:     %d MiB a thread, %d MiB in all\n",
		p.Sampled, terminal.Count(p.Units, "unit"), p.Spec.Problem, p.Spec.Method, solver.Kernel(),
		terminal.Seconds(p.CPUSeconds), spread, terminal.Seconds(wall), terminal.Count(p.Cores, "core"), p.Memory>>20, p.Memory>>20*threads)
	return err
}
