package record

import (
	"strings"

	"github.com/queens/queens/solver"
)

// Title names a problem by its files, or else by its size and constraints.
func Title(p solver.Problem, names []string) string {
	if len(names) > 0 && !p.IsPlain() {
		return strings.Join(names, ", ")
	}
	return p.String()
}
