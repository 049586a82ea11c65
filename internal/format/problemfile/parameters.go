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

// readPairs reads [[1, 2], [3, 4]] with or without Essence's indices, or MiniZinc's [| 1, 2 | 3, 4 |] or array2d.
func readPairs(in *scanner) (pairs []pair) {
	if in.accept("array2d") {
		return readArray(in)
	}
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
		if closeMatrix(in, 2); !in.accept(",") {
			break
		}
	}
	closeMatrix(in, len(pairs))
	return pairs
}

// closeMatrix reads the closing bracket, and before it any indices, as in "; int(1..2)". They must fit the matrix.
func closeMatrix(in *scanner, length int) {
	if in.accept(";") {
		in.expect("int")
		in.expect("(")
		indices := 0
		for in.token != ")" && in.token != "" {
			indices += readRange(in)
			in.accept(",")
		}
		if indices != length {
			in.fail("the matrix has %d entries, but %d indices", length, indices)
		}
		in.expect(")")
	}
	in.expect("]")
}

// readRange reads 1..3 or one number, and returns how many that is.
func readRange(in *scanner) int {
	if first := in.number(); in.accept("..") {
		return max(0, in.number()-first+1)
	}
	return 1
}

// readArray reads the arguments of array2d(1..2, 1..2, [1, 2, 3, 4]).
func readArray(in *scanner) (pairs []pair) {
	in.expect("(")
	rows := readRange(in)
	in.expect(",")
	if columns := readRange(in); columns != 2 {
		in.fail("the array has %d columns, but needs two: a row and a column for each square", columns)
	}
	in.expect(",")
	in.expect("[")
	for in.token != "]" && in.token != "" {
		pairs = append(pairs, readPair(in))
		in.accept(",")
	}
	if len(pairs) != rows {
		in.fail("the array's range has %d rows, but its values fill %d", rows, len(pairs))
	}
	in.expect("]")
	in.expect(")")
	return pairs
}

func readPair(in *scanner) pair {
	p := pair{line: in.line}
	p.first = in.number()
	in.expect(",")
	p.second = in.number()
	return p
}
