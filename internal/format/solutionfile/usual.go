package solutionfile

import "slices"

// usualLine is a short cut for the lines that large files are made of: n numbers, maybe in brackets, or a row of dots
// and a queen. It gives what the long way would.
func (r *reader) usualLine(line string) bool {
	if r.n < 4 || len(line) < r.n || len(r.brackets) > 0 || r.indexed || r.table != nil && !r.table.isPlain {
		return false
	} else if line[0] == '[' && line[len(line)-1] == ']' {
		line = line[1 : len(line)-1]
	}
	values, isRow := slices.Grow(r.values[:0], r.n), line[0] == '.' || line[0] == 'Q'
	for at := 0; at < len(line) && len(values) <= r.n; {
		value, length := leadingNumber(line[at:])
		if isRow && (line[at] == '.' || line[at] == 'Q') {
			value, length = int32(line[at]), 1
		} else if length == 0 || isRow {
			return false
		}
		if values, at = append(values, value), at+length; at < len(line) && line[at] == ',' {
			at++
		}
		for at < len(line) && line[at] == ' ' {
			at++
		}
	}
	if r.values = values; len(values) != r.n || slices.Max(values) < 2 || isHeading(values, r.n) {
		return false
	} else if isRow {
		r.stream = stream{tokens: append(r.tokens[:0], token{line: r.line})}
		r.gather(family{notation: asDrawing, unit: r.n}, values...)
		r.endLineOfBlock(Finding{int(r.line), line})
	} else {
		r.add(values, kind{notation: asList}, r.line)
	}
	return true
}
