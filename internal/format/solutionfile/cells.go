package solutionfile

import (
	"cmp"
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/queens/queens/internal/format/fen"
)

// A cell is a word of a line.
type cell struct {
	text  string
	kind  cellKind
	value int32 // of a whole number
}

type cellKind uint8

const (
	word        cellKind = iota
	wholeNumber          // from 0 up, also as 2.0 or 2.000e+00
	otherNumber
	marks       // squares of a drawing
	chessSquare // such as b4
)

var (
	chessName = regexp.MustCompile(`^Q?[a-zA-Z]\d{1,7}\.?$`)
	hyphened  = regexp.MustCompile(`^\d+(-\d+){3,}$`)
	tag       = regexp.MustCompile(`^</?[a-zA-Z][^<>]{0,200}>`)
	fenFields = regexp.MustCompile(`^ [wb] \S+ \S+( \d+ \d+)?`)
)

var (
	truthValues   = map[string]string{"true": "1", "false": "0", "True": "1", "False": "0"}
	missingValues = []string{"None", "null", "nil", "NA", "?"}
)

func newCell(text string) cell {
	if text = cmp.Or(truthValues[text], text); strings.Trim(text, allMarks) == "" {
		return cell{text: text, kind: marks}
	}
	bare := strings.Trim(strings.TrimSuffix(strings.TrimSuffix(text, "*."), "$."), "*$") // as Markdown and TeX put around it
	if value, err := strconv.ParseFloat(bare, 64); err == nil && value >= 0 && value == math.Trunc(value) && !math.IsInf(value, 0) {
		return cell{bare, wholeNumber, int32(min(value, math.MaxInt32-1))}
	} else if err == nil || slices.Contains(missingValues, bare) {
		return cell{text: text, kind: otherNumber}
	}
	if len(bare) <= 10 && chessName.MatchString(bare) {
		return cell{text: bare, kind: chessSquare}
	}
	return cell{text: text}
}

// A group is a bracket that is open.
type group struct {
	line     int
	name     string // that stands right before it, as in queen(1,2)
	hasWords bool
}

// A scanState is the run of cells that is being read. Brackets, labels and the ends of lines part one run from the next.
type scanState struct {
	run      []cell
	line     int // on which it starts
	groups   []group
	commas   int  // since the last cell
	gap      bool // the run has an empty cell
	keyed    bool // it has numbers as keys, as in {0: 1, 1: 3}
	labelled bool // the run before, on this line, was one number
	wordy    bool // this line has words
	whole    string
	bare     string // the line, less the separators at its ends
	hasAtoms bool   // this line has one such as queen(1,2)
	unclosed string // the kinds of quote that do not close on this line
}

func (r *reader) scanLine(text string) {
	s := &r.scan
	text = r.respell(text)
	s.whole, s.bare, s.unclosed, s.wordy, s.labelled, s.commas = text, strings.Trim(text, ",; \t\""), "", false, false, 0
	s.hasAtoms = strings.Contains(text, "(") && pairAtom.MatchString(text)
	r.scanText(text)
	// Only a list goes on in the next line: a bracket in prose may never close.
	for len(s.groups) > 0 && s.groups[len(s.groups)-1].hasWords {
		r.endRun(false)
		s.groups = s.groups[:len(s.groups)-1]
	}
	overlong := len(s.run) > r.n && s.line < r.line && !mayBeDrawn(s.run[len(s.run)-r.n:])
	if len(s.groups) == 0 || overlong {
		r.endRun(false)
		s.groups = s.groups[:0]
		r.endLineOfSquares()
	} else {
		r.used, r.drawing.lastLine = true, r.line
	}
}

const (
	spacing = " \t|│`"
	signs   = spacing + ",;:=![](){}<>“”\"'"
)

