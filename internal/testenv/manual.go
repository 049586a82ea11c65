package testenv

import (
	"os"
	"strings"
	"testing"
)

// Example returns the first block of code in a page of the manual that has some text, so that a test runs what readers copy.
func Example(t testing.TB, page, text string) string {
	t.Helper()
	whole, err := os.ReadFile(page)
	Must(t, err)
	for i, part := range strings.Split(string(whole), "```") {
		if _, code, _ := strings.Cut(part, "\n"); i%2 == 1 && strings.Contains(code, text) {
			return code
		}
	}
	t.Fatalf("%s has no example with %q", page, text)
	return ""
}
