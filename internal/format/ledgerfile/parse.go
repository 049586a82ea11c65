package ledgerfile

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/queens/queens/solver"
)

const (
	// mostDigits is more than the number of ways to place 64 queens has.
	mostDigits = 100
	// longestName limits a host, a build and a kernel.
	longestName = 255
)

// parse reads what checking and importing a line need. Job, Worker,
// ImportedFrom, RecomputedBy and RecheckMethod mean something only where the line was exported.
func (c *cells) parse() (Line, error) {
	for i := range c {
		c[i] = strings.TrimSpace(c[i])
	}
	l := Line{
		Definition: c[definitionColumn], Open: c[openColumn], Part: ParsePart(c[partColumn], " of "),
		Goal: solver.Goal(c[goalColumn]), Method: solver.Method(c[methodColumn]),
	}
	var flaws [9]error
	l.N, flaws[0] = parseNumber[int](c, nColumn)
	l.PlanVersion, flaws[1] = parseNumber[int](c, planVersionColumn)
	l.Unit, flaws[2] = parseNumber[int64](c, unitColumn)
	l.Value, flaws[3] = c.digits(valueColumn)
	l.Host, flaws[4] = c.name(hostColumn)
	l.Build, flaws[5] = c.name(buildColumn)
	l.Kernel, flaws[6] = c.name(kernelColumn)
	l.CPUSeconds, flaws[7] = c.seconds(cpuSecondsColumn)
	l.FinishedAt, flaws[8] = c.moment(finishedAtColumn)
	return l, cmp.Or(flaws[:]...)
}

var (
	withExponent = regexp.MustCompile(`^\d+([.,]\d+)?[eE]\+?\d+$`)
	// Up to 15 digits survive floating point. With three zeros, the mark might part thousands.
	exactFloat = regexp.MustCompile(`^(\d{1,15})[.,]00?$`)
)

func (c *cells) digits(at column) (Digits, error) {
	text := c[at]
	if text == "" || strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' }) {
		exact := exactFloat.FindStringSubmatch(text)
		switch {
		case exact != nil:
			text = exact[1]
		case withExponent.MatchString(text):
			return "", fmt.Errorf("the %v %s was rounded, as spreadsheets do to long numbers: use the original file, or have the spreadsheet read that column as text", at, text)
		default:
			return "", fmt.Errorf("the %v %q is not a whole number in plain digits", at, text)
		}
	}
	if len(text) > mostDigits {
		return "", fmt.Errorf("the %v has more than %d digits", at, mostDigits)
	}
	return Digits(cmp.Or(strings.TrimLeft(text, "0"), "0")), nil
}

func parseNumber[N int | int64](c *cells, at column) (N, error) {
	digits, err := c.digits(at)
	if err != nil {
		return 0, err
	}
	n, err := strconv.ParseInt(string(digits), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("the %v %s is out of range", at, digits)
	}
	return N(n), nil
}

// name takes off the quote that keeps a spreadsheet from running a text.
func (c *cells) name(at column) (string, error) {
	text := c[at]
	if len(text) > longestName || !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return "", fmt.Errorf("the %v is not a text of at most %d bytes in UTF-8", at, longestName)
	}
	if rest, quoted := strings.CutPrefix(text, "'"); quoted && strings.IndexAny(rest, "=+-@") == 0 {
		return rest, nil
	}
	return text, nil
}

func (c *cells) seconds(at column) (float64, error) {
	const century = 100 * 365 * 24 * 60 * 60
	seconds, err := strconv.ParseFloat(strings.Replace(c[at], ",", ".", 1), 32)
	if err != nil || !(seconds >= 0 && seconds < century) {
		return 0, fmt.Errorf("the %v %q is not a number of seconds", at, c[at])
	}
	return seconds, nil
}

// moment also takes the form that tables are written in, with a space, and in UTC unless it says otherwise.
func (c *cells) moment(at column) (time.Time, error) {
	for _, layout := range []string{time.RFC3339, time.DateTime + "Z07:00", time.DateTime, "2006-01-02T15:04:05", "2006-01-02T15:04:05Z0700"} {
		if t, err := time.Parse(layout, c[at]); err == nil && t.Year() >= 2000 {
			return t.UTC().Truncate(time.Microsecond), nil
		}
	}
	return time.Time{}, fmt.Errorf("the %v %q is not a time such as 2026-12-25T13:12:31Z: have a spreadsheet read that column as text", at, c[at])
}

// ParsePart reads two numbers with some text between. It gives the whole plan for what it cannot read, since a line's part is only a hint.
func ParsePart(text, between string) Part {
	indexText, ofText, _ := strings.Cut(text, between)
	index, badIndex := strconv.ParseInt(indexText, 10, 64)
	of, badOf := strconv.ParseInt(ofText, 10, 64)
	if badIndex != nil || badOf != nil || index < 1 || index > of {
		return Part{}
	}
	return Part{index, of}
}
