package solutionfile

import (
	"regexp"
	"slices"
	"strings"
)

// An Answer is what someone has replied to one problem. It has placements, or denies, or is malformed.
type Answer struct {
	*File
	Denies bool // it says that there is no solution
}

var (
	denial = regexp.MustCompile(`^(text )?((there|it|this|(the|this) (puzzle|problem|board)) (is|are|s|has|exists) )?` +
		`(no (valid |possible )?(solutions?|completions?)( exists?| is possible)?|impossible|unsat(isfiable)?|unsolvable|infeasible|not (possible|solvable))$`)
	// These deny only as a whole answer, since a sentence may be a reply to something else.
	shortDenial = regexp.MustCompile(`^[\s:*$]*(no|none|null|false|there (is|are) none|\[\s*\])[\s.!*$]*$`)
	thought     = regexp.MustCompile(`(?s)<think>.*?</think>`)
	pairOrder   = regexp.MustCompile(`\((row, ?col\w*|col\w*, ?row)\)`)
	marker      = regexp.MustCompile(`(?s)^.*(</think>|final answer(\W+is\b)?|answer[* ]*:)`)
)

// ReadAnswer reads a value in JSON. All that an array or an object holds counts. Of a text, only its answer does.
func ReadAnswer(value []byte, n int, c Convention) (a Answer) {
	read := func(text string) *File { return readText(text, n, c, 0) }
	if text := valueText(value); value[0] == '"' {
		a = answerIn(strings.ToLower(text), read)
	} else if a.File = read(text); len(a.lines) == 0 {
		a.Denies = shortDenial.MatchString(text)
	}
	if a.settle(c.Base); a.Denies {
		a.File = read("")
	} else if len(a.lines)+a.Malformed == 0 {
		a.reject(1, "it neither has a whole placement nor says only that there is none")
	}
	return a
}

// answerIn applies the rules of docs/batches.md to a text in lower case.
func answerIn(text string, read func(string) *File) Answer {
	denies := func(part string) bool { return denial.MatchString(phrase(part)) || shortDenial.MatchString(part) }
	malformed := func(reason string) Answer { f := read(""); f.reject(1, "%s", reason); return Answer{File: f} }
	if end := strings.Index(text, "</think>"); end >= 0 && !strings.Contains(text[:end], "<think>") {
		text = "<think>" + text // The prompt has opened it.
	}
	text = thought.ReplaceAllString(text, "\n</think>")
	// The order of pairs may be named before the part that counts.
	order := strings.Join(pairOrder.FindAllString(text, -1), " ") + "\n"
	if part, found, closes := enclosedPart(text); found && !closes || strings.Contains(text, "<think>") {
		return malformed(`it is cut off: a <think>, <answer> or \boxed{ never closes`)
	} else if found {
		f := read(order + part)
		f.keep(func(i int) bool { return !f.kinds[i].partial })
		return Answer{f, denies(part)}
	}
	whole := read(text)
	placements := whole.placements()
	if part, isMarked := markedPart(text); isMarked {
		f := read(order + part)
		if found := f.placements(); len(found) > 0 && (!f.kinds[found[0]].isBare() || len(placements) == 1) {
			return Answer{File: f.only(found[0])}
		} else if isDenial := denies(part); isDenial || f.Malformed > 0 {
			// No earlier try stands in for a record in doubt after the marker.
			return Answer{f.only(-1), isDenial}
		}
	}
	if len(placements) == 0 {
		return Answer{whole.only(-1), denies(text)}
	}
	if rest, found := afterLastDenial(text); found && len(read(rest).placements()) == 0 {
		return malformed("it has a placement, and then says that there is none")
	}
	return Answer{File: whole.only(placements[len(placements)-1])}
}

// markedPart returns what follows the last marker. Most texts have none, and are spared the slow pattern.
func markedPart(text string) (part string, found bool) {
	if strings.Contains(text, "answer") || strings.Contains(text, "</think>") {
		if at := marker.FindStringIndex(text); at != nil {
			return text[at[1]:], true
		}
	}
	return "", false
}

// afterLastDenial returns what follows the last sentence that is a denial.
func afterLastDenial(text string) (rest string, found bool) {
	for end := len(text); end > 0; {
		start := strings.LastIndexAny(text[:end], ".!?:\n") + 1
		if denial.MatchString(phrase(text[start:end])) {
			return text[end:], true
		}
		end = start - 1
	}
	return "", false
}

// enclosedPart returns what the last <answer> or \boxed{ encloses.
func enclosedPart(text string) (part string, found, closes bool) {
	tag, box := strings.LastIndex(text, "<answer>"), strings.LastIndex(text, `\boxed{`)
	if tag > box {
		part, _, closes = strings.Cut(text[tag+len("<answer>"):], "</answer>")
	} else if box >= 0 {
		part = text[box+len(`\boxed{`):]
		end, open := braceEnd(part, 1)
		part, closes = part[:max(0, end-1)], open == 0
	}
	return part, tag != box, closes
}

func (k kind) isBare() bool { return k.loose && k.notation == asList }

// placements returns the solutions that may be the answer of a text: those that stand apart, or else the only run of
// numbers in a sentence, or else those that are more likely something else, such as the sums of a check.
func (f *File) placements() []int {
	var apart, bare, unlikely []int
	for i, k := range f.kinds {
		switch off := slices.DeleteFunc(f.load(i, nil), func(column int32) bool { return column >= 1 && int(column) <= f.n }); {
		case k.partial:
		case len(off) > 1 && (k.notation == asList || k.loose):
			unlikely = append(unlikely, i)
		case k.isBare():
			bare = append(bare, i)
		default:
			apart = append(apart, i)
		}
	}
	if apart != nil || len(bare) > 1 {
		return apart
	} else if bare != nil {
		return bare
	}
	return unlikely
}

// only keeps one solution, and then no doubts, or for −1 none.
func (f *File) only(kept int) *File {
	if f.keep(func(i int) bool { return i == kept }); kept >= 0 {
		f.Malformed, f.malformed = 0, nil
	}
	return f
}
