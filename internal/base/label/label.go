// Package label has the rules for the names that people find their jobs by.
package label

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/queens/queens/internal/base/fault"
)

const mostLabels, longestLabel, longestSubmitter = 16, 64, 100

// Check says what is wrong with the labels of one submission or search.
func Check(labels []string) error {
	if len(labels) > mostLabels {
		return fault.In("labels", fault.Invalid("a submission has at most %d labels, not %d", mostLabels, len(labels)))
	}
	for _, label := range labels {
		if label == "" || !isName(label, longestLabel) {
			return fault.In("labels", fault.Invalid("bad label %q: use 1 to %d printable characters, with no space at either end", label, longestLabel))
		}
	}
	return nil
}

// CheckSubmitter says what is wrong with a submitter's name, which may be empty.
func CheckSubmitter(name string) error {
	if !isName(name, longestSubmitter) {
		return fault.In("submitter", fault.Invalid("bad submitter %q: use up to %d printable characters, with no space at either end", name, longestSubmitter))
	}
	return nil
}

func isName(text string, longest int) bool {
	return utf8.ValidString(text) && utf8.RuneCountInString(text) <= longest && text == strings.TrimSpace(text) && !strings.ContainsFunc(text, unicode.IsControl)
}
