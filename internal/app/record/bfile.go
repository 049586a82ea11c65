package record

import (
	"fmt"
	"io"
	"strings"
)

// term returns what a result has for a b-file, and whether that is beyond doubt.
func (r Result) term(fundamental bool) (count Digits, sound bool) {
	if count = r.Count; fundamental {
		count = r.Fundamental
	}
	return count, count != "" && !r.Disputed
}

// HasTerm reports whether a b-file would have a line for the result.
func (r Result) HasTerm(fundamental bool) bool {
	_, sound := r.term(fundamental)
	return sound
}

// WriteBFile writes the totals of boards of rising size, or their fundamental counts, in
// the OEIS form. A doubtful value becomes a comment.
func WriteBFile(out io.Writer, results []Result, fundamental bool) error {
	var lines strings.Builder
	for _, r := range results {
		if count, sound := r.term(fundamental); sound {
			fmt.Fprintf(&lines, "%d %s\n", r.N, count)
		} else if count != "" {
			fmt.Fprintf(&lines, "# %d %s is disputed\n", r.N, count)
		}
	}
	_, err := io.WriteString(out, lines.String())
	return err
}

// BFileGaps returns the sizes that such a file lacks, from some first up to its last.
func BFileGaps(results []Result, fundamental bool, first int) (gaps []int) {
	last := first - 1
	for _, r := range results {
		if r.HasTerm(fundamental) {
			for n := last + 1; n < r.N; n++ {
				gaps = append(gaps, n)
			}
			last = r.N
		}
	}
	return gaps
}
