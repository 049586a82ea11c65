package problemfile

import "github.com/queens/queens/solver"

// parameters are the values of an Essence parameter file, and the line of each key.
type parameters struct {
	lines   map[string]int
	numbers map[string]int
	pairs   map[string][]pair
}

// parseEssence reads CSPLib's problems 079 and 080.
func parseEssence(in *scanner, diagonals int) (s Statement, hasDiagonals bool, err error) {
	p := readParameters(in)
	if in.err != nil {
		return s, false, in.err
	}
	if p.lines["n"] == 0 {
		return s, false, lineError(in.line, "the size n is missing")
	}
	s.Size = p.numbers["n"]
	if err := checkSize(p.lines["n"], s.Size); err != nil {
		return s, false, err
	}
	if s.Queens, err = squares(p.pairs["init"], s.Size, 0); err != nil {
		return s, false, err
	}
	if s.Blocked, err = squares(p.pairs["blocks"], s.Size, 1); err != nil {
		return s, false, err
	}
	excluded, err := p.excluded(s.Size, diagonals)
	s.Blocked = append(s.Blocked, excluded...)
	return s, p.lines["diags"] != 0, err
}

func readParameters(in *scanner) parameters {
	p := parameters{map[string]int{}, map[string]int{}, map[string][]pair{}}
	for in.token != "" {
		in.accept("letting")
		key := in.token
		isNumber, isList := key == "n" || key == "numdiags", key == "init" || key == "blocks" || key == "diags"
		switch {
		case !isNumber && !isList:
			in.fail("unknown key %.20q: the keys are n, init, blocks, numdiags and diags", key)
		case p.lines[key] != 0:
			in.fail("%s was given on line %d already", key, p.lines[key])
		}
		p.lines[key] = in.line
		in.next()
		if !in.accept("be") {
			in.expect("=")
		}
		if isNumber {
			p.numbers[key] = in.number()
		} else {
			p.pairs[key] = readPairs(in)
		}
	}
	return p
}

func readPairs(in *scanner) (pairs []pair) {
	for in.expect("["); in.token == "["; {
		p := pair{line: in.line}
		in.next()
		p.first = in.number()
		in.expect(",")
		p.second = in.number()
		in.expect("]")
		pairs = append(pairs, p)
		if !in.accept(",") {
			break
		}
	}
	in.expect("]")
	return pairs
}

// excluded returns the squares of the first so many diagonals.
func (p parameters) excluded(n, take int) (blocked []solver.Square, err error) {
	diagonals := p.pairs["diags"]
	if line := p.lines["numdiags"]; line != 0 && p.numbers["numdiags"] != len(diagonals) {
		return nil, lineError(line, "numdiags is %d, but diags has %d", p.numbers["numdiags"], len(diagonals))
	}
	if line := p.lines["diags"]; line != 0 && take > len(diagonals) {
		return nil, lineError(line, "%d diagonals were asked for, but diags has %d", take, len(diagonals))
	}
	var closed [2][2 * solver.MaxSize]bool
	for i, d := range diagonals {
		if d.first < 0 || d.first > 2*n-2 || d.second != 0 && d.second != 1 {
			return nil, lineError(d.line, "diagonal [%d, %d] is off the board: its number runs from 0 to %d, and its direction is 0 or 1", d.first, d.second, 2*n-2)
		}
		if take == AllDiagonals || i < take {
			closed[d.second][d.first] = true
		}
	}
	for row := range n {
		for column := range n {
			if closed[1][row+column] || closed[0][row-column+n-1] {
				blocked = append(blocked, solver.Square{Row: row + 1, Column: column + 1})
			}
		}
	}
	return blocked, nil
}
