package schedule

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/queens/queens/internal/base/fault"
)

func TestTicksAcrossClockChanges(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ what, cron, zone, from, ticks string }{
		{"a skipped time is made up for", "30 2 * * *", "America/New_York", "2027-03-13T12:00:00Z", "14T07:00 15T06:30"},
		{"several skipped times make one tick", "0,30 2,3 * * *", "America/New_York", "2027-03-13T12:00:00Z", "14T07:00 14T07:30 15T06:00"},
		{"a repeated time fires once", "30 1 * * *", "America/New_York", "2027-11-06T12:00:00Z", "07T05:30 08T06:30"},
		{"also when added between the two", "30 1 * * *", "America/New_York", "2027-11-07T06:10:00Z", "08T06:30"},
		{"hourly goes on through a repeated hour", "15 * * * *", "America/New_York", "2027-11-07T04:30:00Z", "07T05:15 07T06:15 07T07:15"},
		{"hourly goes on through a skipped hour", "15 * * * *", "Europe/Berlin", "2027-03-28T00:00:00Z", "28T00:15 28T01:15 28T02:15"},
		{"a skipped midnight", "@daily", "America/Havana", "2027-03-13T12:00:00Z", "14T05:00 15T04:00"},
		{"a change of half an hour", "15 2 * * *", "Australia/Lord_Howe", "2027-10-02T00:00:00Z", "02T15:30 03T15:15"},
		{"day 7 is Sunday", "0 0 * * 6-7", "UTC", "2027-03-01T00:00:00Z", "06T00:00 07T00:00 13T00:00"},
		{"@every ignores the clocks", "@every 24h", "Europe/Berlin", "2027-03-27T12:00:00Z", "28T12:00 29T12:00"},
	} {
		s, err := Parse(c.cron, c.zone)
		from, badTime := time.Parse(time.RFC3339, c.from)
		if err != nil || badTime != nil {
			t.Fatal(err, badTime)
		}
		tick, want := from, strings.Fields(c.ticks)
		for i := range want {
			tick = s.Next(tick)
			if tick.UTC().Format("02T15:04") != want[i] {
				t.Errorf("%s: tick %d is %v, want %s", c.what, i, tick.UTC(), want[i])
			}
		}
		if last, missed := s.Due(s.Next(from), tick.Add(time.Minute)); !last.Equal(tick) || missed != int64(len(want)-1) {
			t.Errorf("%s: due %v after %d missed", c.what, last, missed)
		}
	}
}

func TestDaysOfTheMonthAndWeekdays(t *testing.T) {
	t.Parallel()
	// March 2027 starts on a Monday. These are the ticks of its first ten days.
	for fields, want := range map[string]string{
		"* * 7": "7", "* * 07": "7", "* * 7-7": "7", "* * 7/2": "7", "* * 7-7/3": "7", "* * 2,7": "2 7 9", "* * 7-2": "1 2 7 8 9", "* * 7-sun": "7",
		"* * 1-7/2": "1 3 5 7 8 10", "* * 2-7/2": "2 4 6 9", "* * 0-7/7": "7", "* * 1-7/9223372036854775807": "1 8",
		"* * 0-7": "1 2 3 4 5 6 7 8 9 10", "* * FRI-7/2": "5 7", "* * fri-sun": "5 6 7", "* * sun-sun": "7",
		"* * */2": "2 4 6 7 9", "* * 1/2": "1 3 5 8 10",
		"3 * 5": "3 5", "3 * *": "3", "3 * */1": "3", "? * 5": "5", "*/2 * 2": "1 2 3 5 7 9", "3 * */2": "2 3 4 6 7 9",
		"3 * 1-7": "1 2 3 4 5 6 7 8 9 10",
	} {
		s, err := Parse("0 12 "+fields, "UTC")
		if err != nil {
			t.Fatal(err)
		}
		var days []string
		start := time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC)
		for tick := s.Next(start); tick.Before(start.AddDate(0, 0, 10)); tick = s.Next(tick) {
			days = append(days, tick.Format("2"))
		}
		if got := strings.Join(days, " "); got != want {
			t.Errorf("%s: got the days %s, want %s", fields, got, want)
		}
	}
}

func TestBadSchedulesAreRefused(t *testing.T) {
	t.Parallel()
	for _, bad := range [][2]string{
		{"", "UTC"}, {"* * * *", "UTC"}, {"61 * * * *", "UTC"}, {"0 0 31 4 *", "UTC"}, {"TZ=UTC", "UTC"}, {"CRON_TZ=UTC @daily", "UTC"},
		{"@every 0s", "UTC"}, {"@every -1h", "UTC"}, {"@every 1500ms", "UTC"}, {"@every day", "UTC"}, {"@daily", "Local"}, {"@daily", "Berlin"},
		{"0 0 * * 8", "UTC"}, {"0 0 * * 8-7", "UTC"}, {"0 0 * * 1-7/0", "UTC"}, {"0 0 * * 1-7/", "UTC"}, {"0 0 * * 7-", "UTC"}, {"0 0 * * -7", "UTC"},
	} {
		if _, err := Parse(bad[0], bad[1]); !errors.Is(err, fault.ErrInvalid) {
			t.Errorf("%q: got %v", bad, err)
		}
	}
}
