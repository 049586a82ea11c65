package solutionfile

import (
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
)

// CheckHeatMaps says why so many heat maps cannot be written in a format.
func CheckHeatMaps(format Format, maps int) error {
	switch {
	case !slices.Contains([]Format{Text, Board, SVG, CSV, JSONL}, format):
		return fault.Invalid("a heat map has no format %s: use text, svg, csv or jsonl", format)
	case maps > 1 && (format == SVG || format == CSV):
		return fault.Invalid("the format %s holds one heat map, not %d: use text or jsonl, or ask for one at a time", format, maps)
	}
	return nil
}

// WriteHeatMap writes one, in a format that has been checked.
func WriteHeatMap(out io.Writer, h solver.HeatMap, style Style) error {
	var text string
	switch n := len(h.Counts); style.Format {
	case JSONL:
		return json.NewEncoder(out).Encode(h.Counts)
	case SVG:
		solutions := h.Total.String() + " solutions"
		if solutions == "1 solutions" {
			solutions = "1 solution"
		}
		text = drawHeat(h, newPicture(n, n, 44, fmt.Sprintf("%s: %% of %s with a queen on each square", style.Title, solutions)))
	case CSV:
		text = csvHeader("column", n) + heatGrid(h, ",", (*big.Int).String)
	default:
		text = heatTable(h, style.Colorful)
	}
	_, err := io.WriteString(out, text)
	return err
}

// HeatFigure draws a heat map as SVG for a page.
func HeatFigure(h solver.HeatMap) string {
	return drawHeat(h, newFigure(len(h.Counts), "How often each square holds a queen"))
}

func heatGrid(h solver.HeatMap, separator string, cell func(*big.Int) string) string {
	var text strings.Builder
	for _, row := range h.Counts {
		cells := make([]string, len(row))
		for i, count := range row {
			cells[i] = cell(count)
		}
		text.WriteString(strings.Join(cells, separator) + "\n")
	}
	return text.String()
}

func hottestOf(h solver.HeatMap) *big.Int {
	return slices.MaxFunc(slices.Concat(h.Counts...), (*big.Int).Cmp)
}

// share is so many parts, times a count's share of a whole. Of nothing it is 0.
func share(parts int64, count, whole *big.Int) float64 {
	if whole.Sign() == 0 {
		return 0
	}
	share, _ := new(big.Rat).SetFrac(new(big.Int).Mul(count, big.NewInt(parts)), whole).Float64()
	return share
}

// shade runs from cream to red, and stays light enough for black digits.
func shade(count, hottest *big.Int) (red, green, blue int) {
	return 255 - int(share(25, count, hottest)), 250 - int(share(180, count, hottest)), 225 - int(share(185, count, hottest))
}

func heatTable(h solver.HeatMap, colorful bool) string {
	hottest := hottestOf(h)
	width := len(hottest.String())
	if !colorful {
		return heatGrid(h, " ", func(count *big.Int) string { return fmt.Sprintf("%*d", width, count) })
	}
	return heatGrid(h, "", func(count *big.Int) string {
		red, green, blue := shade(count, hottest)
		return fmt.Sprintf("\x1b[38;5;16;48;2;%d;%d;%dm %*d \x1b[0m", red, green, blue, width, count)
	})
}

func drawHeat(h solver.HeatMap, p *picture) string {
	hottest := hottestOf(h)
	p.addCoordinates(len(h.Counts))
	for row, counts := range h.Counts {
		for column, count := range counts {
			red, green, blue := shade(count, hottest)
			p.add(`<g transform="translate(%d %d) scale(.02)"><title>%d,%d: %d</title><rect width="50" height="50" fill="#%02x%02x%02x" stroke="white"/>`,
				column, row, row+1, column+1, count, red, green, blue)
			p.add(`<text x="25" y="30" font-size="15" text-anchor="middle">%.1f</text></g>`, share(100, count, h.Total))
		}
	}
	return p.finish()
}
