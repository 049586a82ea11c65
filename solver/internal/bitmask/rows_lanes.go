package bitmask

import "github.com/queens/queens/solver/internal/lanes"

// putOff holds the boards whose last rows a list has left to the lanes.
type putOff struct {
	search *lanes.Search // nil until the first board
	upper  []uint8       // the columns of each board's other rows, end to end
}

func (p *putOff) close() {
	if p.search != nil {
		p.search.Close()
	}
}

// finishLater is finish in lanes. The board's solutions are counted and yielded by the next catchUp.
func (s *rowSearch) finishLater(b lanes.Board) {
	p, upperRows := &s.putOff, s.n-lanes.Rows
	if p.search == nil {
		var rows [lanes.Rows]lanes.Row
		for i := range rows {
			rows[i] = lanes.Row{Open: s.open[upperRows+i], Gap: 1}
		}
		p.search = lanes.Start(rows[:], Full(s.n), s.pass, true)
	}
	p.search.Add(b)
	p.upper = append(p.upper, s.columns[:upperRows]...)
	if len(p.upper) == lanes.MostListed*upperRows {
		s.catchUp()
	}
}

// catchUp counts and yields the solutions of the boards that were put off. They
// all lie before the current node, and so before any place that it has stopped at.
func (s *rowSearch) catchUp() {
	p, upperRows := &s.putOff, s.n-lanes.Rows
	if p.search == nil || s.halted && s.stop == nil {
		return
	}
	count, completions := p.search.Finish()
	s.count += count
	if s.stop != nil {
		s.stop.Count = s.count
	}
	var solution [MaxSize]uint8
	for _, c := range completions {
		copy(solution[:], p.upper[c.Board()*upperRows:][:upperRows])
		c.Columns((*[lanes.Rows]uint8)(solution[upperRows:]))
		if err := s.yield(solution[:s.n]); err != nil {
			s.fail(err)
			break
		}
	}
	p.upper = p.upper[:0]
}
