package quarters

// A square is a square of a quarter.
type square struct {
	diagonals uint64
	bits      entry
}

// squaresOf returns a grid's squares by quarter, and by the diagonal on which i+j is constant.
func squaresOf(g *Grid, c *code) (squares [2][][]square) {
	for sum := range g.Rows.lines() + g.Columns.lines() - 1 {
		var diagonal []square
		for i := max(0, sum-g.Columns.lines()+1); i <= min(sum, g.Rows.lines()-1); i++ {
			j := sum - i
			difference := entry(1) << (differenceShift + (j-i+g.Rows.lines()-1)/2)
			if g.Diagonals[i][j] != 0 {
				diagonal = append(diagonal, square{g.Diagonals[i][j], c.rows[i] | c.columns[j] | difference})
			}
		}
		squares[sum%2] = append(squares[sum%2], diagonal)
	}
	return squares
}

func (l *lists) of(size int) []entry { return l.entries[size*l.room:][:l.lengths[size]] }

// build lists the placements of up to so many queens on the squares that a fixed
// placement leaves. It takes one diagonal at a time, so those need no bits.
func (l *lists) build(inner loops, diagonals [][]square, fixed uint64, queens int) {
	l.lengths, l.largest = [len(l.lengths)]int{1}, 0
	l.reserve(1, queens)
	l.entries[0] = 0
	var free [MaxSide + 1]entry
	for _, squares := range diagonals {
		count := 0
		for _, s := range squares {
			free[uint(count)%uint(len(free))] = s.bits
			count += oneIf(s.diagonals&fixed == 0)
		}
		if count == 0 || queens == 0 {
			continue
		}
		top, longest := min(l.largest, queens-1), 0
		for _, length := range l.lengths[:top+2] {
			longest = max(longest, length)
		}
		l.reserve((longest+listSlack)*(count+1), queens)
		inner.extend(l, top, free[:count])
		l.largest = top + oneIf(l.lengths[top+1] > 0)
	}
}

// reserve gives each list of up to so many queens room for some entries.
func (l *lists) reserve(room, queens int) {
	if room <= l.room && (queens+1)*l.room <= len(l.entries) {
		return
	}
	old := *l
	// The odd cache line keeps the lists' starts out of each other's cache sets.
	l.room = max(l.room, roundUp(2*room, 512)+8)
	l.entries = make([]entry, (queens+1)*l.room)
	if old.entries != nil {
		for size := range old.largest + 1 {
			copy(l.of(size), old.of(size))
		}
	}
}

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }

// oneIf returns 1 or 0. It compiles without a branch, which would often be mispredicted.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
