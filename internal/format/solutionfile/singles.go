package solutionfile

// singles are numbers that each have a line to themselves. A column of them is a solution, and one alone may be a count or a size.
type singles struct {
	numbers             []int32
	firstLine, lastLine int
	solutionsBefore     int
	text                string // of the last
	lone                []loneNumber
}

type loneNumber struct {
	Finding
	value, solutionsBefore int
}

func (r *reader) addSingle(c cell) {
	s := &r.singles
	if len(s.numbers) == 0 {
		s.firstLine, s.solutionsBefore = r.line, len(r.lines)
	}
	s.numbers, s.lastLine, s.text, r.used = append(s.numbers, c.value), r.line, c.text, true
}

func (r *reader) endSingles() {
	s := &r.singles
	numbers := s.numbers
	switch s.numbers = s.numbers[:0]; {
	case len(numbers) == 1:
		s.lone = append(s.lone, loneNumber{Finding{s.firstLine, s.text}, int(numbers[0]), s.solutionsBefore})
	case len(numbers)%r.n != 0:
		r.rejectLength(s.firstLine, len(numbers), "number")
	default:
		for at := 0; at < len(numbers); at += r.n {
			r.note("has a number on each line, and they were read as the columns of the rows")
			r.add(numbers[at:][:r.n], asColumns, min(s.firstLine+at, s.lastLine))
		}
	}
}

// judgeLoneNumbers lets pass the size, the number of solutions, and the number of the solution that follows. Any other may be one that was cut short.
func (r *reader) judgeLoneNumbers() {
	for _, lone := range r.singles.lone {
		if lone.value == r.n && lone.solutionsBefore == 0 || lone.value == len(r.lines) || lone.value == lone.solutionsBefore+1 && lone.value <= len(r.lines) {
			r.skip(lone.Line, lone.Message)
		} else {
			r.rejectLength(lone.Line, 1, "number")
		}
	}
}
