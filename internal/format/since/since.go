// Package since reads the moments that people search from, such as 7d or 2026-12-01.
package since

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/queens/queens/internal/base/fault"
)

var daysOrWeeks = regexp.MustCompile(`^(\d{1,4})([dw])$`)

// Parse returns a moment that is given by its age, or as a date. A date that names no zone is in that of now.
func Parse(text string, now time.Time) (time.Time, error) {
	text = strings.TrimSpace(text)
	midnight := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, now.Location())
	switch age := daysOrWeeks.FindStringSubmatch(text); {
	case text == "today":
		return midnight, nil
	case text == "yesterday":
		return midnight.AddDate(0, 0, -1), nil
	case age != nil:
		days, _ := strconv.Atoi(age[1]) // It is a few digits.
		if age[2] == "w" {
			days *= 7
		}
		return now.AddDate(0, 0, -days), nil
	}
	if age, err := time.ParseDuration(text); err == nil && age >= 0 {
		return now.Add(-age), nil
	}
	for _, layout := range []string{time.RFC3339, time.DateOnly, time.DateTime, "2006-01-02 15:04", "2006-01-02T15:04", "2006-01-02T15:04:05"} {
		if moment, err := time.ParseInLocation(layout, text, now.Location()); err == nil && !moment.IsZero() { // A filter takes that one for none.
			return moment, nil
		}
	}
	return time.Time{}, fault.Invalid("%q is not a time: write an age such as 90m, 12h, 7d or 2w, a date such as 2026-12-01 14:00, today or yesterday", text)
}
