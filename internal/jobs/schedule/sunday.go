package schedule

import (
	"slices"
	"strconv"
	"strings"
)

const lateSunday = 7

// sundayAsZero rewrites the day 7, which crontabs allow and the parser does not.
func sundayAsZero(expression string) string {
	fields := strings.Fields(expression)
	if len(fields) != 5 {
		return expression
	}
	terms := strings.Split(fields[4], ",")
	for i, term := range terms {
		terms[i] = withoutLateSunday(term)
	}
	return strings.Join(append(fields[:4], strings.Join(terms, ",")), " ")
}

// withoutLateSunday turns a term that ends on day 7, such as 1-7/2 or fri-sun,
// into a list of its days. A range that only starts on day 7 starts on day 0.
// Every other term is left for the parser to judge.
func withoutLateSunday(term string) string {
	if rest, ok := strings.CutPrefix(term, "7-"); ok && !strings.HasPrefix(rest, "7") {
		return "0-" + rest
	}
	span, stepText, hasStep := strings.Cut(term, "/")
	firstText, lastText, isRange := strings.Cut(span, "-")
	if !isRange {
		lastText = firstText
	}
	first, last := weekday(firstText), weekday(lastText)
	if strings.EqualFold(lastText, "sun") && first > 0 {
		last = lateSunday
	}
	if !hasStep {
		stepText = "1"
	}
	step, err := strconv.Atoi(stepText)
	if err != nil || step < 1 || first < 0 || first > last || last != lateSunday {
		return term
	}
	var days []string
	for day := first; day <= last; day += min(step, lateSunday+1) {
		days = append(days, strconv.Itoa(day%lateSunday))
	}
	return strings.Join(days, ",")
}

// weekday reads a day's number or name. It is negative for anything else.
func weekday(text string) int {
	if day, err := strconv.Atoi(text); err == nil {
		return day
	}
	return slices.Index([]string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}, strings.ToLower(text))
}
