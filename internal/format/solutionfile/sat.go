package solutionfile

import "slices"

// literals reads a part of a SAT model: a line marked v, or the variables in their order, some of them negated. A 0 ends it.
// The square in row r and column c is the variable n·(r−1)+c.
func (r *reader) literals() bool {
	values, n := r.at(0).values, int32(r.n)
	isMarked := r.at(-1).text == "v" && r.are(-2, edge) && r.are(1, edge)
	isOrdered := len(values) > r.n && values[0]*values[0] == 1 && (values[1]*values[1] == 4 || n == 1 && values[1] == 0)
	if !isMarked && !isOrdered || slices.Min(values) <= empty || slices.Min(values) >= 0 && n > 1 && !r.block.has(asModel) {
		return false
	}
	for _, literal := range values {
		if variable := max(literal, -literal) - 1; literal == 0 {
			r.endBlock()
		} else {
			r.gather(family{notation: asModel, unit: 3}, variable/n+1, variable%n+1, min(max(literal, 0), 1))
		}
	}
	return r.use(1)
}
