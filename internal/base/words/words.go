// Package words writes numbers and users' text for people to read.
package words

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// Safe escapes whatever in a text could move the cursor, recolour or reorder a line.
func Safe(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return safe.String()
}

// Cell keeps a spreadsheet from taking a text for a formula, and a terminal for a command.
func Cell(text string) string {
	text = Safe(text)
	if strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 {
		return "'" + text
	}
	return text
}

// Seconds writes a duration to about two digits. It takes seconds because the
// largest jobs outlast a time.Duration.
func Seconds(s float64) string {
	const minute, hour, day, year = 60, 3600, 86400, 365.25 * 86400
	switch {
	case s < 0.9995:
		return fmt.Sprintf("%.0fms", 1000*s)
	case s < 100:
		return fmt.Sprintf("%.1fs", s)
	case s < 100*minute:
		return fmt.Sprintf("%.1f min", s/minute)
	case s < 2*day:
		return fmt.Sprintf("%.1f hours", s/hour)
	case s < 2*year:
		return fmt.Sprintf("%.1f days", s/day)
	case s < 1e6*year:
		return fmt.Sprintf("%.1f years", s/year)
	default:
		return fmt.Sprintf("%.1e years", s/year)
	}
}

// Count writes a number and its noun, in the plural unless it is one.
func Count[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Share writes a part of a whole in percent. It shows 0% only for none, and 100% only for all.
func Share(part, whole int64) string {
	if part > 0 && 1000*float64(part) < float64(whole) {
		return "<0.1%"
	}
	return fmt.Sprintf("%.1f%%", math.Floor(1000*float64(part)/float64(whole))/10)
}
