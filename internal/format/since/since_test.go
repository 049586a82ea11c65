package since

import (
	"errors"
	"testing"
	"time"

	"github.com/queens/queens/internal/base/fault"
)

func TestAgesAndDatesAreReadInTheCallersZone(t *testing.T) {
	t.Parallel()
	now := time.Date(2026, 3, 10, 1, 30, 0, 0, time.FixedZone("", 2*60*60))
	for text, want := range map[string]string{
		"90m": "2026-03-09 22:00:00", " 7d": "2026-03-02 23:30:00", "2w": "2026-02-23 23:30:00",
		"today": "2026-03-09 22:00:00", "yesterday": "2026-03-08 22:00:00",
		"2026-01-02": "2026-01-01 22:00:00", "2026-01-02 14:00": "2026-01-02 12:00:00", "2026-01-02T14:00:00Z": "2026-01-02 14:00:00",
	} {
		if got, err := Parse(text, now); err != nil || got.UTC().Format(time.DateTime) != want {
			t.Errorf("%q gave %v, %v", text, got.UTC(), err)
		}
	}
	for _, text := range []string{"", "7", "-3h", "01/02/2026", "2026-13-01", "99999d"} {
		if _, err := Parse(text, now); !errors.Is(err, fault.ErrInvalid) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}
