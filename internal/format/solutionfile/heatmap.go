package solutionfile

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/solver"
)

// A HeatMap counts how often each square holds a queen, and writes that on Close.
type HeatMap struct {
	out       io.Writer
	style     Style
	counts    [][]int64
	solutions int64
}

// NewHeatMap returns an empty heat map of an n×n board.
func NewHeatMap(out io.Writer, n int, style Style) (*HeatMap, error) {
	if style.Format == LeetCode {
		return nil, fault.Invalid("a heat map has no format %s: use text, svg, csv or jsonl", style.Format)
	}
	h := &HeatMap{out: out, style: style}
	for range n {
		h.counts = append(h.counts, make([]int64, n))
	}
	return h, nil
}

// Write counts a solution's queens.
func (h *HeatMap) Write(s solver.Solution) error {
	for row, column := range s {
		h.counts[row][column-1]++
	}
	h.solutions++
	return nil
}

// Close writes the map.
func (h *HeatMap) Close() error {
	var text string
	switch h.style.Format {
	case JSONL:
		return json.NewEncoder(h.out).Encode(h.counts)
	case SVG:
		text = h.picture()
	case CSV:
		text = csvHeader("column", len(h.counts)) + h.grid(",", func(count int64) string { return strconv.FormatInt(count, 10) })
	default:
		text = h.table()
	}
	_, err := io.WriteString(h.out, text)
	return err
}

func (h *HeatMap) grid(separator string, cell func(int64) string) string {
	var text strings.Builder
	for _, row := range h.counts {
		cells := make([]string, len(row))
		for i, count := range row {
			cells[i] = cell(count)
		}
		text.WriteString(strings.Join(cells, separator) + "\n")
	}
	return text.String()
}

func (h *HeatMap) hottest() int64 { return max(1, slices.Max(slices.Concat(h.counts...))) }

// shade runs from cream to red, and stays light enough for black digits.
func shade(count, hottest int64) (red, green, blue int64) {
	return 255 - 25*count/hottest, 250 - 180*count/hottest, 225 - 185*count/hottest
}

func (h *HeatMap) table() string {
	hottest := h.hottest()
	width := len(strconv.FormatInt(hottest, 10))
	if !h.style.Colorful {
		return h.grid(" ", func(count int64) string { return fmt.Sprintf("%*d", width, count) })
	}
	return h.grid("", func(count int64) string {
		red, green, blue := shade(count, hottest)
		return fmt.Sprintf("\x1b[38;5;16;48;2;%d;%d;%dm %*d \x1b[0m", red, green, blue, width, count)
	})
}

func (h *HeatMap) picture() string {
	n := len(h.counts)
	p := newPicture(n, n, 44, fmt.Sprintf("%s: %% of %s with a queen on each square", h.style.Title, words.Count(h.solutions, "solution")))
	return h.draw(p)
}

// Figure draws the map as SVG for a page.
func (h *HeatMap) Figure() string {
	return h.draw(newFigure(len(h.counts), "How often each square holds a queen"))
}

func (h *HeatMap) draw(p *picture) string {
	hottest := h.hottest()
	p.addCoordinates(len(h.counts))
	for row, counts := range h.counts {
		for column, count := range counts {
			red, green, blue := shade(count, hottest)
			p.add(`<g transform="translate(%d %d) scale(.02)"><title>%d,%d: %d</title><rect width="50" height="50" fill="#%02x%02x%02x" stroke="white"/>`,
				column, row, row+1, column+1, count, red, green, blue)
			p.add(`<text x="25" y="30" font-size="15" text-anchor="middle">%.1f</text></g>`, 100*float64(count)/float64(max(h.solutions, 1)))
		}
	}
	return p.finish()
}
