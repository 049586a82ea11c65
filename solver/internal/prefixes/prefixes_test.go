package prefixes

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/queens/queens/solver/internal/isa"
)

const unlimited = 1 << 30

func (r Row) diagonals(column int) uint64 { return 1<<(r.Sum+column) | 1<<(r.Difference+column) }

func rowAt(line int) Row { return Row{Sum: line, Difference: 32 + 14 - line} }

// randomStream has up to so many column sets.
func randomStream(random *rand.Rand, rows, width, sets int) Stream {
	s := Stream{Tail: min(rows, MinRows+random.IntN(MaxTail-MinRows+1))}
	for _, line := range random.Perm(width)[:rows] {
		s.Rows = append(s.Rows, rowAt(line))
	}
	for _, set := range random.Perm(1 << width) {
		if bits.OnesCount(uint(set)) == rows && len(s.ColumnSets) < sets {
			s.ColumnSets = append(s.ColumnSets, uint16(set))
		}
	}
	return s
}

// randomGroups have very different sizes, and some are empty. A placement has up to so many queens.
func randomGroups(random *rand.Rand, count, longest, width, queens int) [][]uint64 {
	groups := make([][]uint64, count)
	for g := range groups {
		groups[g] = make([]uint64, random.IntN(longest+1)>>random.IntN(8))
		for i := range groups[g] {
			for range queens {
				groups[g][i] |= rowAt(random.IntN(width)).diagonals(random.IntN(width))
			}
		}
	}
	return groups
}

func placementsOn(rows []Row, columns uint16, used uint64) (found []uint64) {
	if len(rows) == 0 {
		return []uint64{used}
	}
	for rest := columns; rest != 0; rest &= rest - 1 {
		if queen := rows[0].diagonals(bits.TrailingZeros16(rest)); queen&used == 0 {
			found = append(found, placementsOn(rows[1:], columns^rest&-rest, used|queen)...)
		}
	}
	return found
}

func plainCount(s Stream, groups [][]uint64) []Cells {
	cells := make([]Cells, len(s.ColumnSets))
	for i, set := range s.ColumnSets {
		placements := placementsOn(s.Rows, set, 0)
		for g, group := range groups {
			pairs := 0
			for _, p := range placements {
				for _, q := range group {
					if p&q == 0 {
						pairs++
					}
				}
			}
			cells[i][g] = uint16(min(pairs, Overflow))
		}
	}
	return cells
}

// countGroups leaves a single group where it is, and puts others behind a placement that belongs to none.
func countGroups(ctx context.Context, c *Counter, groups [][]uint64) ([]Cells, error) {
	if len(groups) == 1 {
		return c.Count(ctx, groups[0], []int32{0, int32(len(groups[0]))})
	}
	diagonals, starts := []uint64{0}, []int32{1}
	for _, group := range groups {
		diagonals = append(diagonals, group...)
		starts = append(starts, int32(len(diagonals)))
	}
	return c.Count(ctx, diagonals, starts)
}

// requireCount compares a counter with the plain count, and returns the largest cell.
func requireCount(t *testing.T, c *Counter, s Stream, groups [][]uint64, want []Cells) (largest uint16) {
	t.Helper()
	if err := c.Prepare(t.Context(), s, unlimited); err != nil {
		t.Fatal(err)
	}
	got, err := countGroups(t.Context(), c, groups)
	if err != nil {
		t.Fatal(err)
	}
	for i := range want {
		for g := range want[i] {
			if min(got[i][g], Overflow) != want[i][g] {
				t.Fatalf("%T, rows %v with a tail of %d: set %b has %d pairs with group %d of %d, want %d",
					c.loops, s.Rows, s.Tail, s.ColumnSets[i], got[i][g], g, len(groups), want[i][g])
			}
		}
		largest = max(largest, slices.Max(want[i][:]))
	}
	return largest
}

func counters() (all []*Counter) {
	for _, set := range isa.Available() {
		all = append(all, NewCounter(set))
	}
	return all
}

func TestCountsMatchThePlainCount(t *testing.T) {
	t.Parallel()
	random, all := rand.New(rand.NewPCG(1, 0)), counters()
	for rows := MinRows; rows <= MaxRows; rows++ {
		var largest uint16
		for range max(2, 30/rows-1) {
			width := min(15, rows+random.IntN(24-2*rows))
			s := randomStream(random, rows, width, 1+random.IntN(1024>>rows))
			groups := randomGroups(random, 1+random.IntN(BatchGroups), max(8, 2400>>rows), width, 1+random.IntN(3))
			want := plainCount(s, groups)
			for _, c := range all {
				largest = max(largest, requireCount(t, c, s, groups, want))
			}
		}
		if largest == 0 {
			t.Errorf("no stream of %d rows had a pair", rows)
		}
	}
}

func TestTheWidestLeafHasRoom(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(2, 0))
	s, groups := randomStream(random, MaxTail, 15, maxSums), [][]uint64{{0}}
	s.Tail, s.Rows[3], s.Rows[4] = MaxTail, Row{Sum: 0, Difference: 32}, Row{Sum: 16, Difference: 48}
	for _, c := range counters() {
		requireCount(t, c, s, groups, plainCount(s, groups))
		if l := c.tree.leaf(0); len(l.pairs) != maxPairs || len(l.outlets) != maxSums {
			t.Errorf("the leaf has only %d pairs and %d sums", len(l.pairs), len(l.outlets))
		}
	}
}

// Placements that attack nothing all survive, and fill the sums and the cells as fast as any can.
func TestFullGroupsFillSumsAndCellsWithoutWrapping(t *testing.T) {
	t.Parallel()
	random, all := rand.New(rand.NewPCG(3, 0)), counters()
	for _, sizes := range [][]int{{0}, {1, 0, 254, 255, 256, 257}, {Overflow - 1, Overflow, 2 * Overflow, 3}, slices.Repeat([]int{300, 9, 250, 700}, BatchGroups/4)} {
		groups := make([][]uint64, len(sizes))
		for g, size := range sizes {
			groups[g] = make([]uint64, size)
		}
		for _, rows := range []int{3, 6} {
			s := randomStream(random, rows, 8, 2)
			want := plainCount(s, groups)
			for _, c := range all {
				if largest := requireCount(t, c, s, groups, want); int(largest) < min(slices.Max(sizes), Overflow) {
					t.Errorf("groups of %d gave only %d pairs", slices.Max(sizes), largest)
				}
			}
		}
	}
}

func TestACounterStopsAtItsLimitAndItsContextAndCanGoOn(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(4, 0))
	s, groups := randomStream(random, 7, 10, 50), [][]uint64{{0, 1}}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range counters() {
		if err := c.Prepare(t.Context(), s, 100); !errors.Is(err, ErrTooLarge) {
			t.Errorf("past the limit: %v", err)
		}
		if err := c.Prepare(ended, s, unlimited); !errors.Is(err, context.Canceled) {
			t.Errorf("preparing: %v", err)
		}
		requireCount(t, c, s, groups, plainCount(s, groups))
		if _, err := countGroups(ended, c, groups); !errors.Is(err, context.Canceled) {
			t.Errorf("counting: %v", err)
		}
		requireCount(t, c, s, groups, plainCount(s, groups))
	}
}