func (r *reader) scanText(text string) {
	s := &r.scan
	for name := ""; text != ""; {
		c, size := utf8.DecodeRuneInString(text)
		before := name
		name = ""
		switch {
		case strings.ContainsRune(spacing, c):
		case c == ',' || c == ';':
			s.commas++
		case c == '{' && startsObject(text):
			r.endRun(false)
			r.object = object{line: r.line}
			size = len(text) - len(r.readObject(text))
		case c == '[' || c == '(' || c == '{':
			r.openGroup(before)
		case c == ']' || c == ')' || c == '}':
			r.closeGroup()
			if strings.HasPrefix(text[size:], ".") {
				size++
			}
		case c == ':' && len(s.groups) > 0 && len(s.run)%2 == 1 && s.run[len(s.run)-1].kind == wholeNumber && (s.keyed || len(s.run) == 1):
			s.keyed = true
		case c == '"' || c == '\'':
			size = r.scanQuoted(text)
		case strings.ContainsRune(signs, c):
			r.endRun(false)
			if found := tag.FindString(text); found != "" {
				r.endDrawing()
				size = len(found)
			}
		default:
			if size = strings.IndexAny(text, strings.TrimSuffix(signs, "'")); size < 0 {
				size = len(text)
			}
			name = text[:size]
			if fen.Matches(name) {
				r.endRun(false)
				r.readFEN(name)
				name, size = "", size+len(fenFields.FindString(text[size:]))
			} else {
				r.addWord(name)
			}
		}
		text = text[size:]
	}
}

func (r *reader) openGroup(before string) {
	const deepest = 100
	s := &r.scan
	if last := len(s.run) - 1; before != "" && last >= 0 && s.run[last].text == before && s.run[last].kind != wholeNumber {
		s.run = s.run[:last]
	} else {
		before = ""
	}
	r.endRun(false)
	if len(s.groups) < deepest {
		s.groups = append(s.groups, group{line: r.line, name: before})
	}
}

func (r *reader) closeGroup() {
	s := &r.scan
	r.endRun(len(s.groups) > 0)
	if last := len(s.groups) - 1; last >= 0 {
		r.used = r.used || s.groups[last].line < r.line
		s.groups = s.groups[:last]
	}
	if len(s.groups) < r.squares.depth {
		r.endSquares()
	}
	if len(s.groups) < r.drawing.depth {
		r.endDrawing()
	}
}

func (r *reader) addWord(text string) {
	switch {
	case strings.Contains(text, "-") && hyphened.MatchString(text):
		for part := range strings.SplitSeq(text, "-") {
			r.addCell(newCell(part))
		}
	case strings.Contains(text, "/") && strings.Trim(text, allMarks+"/") == "":
		r.addCell(newCell(cmp.Or(strings.ReplaceAll(text, "/", ""), "-"))) // the rows of a drawing
	default:
		r.addCell(newCell(text))
	}
}

func (r *reader) addCell(c cell) {
	s := &r.scan
	// No solution is so long, and a line of junk must not fill the memory.
	if len(s.run) > max(2*r.n, min(r.n*r.n, 1<<20))+1000 {
		r.endRun(false)
	}
	if len(s.run) == 0 {
		s.line = r.line
	} else if s.commas > 1 {
		s.gap = true
	}
	s.run, s.commas = append(s.run, c), 0
}

// scanQuoted reads a quoted text, and returns its length. A quote that does not close is only a sign.
func (r *reader) scanQuoted(text string) int {
	if strings.Contains(r.scan.unclosed, text[:1]) {
		return 1
	}
	end := 1
	for ; end < len(text) && text[end] != text[0]; end++ {
		if text[end] == '\\' {
			end++
		}
	}
	if end >= len(text) {
		r.scan.unclosed += text[:1]
		return 1
	}
	content := text[1:end]
	if r.readUsualQuote(content) {
		return end + 1
	}
	if strings.Contains(content, `\`) && json.Unmarshal([]byte(`"`+content+`"`), &content) != nil {
		content = strings.ReplaceAll(content, `\n`, "\n")
	}
	one := newCell(cmp.Or(strings.TrimSpace(content), "."))
	switch s := &r.scan; {
	case content == "":
	case one.kind == marks && utf8.RuneCountInString(one.text) == 1, one.kind == chessSquare,
		one.kind == otherNumber, one.kind == wholeNumber && !r.isRowOfDigits(one):
		r.addCell(one)
	case strings.ContainsAny(content, "\n{\"'"):
		r.endRun(false)
		r.adopt(r.readWithin([]byte(content)), r.line)
	default:
		r.endRun(false)
		open := len(s.groups)
		r.scanText(content)
		r.endRun(false)
		s.groups = s.groups[:min(open, len(s.groups))]
	}
	return end + 1
}
