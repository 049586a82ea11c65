package solutionfile

import (
	"cmp"
	"slices"

	"github.com/queens/queens/internal/base/words"
)

// A family is items of one notation and name: parts of a list, squares, assignments, literals or drawn rows.
type family struct {
	name     string
	notation notation
	unit     int // values in an item
	byColumn bool
	loose    bool // it stands among words
	perLine  bool // it does not go on in the next line

	values []int32
	starts []start // of its lines
	onLine int     // values on the present one
}

func (f *family) isGrid() bool { return f.notation == asGrid || f.notation == asModel }

// size is the number of values in a solution. A grid that has a 0 has every square.
func (f *family) size(n int) int {
	for at := 2; f.isGrid() && at < len(f.values); at += f.unit {
		if f.values[at] == 0 {
			return n * n * f.unit
		}
	}
	if f.notation == asHeading {
		return n
	}
	return n * f.unit
}

type start struct {
	at         int
	line       int32
	afterBlank bool
}

// A block is the families of some lines that belong together.
type block struct {
	families []family
	depth    int     // of the brackets around them, or −1 until the second item shows that
	lowest   int     // since the last item
	lines    int     // that have ended
	first    Finding // of those
	blank    bool    // the last line was
}

func (b *block) has(n notation) bool {
	return slices.ContainsFunc(b.families, func(f family) bool { return f.notation == n })
}

// gather adds an item to its family. The bracket around a block ends it.
func (r *reader) gather(f family, values ...int32) {
	const mostFamilies = 32
	b := &r.block
	if b.lowest < b.depth || len(b.families) == mostFamilies {
		r.endBlock()
	}
	if len(b.families) == 0 {
		b.depth = -1
	} else if b.depth < 0 {
		b.depth = b.lowest
	}
	at := slices.IndexFunc(b.families, func(g family) bool {
		return g.name == f.name && g.notation == f.notation && g.unit == f.unit && (g.loose == f.loose || f.notation != asSquares)
	})
	if b.lowest = int(r.at(0).depth); at < 0 {
		f.values = make([]int32, 0, min(r.n*f.unit, 1024))
		at, b.families = len(b.families), append(b.families, f)
	}
	if f.byColumn && f.notation != asAssignments {
		values = append([]int32{values[1], values[0]}, values[2:]...)
	}
	g := &b.families[at]
	if g.onLine == 0 {
		g.starts = append(g.starts, start{len(g.values), r.at(0).line, b.blank})
	}
	g.values, g.onLine, g.perLine = append(g.values, values...), g.onLine+len(values), g.perLine || f.perLine
}

// endLineOfBlock ends the block with a line that holds a whole solution, or nothing of one.
// Frames and brackets do not end it, nor does a blank line within a solution.
func (r *reader) endLineOfBlock(line Finding) {
	const longest = 1 << 24 // values, if no line parts the solutions
	b, had, ends := &r.block, false, false
	for i := range b.families {
		f := &b.families[i]
		ends = ends || f.perLine || f.onLine >= r.n*f.unit && !f.isGrid() || len(f.values) > longest && len(f.values)%(f.unit*r.n*r.n) == 0
		had, f.onLine = had || f.onLine > 0, 0
	}
	switch isDrawing := b.has(asDrawing); {
	case had:
		b.lines, b.first, b.blank = b.lines+1, cmp.Or(b.first, line), false
	case line.Message == "":
		ends, b.blank = b.blank || slices.ContainsFunc(b.families, func(f family) bool { return len(f.values)%f.size(r.n) == 0 }), true
	case isRule(line.Message):
		ends = !isDrawing && !b.has(asHeading)
	default:
		ends = r.other.cells > 0 && len(r.brackets) == 0
	}
	if ends {
		r.endBlock()
	}
}

