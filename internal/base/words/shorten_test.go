package words

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestAHugeArgumentLeavesTheCauseAndTheAdvice(t *testing.T) {
	t.Parallel()
	word, list := strings.Repeat("é\x1b", 60_000), strings.Repeat("12345 ", 10_000)
	for _, message := range []string{
		fmt.Sprintf("%q is the cause: the advice", word),
		fmt.Sprintf("bad schedule %q: the cause: %s; the advice", list, word),
		fmt.Sprintf("the cause is in the jobs %s: the advice", list),
	} {
		got := Shorten(Safe(message))
		if utf8.RuneCountInString(got) > longestMessage || !utf8.ValidString(got) ||
			!strings.Contains(got, "the cause") || !strings.Contains(got, "left out") || !strings.HasSuffix(got, "the advice") {
			t.Errorf("got %d bytes: %.3000s", len(got), got)
		}
	}
}

func TestAnOrdinaryLongMessageStaysWhole(t *testing.T) {
	t.Parallel()
	message := strings.Repeat("/folder", 40) + " is not computed yet: run queens submit 64" + strings.Repeat(" --queen 10,10", 64)
	if got := Shorten(message); got != message {
		t.Errorf("got %s", got)
	}
}
