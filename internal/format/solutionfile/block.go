package solutionfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/queens/queens/internal/base/words"
)

// An item is a part of a solution: a number of a list, a square, an assignment, a literal or a drawn row.
type item struct {
	cells           []int32
	line, paragraph int32
}

// A family is the items of one notation and name.
type family struct {
	notation notation
	name     string
	byColumn bool
	loose    bool // it stands among words
	size     int  // items in a solution
	items    []item
}

func (f family) isWhole() bool { return len(f.items)%f.size == 0 }

func (f family) cells() (all []int32) {
	for _, i := range f.items {
		all = append(all, i.cells...)
	}
	return all
}

// A block is the families of some lines that belong together.
type block struct {
	families     []family
	items, lines int
	inBracket    int     // items since the last opening one
	first        Finding // of the lines
	paragraph    int32
}

func (b *block) has(n notation) bool {
	return slices.ContainsFunc(b.families, func(f family) bool { return f.notation == n })
}

// gather adds an item to its family.
func (r *reader) gather(f family, cells ...int32) {
	const mostFamilies = 32
	b := &r.block
	if len(b.families) == mostFamilies {
		r.endBlock()
	}
	at := slices.IndexFunc(b.families, func(g family) bool { return g.name == f.name && g.notation == f.notation })
	if at < 0 {
		f.items = make([]item, 0, min(r.n, 64))
		at, b.families = len(b.families), append(b.families, f)
	}
	if cells = slices.Clone(cells); f.byColumn && f.notation != asAssignments {
		slices.Reverse(cells[:2])
	}
	g := &b.families[at]
	g.items, g.size = append(g.items, item{cells, cmp.Or(r.at(0).line, r.line), b.paragraph}), max(g.size, cmp.Or(f.size, r.n))
	b.items, b.inBracket = b.items+1, b.inBracket+1
}

// endLineOfBlock ends the block with a line of other text. A drawing's frame does not, nor a single blank line within a solution.
func (r *reader) endLineOfBlock(line Finding) {
	const mostItems = 1 << 20
	b, ends := &r.block, false
	switch hasWhole := slices.ContainsFunc(b.families, family.isWhole); {
	case b.items == 0:
	case r.content == someRecord:
		isBelowDrawing := b.has(asDrawing) && b.families[len(b.families)-1].notation == asHeading
		ends, b.lines, b.first = isBelowDrawing || hasWhole && b.items > mostItems, b.lines+1, cmp.Or(b.first, line)
	case line.Message == "":
		ends, b.paragraph = hasWhole && b.paragraph == 0 || len(r.ahead) == 0, b.paragraph+1
	case isRule(line.Message):
		ends = !b.has(asDrawing) && !b.has(asHeading)
	default:
		ends = r.content == otherText && r.open == 0
	}
	if ends {
		r.endBlock()
	}
}

// cut makes records of families. Their parts, lines or paragraphs, join for as long as they add up to no more than one solution.
// Parts of one item each always join, and a lone number starts only such a column.
func cut(families []family, part func(item) int32) (records []family) {
	for _, f := range families {
		items, start := f.items, 0
		for at, end, before := 0, 0, 0; at < len(items); before, at = end-at, end {
			for end < len(items) && part(items[end]) == part(items[at]) {
				end++
			}
			if at > 0 && max(before, end-at) > 1 && (end-start > f.size || at-start == 1 && f.notation == asList) {
				f.items, start = items[start:at], at
				records = append(records, f)
			}
		}
		f.items = items[start:]
		records = append(records, f)
	}
	return records
}

// endBlock reads the records. Of those with names, the one for queens counts, or else the only one that fits the board.
func (r *reader) endBlock() {
	b := r.block
	if b.items == 0 {
		return
	}
	r.block = block{}
	paragraphs := cut(b.families, func(i item) int32 { return i.paragraph })
	records := slices.DeleteFunc(cut(paragraphs, func(i item) int32 { return i.line }), r.isMention)
	if len(records) == 0 && b.lines > 0 {
		r.skip(int32(b.first.Line), b.first.Message)
		r.Skipped += b.lines - 1
	}
	slices.SortStableFunc(records, func(f, g family) int { return cmp.Compare(f.items[0].line, g.items[0].line) })
	named := slices.DeleteFunc(slices.Clone(records), func(f family) bool { return f.name == "" })
	for _, fits := range []func(family) bool{func(f family) bool { return isQueen(f.name) }, family.isWhole} {
		if slices.ContainsFunc(named, fits) {
			named = slices.DeleteFunc(named, func(f family) bool { return !fits(f) })
		}
	}
	if at := slices.IndexFunc(named, func(f family) bool { return f.name != named[0].name }); at >= 0 {
		r.reject(named[0].items[0].line, "%.20q and %.20q could both be the queens: name those q or queen, or print only them", named[0].name, named[at].name)
		return
	}
	isDrawn := slices.ContainsFunc(records, func(f family) bool { return f.notation == asDrawing })
	for _, f := range records {
		if (f.name == "" || f.name == named[0].name) && (f.notation != asHeading || !isDrawn) {
			r.readRecord(f)
		}
	}
}

// isMention tells what prose and logs mention from a solution, even a wrong or a short one.
func (r *reader) isMention(f family) bool {
	switch isLone, last := len(f.items) == 1 && r.n > 1, f.items[len(f.items)-1]; {
	case f.notation == asDrawing:
		return isLone && (f.loose && !strings.ContainsAny(string(last.cells), queenMarks) || strings.Trim(string(last.cells), "._-· ") == "")
	case f.notation == asChess && len(f.items) > 2 && !slices.ContainsFunc(f.items, func(i item) bool { return i.cells[1] != last.cells[1] }):
		return true // They are labels, such as C1 C2 C3.
	default:
		return f.loose && f.notation != asHeading && (isLone && !isQueen(f.name) || !mostlyOnBoard(f.cells(), r.n))
	}
}

var nouns = map[notation]string{asList: "number", asModel: "variable", asDrawing: "row", asSquares: "pair"}

func (r *reader) readRecord(f family) {
	line, count := f.items[0].line, len(f.items)
	// A lone number may be a title, the number of the solutions, or that of the next.
	first, before := int(f.items[0].cells[0]), len(r.lines)
	isCaption := before == 0 || first == before || first == before+1 && r.line > line
	switch {
	case count > f.size && f.isWhole() && f.items[f.size].line > f.items[f.size-1].line:
		for f.items = range slices.Chunk(f.items, f.size) {
			r.readRecord(f)
		}
	case count == 1 && f.notation == asList && isCaption:
		r.skip(line, strconv.Itoa(first))
	case count != f.size:
		r.reject(line, "%s, but a solution of this board has %d", words.Count(count, cmp.Or(nouns[f.notation], "square")), f.size)
	case f.notation == asList || f.notation == asHeading:
		r.addList(f.cells(), family{loose: f.loose, byColumn: r.ByColumn}, line)
	case f.notation == asAssignments:
		r.readAssignments(f, line)
	case f.notation == asDrawing:
		r.readDrawing(f.items, line)
	default:
		r.readSquares(f, line)
	}
}