// endBlock reads the families. Of those with names, the one for queens counts, or else the only one that fits the board.
func (r *reader) endBlock() {
	b := r.block
	if len(b.families) == 0 {
		return
	}
	r.block = block{}
	isDrawing := b.has(asDrawing)
	likely := slices.DeleteFunc(b.families, func(f family) bool { return !r.isLikely(f) || f.notation == asHeading && isDrawing })
	for _, fits := range []func(f family) bool{func(f family) bool { return isQueen(f.name) }, func(f family) bool { return len(f.values)%(f.unit*r.n) == 0 }} {
		if slices.ContainsFunc(likely, func(f family) bool { return f.name != "" && fits(f) }) {
			likely = slices.DeleteFunc(likely, func(f family) bool { return f.name != "" && !fits(f) })
		}
	}
	if named := slices.DeleteFunc(slices.Clone(likely), func(f family) bool { return f.name == "" }); len(named) > 1 {
		r.reject(named[0].starts[0].line, "%.20q and %.20q could both be the queens: name those q or queen, or print only them", named[0].name, named[1].name)
		return
	}
	for _, f := range likely {
		r.readFamily(f)
	}
	if len(likely) == 0 && b.lines > 0 {
		r.skip(int32(b.first.Line), b.first.Message)
		r.Skipped += b.lines - 1
	}
}

// isLikely tells a solution, even a wrong or a short one, from a heading, a rule, and what prose and logs mention.
func (r *reader) isLikely(f family) bool {
	items := len(f.values) / f.unit
	inColumn := func(item int) bool { return f.values[2*item+1] == f.values[1] }
	switch {
	case f.notation == asDrawing:
		return items > 1 || looksDrawn(string(f.values), f.loose)
	case f.notation == asChess && items > 1 && inColumn(1) && inColumn(items/2) && inColumn(items-1):
		r.headingLine = f.starts[0].line // such as q1 q2 q3 q4
		return false
	}
	fillsMostRows := 2*items > r.n && (items > 1 || f.name != "")
	return !f.loose || isQueen(f.name) && f.notation == asSquares || fillsMostRows && mostlyOnBoard(f.values, r.n)
}

var nouns = map[notation]string{asList: "number", asModel: "variable", asDrawing: "row"}

// readFamily cuts items into solutions. Lines and paragraphs join for as long as they add up to no more than one.
// Lines that have an item each always join within their paragraph.
func (r *reader) readFamily(f family) {
	if f.notation == asHeading {
		f.notation, f.unit = asList, 1
	}
	size := f.size(r.n) / f.unit
	f.starts = append(f.starts, start{at: len(f.values), afterBlank: true})
	for starts, end := f.starts, 1; len(starts) > 1; starts, end = starts[end:], 1 {
		for ; end+1 < len(starts); end++ {
			next := end + 1
			for starts[end].afterBlank && !starts[next].afterBlank {
				next++
			}
			isOver := starts[next].at-starts[0].at > size*f.unit || starts[end].at-starts[0].at == 1 // A lone number starts only a column.
			if several := starts[next].at-starts[end].at > f.unit; isOver && (several || starts[end].afterBlank && end > 1) {
				break
			}
		}
		values, line := f.values[starts[0].at:starts[end].at], starts[0].line
		switch items := len(values) / f.unit; {
		case items%size == 0:
			for at := 0; at < items; at += size {
				r.readItems(f, values[at*f.unit:][:size*f.unit], starts[min(at, end-1)].line)
			}
		case items == 1 && f.notation == asList:
			r.loneNumbers = append(r.loneNumbers, loneNumber{line, int(values[0]), len(r.lines)})
		case items == 1 && f.notation == asSquares && f.name == "":
			r.rejectLength(line, 2, "number")
		default:
			r.reject(line, "%s, but a solution of this board has %d", words.Count(items, cmp.Or(nouns[f.notation], "square")), size)
		}
	}
}

func (r *reader) readItems(f family, values []int32, line int32) {
	switch f.notation {
	case asList:
		if len(f.starts) > r.n {
			r.note("has a number on each line, and they were read as the columns of the rows")
		}
		r.add(values, kind{notation: asList}, line)
	case asAssignments:
		r.readAssignments(f, values, line)
	case asDrawing:
		r.readDrawing(slices.Collect(slices.Chunk(values, f.unit)), line)
	default:
		r.readSquares(f, values, line)
	}
}
