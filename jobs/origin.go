package jobs

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/queens/queens/internal/base/fault"
)

const mostLabels, longestLabel, longestSubmitter = 16, 64, 100

// An Origin says whose jobs these are, and how to find them again. Nothing checks that the submitter is who they say.
type Origin struct {
	Submitter string
	// Labels go on the new jobs, and on those that are reused.
	Labels []string
}

// Check says what is wrong with an origin.
func (o Origin) Check() error {
	if len(o.Labels) > mostLabels {
		return fault.Invalid("a submission has at most %d labels, not %d", mostLabels, len(o.Labels))
	}
	for _, label := range o.Labels {
		if label == "" || !isName(label, longestLabel) {
			return fault.Invalid("bad label %q: use 1 to %d printable characters, with no space at either end", label, longestLabel)
		}
	}
	if !isName(o.Submitter, longestSubmitter) {
		return fault.Invalid("bad submitter %q: use up to %d printable characters, with no space at either end", o.Submitter, longestSubmitter)
	}
	return nil
}

func isName(text string, longest int) bool {
	return utf8.ValidString(text) && utf8.RuneCountInString(text) <= longest && text == strings.TrimSpace(text) && !strings.ContainsFunc(text, unicode.IsControl)
}
