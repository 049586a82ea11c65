package solutionfile

import "strings"

// readUsualLine is a short cut for the lines that large files are made of, if nothing is left open before them.
// It gives what the long way would.
func (r *reader) readUsualLine(line []byte) bool {
	if r.n < 4 || r.table != nil || r.frame == indexed || r.object.open() || len(r.scan.groups) > 0 || r.squares.count+len(r.singles.numbers) > 0 {
		return false
	}
	return !r.drawing.nearby() && r.readUsualList(line) || r.readUsualRow(line)
}

// readUsualList takes n numbers, maybe in brackets.
func (r *reader) readUsualList(line []byte) bool {
	if last := len(line) - 1; last > 0 && line[0] == '[' && line[last] == ']' {
		line = line[1:last]
	}
	numbers, value, digits, commas, highest := r.numbers[:0], int32(0), 0, 0, int32(0)
	for _, c := range line {
		switch {
		case '0' <= c && c <= '9' && digits < 9:
			value, digits, commas = 10*value+int32(c-'0'), digits+1, 0
			continue
		case c == ',' && commas == 0 && (digits > 0 || len(numbers) > 0):
			commas++
		case c != ' ' && c != '\t' || len(numbers) > r.n:
			return false
		}
		if digits > 0 {
			numbers, highest, value, digits = append(numbers, value), max(highest, value), 0, 0
		}
	}
	if digits > 0 {
		numbers, highest = append(numbers, value), max(highest, value)
	}
	if r.numbers = numbers; len(numbers) != r.n || highest < 2 || isRuler(numbers) {
		return false
	}
	r.add(numbers, asColumns, r.line)
	return true
}

// readUsualRow takes a row such as ". Q . .".
func (r *reader) readUsualRow(line []byte) bool {
	squares := make([]byte, 0, 64)
	for _, c := range line {
		if c == '.' || c == 'Q' {
			squares = append(squares, c)
		} else if c != ' ' {
			return false
		}
	}
	if len(squares) == r.n {
		r.addRow(string(squares), run{line: r.line}, false)
	}
	return len(squares) == r.n
}

// readUsualQuote takes a quoted row such as ".Q..".
func (r *reader) readUsualQuote(content string) bool {
	if r.n < 4 || len(content) != r.n || len(r.scan.run) > 0 || r.scan.labelled || strings.Trim(content, ".Q") != "" {
		return false
	}
	r.addRow(content, run{line: r.line}, false)
	return true
}
