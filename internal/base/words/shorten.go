package words

import (
	"fmt"
	"regexp"
)

// The limits, in characters, leave room for deep paths, URLs and quoted log lines.
const longestTerm, longestMessage = 400, 2000

// A term is a quoted text or a word, which is how a message repeats an argument.
var term = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\S+`)

// Shorten keeps a message readable whatever it repeats. Long terms are cut first,
// so that a cause that stands between two of them survives.
func Shorten(message string) string {
	message = term.ReplaceAllStringFunc(message, func(text string) string { return cutMiddle(text, longestTerm) })
	return cutMiddle(message, longestMessage)
}

// cutMiddle keeps the two ends of a text that is over the limit, and marks the gap.
func cutMiddle(text string, limit int) string {
	characters, kept := []rune(text), limit/4
	if len(characters) <= limit {
		return text
	}
	return fmt.Sprintf("%s[… %d characters left out …]%s",
		string(characters[:kept]), len(characters)-2*kept, string(characters[len(characters)-kept:]))
}
