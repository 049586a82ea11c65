package large

// A localSearch keeps one queen in each open row and column, and swaps the columns of two until
// none is in conflict. Its choices decide what a seed gives, so they must stay as they are.
type localSearch struct {
	*Grid
	*effort
	chosen []int32 // the index of each open row's column
	held   []int32 // how many queens each diagonal has; a closed one counts as having one more
	// suspects has every row that is in conflict with a closed diagonal or a block, and one of any two that attack each other.
	suspects []int32
	suspect  []bool
}

func newLocalSearch(g *Grid, e *effort) *localSearch {
	return &localSearch{Grid: g, effort: e, chosen: make([]int32, g.Open()), held: make([]int32, len(g.closed)), suspect: make([]bool, g.Open())}
}

// conflicts counts what a further queen on a square would meet.
func (s *localSearch) conflicts(i, j int32) int32 {
	row, column := s.rows[i], s.columns[j]
	count := s.held[s.sum(row, column)] + s.held[s.difference(row, column)]
	if s.isBlocked(i, j) {
		count++
	}
	return count
}

// hold puts a row's queen on its diagonals, or with −1 takes it off.
func (s *localSearch) hold(i, change int32) {
	row, column := s.rows[i], s.columns[s.chosen[i]]
	s.held[s.sum(row, column)] += change
	s.held[s.difference(row, column)] += change
}

// place puts a row's queen down, and notes if it is in conflict.
func (s *localSearch) place(i int32) {
	if s.conflicts(i, s.chosen[i]) > 0 && !s.suspect[i] {
		s.suspect[i], s.suspects = true, append(s.suspects, i)
	}
	s.hold(i, 1)
}

// run starts anew, and reports whether it found a solution before its effort was spent.
func (s *localSearch) run() bool {
	for d, closed := range s.closed {
		if s.held[d] = 0; closed {
			s.held[d] = 1
		}
	}
	clear(s.suspect)
	s.suspects = s.suspects[:0]
	for s.start(); len(s.suspects) > 0 && !s.spent(); {
		at := s.below(int32(len(s.suspects)))
		i := s.suspects[at]
		s.suspects[at], s.suspects, s.suspect[i] = s.suspects[len(s.suspects)-1], s.suspects[:len(s.suspects)-1], false
		s.hold(i, -1)
		s.repair(i)
	}
	return !s.spent()
}

// start gives each row a random free square if a few draws find one. That leaves only a few conflicts, in the last rows.
func (s *localSearch) start() {
	const mostDraws = 100
	open := int32(s.Open())
	for i := range open {
		s.chosen[i] = i
	}
	for i := int32(0); i < open && s.spend(8); i++ {
		for range min(mostDraws, 2*(open-i)) {
			other := i + s.below(open-i)
			if s.chosen[i], s.chosen[other] = s.chosen[other], s.chosen[i]; s.conflicts(i, s.chosen[i]) == 0 {
				break
			}
		}
		s.place(i)
	}
}

// repair puts down the lifted queen of a row. If that is in conflict, it first takes the first swap
// that does better, or else the best, also if that is worse: standing still would end in a local minimum.
func (s *localSearch) repair(i int32) {
	const mostTried = 2000
	open, own := int32(s.Open()), s.conflicts(i, s.chosen[i])
	if own == 0 || !s.spend(int(min(open, mostTried))) || open == 1 {
		s.place(i)
		return
	}
	best, bestGain := int32(-1), int32(0)
	for first, tried := s.below(open), int32(0); tried < min(open, mostTried) && bestGain <= 0; tried++ {
		other := (first + tried) % open
		if other == i {
			continue
		}
		s.hold(other, -1)
		gain := own + s.conflicts(other, s.chosen[other]) - s.conflicts(i, s.chosen[other]) - s.conflicts(other, s.chosen[i])
		s.hold(other, 1)
		if best < 0 || gain > bestGain {
			best, bestGain = other, gain
		}
	}
	s.hold(best, -1)
	s.chosen[i], s.chosen[best] = s.chosen[best], s.chosen[i]
	s.place(best)
	s.place(i)
}
