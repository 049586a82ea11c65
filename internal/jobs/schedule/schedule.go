// Package schedule computes the ticks of a cron expression in a time zone.
package schedule

import (
	"strings"
	"time"
	_ "time/tzdata" // a minimal container has no zones of its own

	"github.com/robfig/cron/v3"

	"github.com/queens/queens/internal/base/fault"
)

// A Schedule is a series of ticks.
type Schedule struct {
	every time.Duration      // of an @every schedule, or else
	spec  *cron.SpecSchedule // the fields to match
	zone  *time.Location
}

// Parse reads five cron fields, a descriptor such as @daily, or @every and a duration.
func Parse(expression, zone string) (Schedule, error) {
	location, err := time.LoadLocation(zone)
	if err != nil || zone == "Local" || zone == "" {
		return Schedule{}, fault.In("zone", fault.Invalid("unknown time zone %q: use a name such as UTC or Europe/Berlin", zone))
	}
	if strings.Contains(expression, "TZ=") {
		return Schedule{}, fault.Invalid("bad schedule %q: give the time zone separately", expression)
	}
	if text, ok := strings.CutPrefix(expression, "@every "); ok {
		every, err := time.ParseDuration(text)
		if err != nil {
			return Schedule{}, fault.Invalid("bad schedule %q: @every takes the units h, m and s, so write a day as @every 24h, or @daily", expression)
		}
		if every < time.Second || every%time.Second != 0 {
			return Schedule{}, fault.Invalid("bad schedule %q: @every takes whole seconds, at least one, as in @every 90m", expression)
		}
		return Schedule{every: every}, nil
	}
	parsed, err := cron.ParseStandard(sundayAsZero(expression))
	spec, ok := parsed.(*cron.SpecSchedule)
	if !ok {
		return Schedule{}, fault.Invalid("bad schedule %q: %w; write it like \"0 3 * * *\", @daily or \"@every 6h\"", expression, err)
	}
	s := Schedule{spec: spec, zone: location}
	if s.Next(time.Now()).IsZero() {
		return Schedule{}, fault.Invalid("bad schedule %q: that day never comes", expression)
	}
	return s, nil
}

// Next returns the first tick after a time.
//
// As in cron, a schedule for every hour follows elapsed time. One for certain
// hours follows the wall clock: it fires once in an hour that repeats, and is
// made up for after an hour that is skipped.
func (s Schedule) Next(after time.Time) time.Time {
	const allHours = 1<<24 - 1
	switch {
	case s.spec == nil:
		return after.Truncate(time.Second).Add(s.every)
	case s.spec.Hour&allHours == allHours:
		return s.spec.Next(after.In(s.zone))
	}
	for wall := s.wallClock(after); ; {
		wall = s.spec.Next(wall)
		if wall.IsZero() {
			return wall
		}
		if tick := s.firstReaching(wall); tick.After(after) {
			return tick
		}
	}
}

// Due returns the last tick up to now, given one that is due, and how many it follows.
func (s Schedule) Due(tick, now time.Time) (last time.Time, missed int64) {
	if s.spec == nil {
		late := now.Sub(tick)
		return tick.Add(late.Truncate(s.every)), int64(late / s.every)
	}
	for next := s.Next(tick); !next.IsZero() && !next.After(now); next = s.Next(next) {
		tick = next
		missed++
	}
	return tick, missed
}

// wallClock returns what the zone's clocks show at an instant, as a time in UTC.
func (s Schedule) wallClock(instant time.Time) time.Time {
	_, offset := instant.In(s.zone).Zone()
	return instant.UTC().Add(time.Duration(offset) * time.Second)
}

// firstReaching returns the first instant at which the clocks show a time or a later one.
func (s Schedule) firstReaching(wall time.Time) time.Time {
	instant := wall.Add(-24 * time.Hour).In(s.zone)
	for behind := wall.Sub(s.wallClock(instant)); behind > 0; behind = wall.Sub(s.wallClock(instant)) {
		_, change := instant.ZoneBounds()
		instant = instant.Add(behind)
		if !change.IsZero() && change.Before(instant) {
			instant = change
		}
	}
	return instant
}
