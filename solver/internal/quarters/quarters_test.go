package quarters

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/queens/queens/solver/internal/isa"
)

// summers returns one for each set of loops that this machine can run.
func summers() map[isa.Set]*Summer {
	all := map[isa.Set]*Summer{}
	for _, set := range isa.Available() {
		all[set] = NewSummer(set)
	}
	return all
}

// A task is the arguments of a sum.
type task struct {
	grid   Grid
	fixed  []uint64
	values []uint16
}

// randomTask blocks about so many diagonals of each direction with each fixed placement.
func randomTask(random *rand.Rand, rows, columns, queens, blocked int) *task {
	axis := func(lines int) Axis {
		a := Axis{Order: random.Perm(lines), Leading: min(lines-1, max(lines-14, random.IntN(3)))}
		// The sets end where the lines, read in their order, pass a limit.
		limit := 1<<lines/4 + random.IntN(1<<lines)
		for set := range uint16(1) << lines {
			rank := 0
			for _, line := range a.Order {
				rank = rank<<1 | int(set>>line&1)
			}
			if bits.OnesCount16(set) == queens && rank <= limit && random.IntN(8) > 0 {
				a.Sets = append(a.Sets, set)
			}
		}
		return a
	}
	t := &task{grid: Grid{Rows: axis(rows), Columns: axis(columns), Queens: queens}, fixed: make([]uint64, 1+random.IntN(4))}
	for i := range rows {
		for j := range columns {
			t.grid.Diagonals[i][j] = 1<<(i+j) | 1<<(32+j-i+rows)
		}
	}
	for i := range t.fixed {
		for range blocked {
			t.fixed[i] |= t.grid.Diagonals[random.IntN(rows)][random.IntN(columns)]
		}
	}
	for range len(t.grid.Rows.Sets) * len(t.grid.Columns.Sets) {
		t.values = append(t.values, uint16(random.Uint32()))
	}
	return t
}

// plainSum backtracks over the rows, each of which may stay empty.
func (t *task) plainSum() (sum uint64) {
	g := &t.grid
	var place func(row, left int, rows, columns uint16, used uint64)
	place = func(row, left int, rows, columns uint16, used uint64) {
		if left == 0 {
			i, hasRows := slices.BinarySearch(g.Rows.Sets, rows)
			if j, hasColumns := slices.BinarySearch(g.Columns.Sets, columns); hasRows && hasColumns {
				sum += uint64(t.values[i*len(g.Columns.Sets)+j])
			}
			return
		}
		for i := row; i < g.Rows.lines(); i++ {
			for j := range g.Columns.lines() {
				if columns>>j&1 == 0 && used&g.Diagonals[i][j] == 0 {
					place(i+1, left-1, rows|1<<i, columns|1<<j, used|g.Diagonals[i][j])
				}
			}
		}
	}
	for _, fixed := range t.fixed {
		place(0, g.Queens, 0, 0, fixed)
	}
	return sum
}

func TestSumsMatchBacktracking(t *testing.T) {
	t.Parallel()
	random, all, nonzero := rand.New(rand.NewPCG(1, 0)), summers(), 0
	// These have the longest joins, the widest words and the largest index.
	tasks := []*task{randomTask(random, 10, 10, 5, 0), randomTask(random, 14, 14, 3, 2), randomTask(random, 15, 15, 4, 9), randomTask(random, 13, 14, 8, 14)}
	for range 300 {
		rows, columns := 1+random.IntN(9), 1+random.IntN(9)
		tasks = append(tasks, randomTask(random, rows, columns, random.IntN(min(rows, columns)+1), random.IntN(5)))
	}
	for i, task := range tasks {
		want := task.plainSum()
		nonzero += oneIf(want != 0)
		for name, s := range all {
			s.batchWords = [...]int{1 << 20, 1}[i%2]
			if got, err := s.Sum(t.Context(), &task.grid, task.fixed, task.values); got != want || err != nil {
				t.Errorf("task %d on %s: got %d, %v, want %d", i, name, got, err, want)
			}
		}
	}
	if nonzero < len(tasks)/2 {
		t.Errorf("only %d of %d sums had a value", nonzero, len(tasks))
	}
}

func TestASumEndsWithItsContext(t *testing.T) {
	t.Parallel()
	task := randomTask(rand.New(rand.NewPCG(2, 0)), 8, 8, 4, 0)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, s := range summers() {
		if _, err := s.Sum(ctx, &task.grid, task.fixed, task.values); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
		if got, err := s.Sum(t.Context(), &task.grid, task.fixed, task.values); got != task.plainSum() || err != nil {
			t.Errorf("%s, afterwards: got %d, %v", name, got, err)
		}
	}
}
