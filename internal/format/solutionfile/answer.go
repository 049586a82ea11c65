package solutionfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/queens/queens/internal/format/textfile"
)

// An Answer is what someone has replied to one problem. It has placements, or denies, or is malformed.
type Answer struct {
	*File
	Denies bool // it says that there is no solution
}

var (
	denial = regexp.MustCompile(`^(is |text )?((there|it|this|(the|this) (puzzle|problem|board)) (is|are|s|has|exists) )?` +
		`(no (valid |possible )?(solutions?|completions?)( exists?| is possible)?( for (this|the) \w+)?|impossible|unsat(isfiable)?|unsolvable|infeasible|not (possible|solvable))$`)
	// These deny only as a whole answer, since a sentence may be a reply to something else.
	shortDenial = regexp.MustCompile(`^[\s:*$]*(is )?(no|none|null|false|there (is|are) none|\[\s*\])[\s.!*$]*$`)
	thought     = regexp.MustCompile(`(?s)<think>.*?</think>`)
)

// ReadAnswer reads a value in JSON. All that an array or an object holds counts. Of a text, only its answer does.
func ReadAnswer(value []byte, n int, c Convention) Answer {
	readPart := func(part string) *File { return read(textfile.LinesOf(part), n, c, 0) }
	f, part, flaw := answerIn(valueText(value), value[0] == '"', readPart)
	if f.settle(c.Base); len(f.lines) == 0 && denies(part) {
		return Answer{readPart(""), true}
	} else if len(f.lines)+f.Malformed == 0 {
		f.reject(1, "%s", cmp.Or(flaw, "it neither has a whole placement nor says only that there is none"))
	}
	return Answer{File: f}
}

func denies(part string) bool {
	return denial.MatchString(phrase(part)) || shortDenial.MatchString(part)
}

// answerIn applies the rules of docs/batches.md. It returns the placements that count, and the part that may deny instead.
func answerIn(text string, isProse bool, read func(string) *File) (f *File, part, flaw string) {
	if !isProse {
		return read(text), text, ""
	}
	text = strings.ToLower(text)
	if before, _, found := strings.Cut(text, "</think>"); found && !strings.Contains(before, "<think>") {
		text = "<think>" + text // The prompt has opened it.
	}
	text = thought.ReplaceAllString(text, "\n</think>")
	// The order of pairs may be named before the part that counts.
	order := strings.Join(pairOrder.FindAllString(text, -1), " ") + "\n"
	if part, found, closes := enclosedPart(text); found && !closes || strings.Contains(text, "<think>") {
		return read(""), "", `it is cut off: a <think>, <answer> or \boxed{ never closes`
	} else if found {
		f = read(order + part)
		f.keep(func(i int) bool { return !f.kinds[i].partial })
		return f, part, ""
	}
	if marker, part := afterLast(text, "</think>", "final answer", "answer:", "answer**:"); marker != "" {
		f = read(order + part)
		if sentence := part[:strings.IndexAny(part+".", ".!")]; denial.MatchString(phrase(sentence)) && len(f.lines) > 0 {
			return read(""), "", "it says that there is no solution, and then has a placement"
		} else if found := f.placements(); len(found) > 0 && (!f.kinds[found[0]].isBare() || len(read(text).placements()) == 1) {
			return f.only(found[0]), "", ""
		} else if denies(part) || f.Malformed > 0 { // No earlier try stands in for a record in doubt after the marker.
			return f.only(-1), part, ""
		}
	}
	f = read(order + text)
	placements := f.placements()
	if len(placements) == 0 {
		return f.only(-1), text, ""
	} else if rest, found := afterLastDenial(text); found && len(read(rest).placements()) == 0 {
		return read(""), "", "it has a placement, and then says that there is none"
	}
	return f.only(placements[len(placements)-1]), "", ""
}

// afterLast returns the marker that stands last in a text, and what follows it.
func afterLast(text string, markers ...string) (last, rest string) {
	for _, marker := range markers {
		if at := strings.LastIndex(text, marker); at >= 0 {
			last, text = marker, text[at+len(marker):]
		}
	}
	return last, text
}

// afterLastDenial returns what follows the last sentence that is a denial.
func afterLastDenial(text string) (rest string, found bool) {
	for end, start := len(text), 0; end > 0; end = start - 1 {
		if start = strings.LastIndexAny(text[:end], ".!?:\n") + 1; denial.MatchString(phrase(text[start:end])) {
			return text[end:], true
		}
	}
	return "", false
}

// enclosedPart returns what the last <answer> or \boxed{ encloses.
func enclosedPart(text string) (part string, found, closes bool) {
	marker, part := afterLast(text, "<answer>", `\boxed{`)
	end, open := strings.Index(part, "</answer>"), 1
	if marker == `\boxed{` {
		end = strings.IndexFunc(part, func(c rune) bool { open += nestings[min(c, 255)]; return open == 0 })
	}
	return part[:max(end, 0)], marker != "", end >= 0
}

func (k kind) isBare() bool { return k.loose && k.notation == asList }

// placements returns the solutions that may be the answer of a text: those that stand apart, or else the only run of
// numbers in a sentence, or else those that are more likely something else, such as the sums of a check.
func (f *File) placements() []int {
	var apart, bare, unlikely []int
	for i, k := range f.kinds {
		columns := f.load(i, nil)
		onlyCountsUp := k.notation == asList && !k.loose && countsUp(columns, f.n)
		switch off := slices.DeleteFunc(columns, func(column int32) bool { return column >= 1 && int(column) <= f.n }); {
		case k.partial:
		case len(off) > 1 && (k.notation == asList || k.loose), onlyCountsUp:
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
