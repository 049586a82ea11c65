package problemfile

import (
	"cmp"
	"slices"

	"github.com/queens/queens/solver"
)

// parameters are the values of a file of assignments, and the line of each key.
type parameters struct {
	lines   map[string]int
	numbers map[string]int
	pairs   map[string][]pair
}

// parseParameters reads Essence parameters and MiniZinc data. The keys init, blocks and diags are those of CSPLib's problems 079 and 080.
func parseParameters(in *scanner) (b solver.Board, hasDiagonals bool, err error) {
	p := readParameters(in)
	if in.err != nil {
		return b, false, in.err
	}
	if p.lines["n"] == 0 {
		return b, false, lineError(in.line, "the size n is missing")
	}
	b.Size = p.numbers["n"]
	if line := p.lines["numdiags"]; line != 0 && p.numbers["numdiags"] != len(p.pairs["diags"]) {
		return b, false, lineError(line, "numdiags is %d, but diags has %d", p.numbers["numdiags"], len(p.pairs["diags"]))
	}
	initial, badInitial := squares(p.pairs["init"], b.Size, 0)
	queens, badQueens := squares(p.pairs["queens"], b.Size, 1)
	blocked, badBlocked := squares(slices.Concat(p.pairs["blocks"], p.pairs["blocked"]), b.Size, 1)
	b.Queens, b.Blocked = slices.Concat(initial, queens), blocked
	b.Excluded, err = diagonals(p.pairs["diags"], b.Size)
	return b, p.lines["diags"] != 0, cmp.Or(checkSize(p.lines["n"], b.Size), badInitial, badQueens, badBlocked, err)
}

func readParameters(in *scanner) parameters {
	p := parameters{map[string]int{}, map[string]int{}, map[string][]pair{}}
	for in.token != "" {
		in.accept("letting")
		key := in.token
		isNumber, isList := key == "n" || key == "numdiags", slices.Contains([]string{"init", "queens", "blocks", "blocked", "diags"}, key)
		switch {
		case !isNumber && !isList:
			in.fail("unknown key %.20q: the keys are n, init, queens, blocks, blocked, numdiags and diags", key)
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
		in.accept(";")
	}
	return p
}

// readPairs reads [[1, 2], [3, 4]], or MiniZinc's [| 1, 2 | 3, 4 |].
func readPairs(in *scanner) (pairs []pair) {
	in.expect("[")
	if in.accept("|") {
		for in.token != "]" && in.token != "" && !in.accept("|") {
			pairs = append(pairs, readPair(in))
			in.accept(",")
			in.expect("|")
		}
	}
	for in.accept("[") {
		pairs = append(pairs, readPair(in))
		if in.expect("]"); !in.accept(",") {
			break
		}
	}
	in.expect("]")
	return pairs
}

func readPair(in *scanner) pair {
	p := pair{line: in.line}
	p.first = in.number()
	in.expect(",")
	p.second = in.number()
	return p
}
