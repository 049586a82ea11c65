package large

import "slices"

// A completeSearch backtracks on the open row or column with the fewest free squares. A node costs
// a few steps for each open row. It keeps no trail, since taking a queen off frees just what placing it took.
type completeSearch struct {
	*Grid
	*effort
	chosen   []int32 // the index of each open row's column, or −1
	taken    []bool  // of the open columns
	held     []bool  // of the diagonals
	indexOf  []int32 // of each column among the open ones, or −1
	inRow    []int32 // how many free squares each has
	inColumn []int32
	shuffled bool
}

// newCompleteSearch looks at every open square. If the context ends first, the effort has its error.
func newCompleteSearch(g *Grid, e *effort) *completeSearch {
	open := g.Open()
	s := &completeSearch{
		Grid: g, effort: e, chosen: slices.Repeat([]int32{-1}, open), taken: make([]bool, open), held: slices.Clone(g.closed),
		indexOf: slices.Repeat([]int32{-1}, int(g.n)), inRow: make([]int32, open), inColumn: make([]int32, open),
	}
	for j, column := range g.columns {
		s.indexOf[column] = int32(j)
	}
	for i := int32(0); i < int32(open) && e.err == nil; i++ {
		for j := range int32(open) {
			s.count(i, j, 1)
		}
		e.err = e.ctx.Err()
	}
	return s
}

func (s *completeSearch) isFree(i, j int32) bool {
	row, column := s.rows[i], s.columns[j]
	return !s.taken[j] && !s.held[s.sum(row, column)] && !s.held[s.difference(row, column)] && !s.isBlocked(i, j)
}

// count adds a square to its row and column, or takes it away, if it is free.
func (s *completeSearch) count(i, j, change int32) {
	if s.isFree(i, j) {
		s.inRow[i] += change
		s.inColumn[j] += change
	}
}

// countAttacked does so for all that a queen would take from the other rows and columns.
func (s *completeSearch) countAttacked(i, j, change int32) {
	for other := range int32(len(s.rows)) {
		s.count(i, other, change)
		if other == i || s.chosen[other] >= 0 {
			continue
		}
		s.count(other, j, change)
		distance := s.rows[other] - s.rows[i]
		for _, column := range [...]int32{s.columns[j] - distance, s.columns[j] + distance} {
			if column >= 0 && column < s.n && s.indexOf[column] >= 0 {
				s.count(other, s.indexOf[column], change)
			}
		}
	}
}

func (s *completeSearch) mark(i, j int32, held bool) {
	row, column := s.rows[i], s.columns[j]
	s.taken[j], s.held[s.sum(row, column)], s.held[s.difference(row, column)] = held, held, held
}

// with runs a search with a further queen, and returns what that does.
func (s *completeSearch) with(i, j int32, search func() bool) bool {
	s.countAttacked(i, j, -1)
	s.mark(i, j, true)
	s.chosen[i] = j
	goOn := search()
	s.chosen[i] = -1
	s.mark(i, j, false)
	s.countAttacked(i, j, 1)
	return goOn
}

// tightest returns the line with the fewest free squares, or −1 if no row is left.
func (s *completeSearch) tightest() (line int32, isColumn bool, free int32) {
	line, free = -1, s.n+1
	for i := range int32(len(s.rows)) {
		if s.chosen[i] < 0 && s.inRow[i] < free {
			line, isColumn, free = i, false, s.inRow[i]
		}
		if !s.taken[i] && s.inColumn[i] < free {
			line, isColumn, free = i, true, s.inColumn[i]
		}
	}
	return line, isColumn, free
}

// each calls found at each solution, in no useful order, until that returns false. It reports whether it has tried everything.
func (s *completeSearch) each(found func() bool) bool {
	line, isColumn, free := s.tightest()
	if line < 0 {
		return found()
	}
	open, first := int32(len(s.rows)), int32(0)
	if s.shuffled && free > 1 {
		first = s.below(open)
	}
	for step := int32(0); step < open && free > 0; step++ {
		i, j := line, (first+step)%open
		if isColumn {
			i, j = j, i
		}
		if s.chosen[i] >= 0 || !s.isFree(i, j) {
			continue
		}
		if free--; !s.spend(int(open)) || !s.with(i, j, func() bool { return s.each(found) }) {
			return false
		}
	}
	return true
}

// inOrder is each for the rows from the i-th on, in lexicographic order. It enters no branch that has no solution.
func (s *completeSearch) inOrder(i int32, found func() bool) bool {
	const blindRows = 6 // Below so many, a dead end is quicker to exhaust than to foresee.
	open := int32(len(s.rows))
	if i == open {
		return found()
	}
	if open-i > blindRows && s.each(func() bool { return false }) {
		return true
	}
	for j := range open {
		if s.isFree(i, j) && (!s.spend(int(open)) || !s.with(i, j, func() bool { return s.inOrder(i+1, found) })) {
			return false
		}
	}
	return !s.spent()
}
