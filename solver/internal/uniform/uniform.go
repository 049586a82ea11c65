// Package uniform draws different solutions of a board, each with the same chance, and stores none.
// docs/counting.md explains the method.
//
// A seed gives the same series on every machine and in every release, however many are asked for.
// So the constants here and the use of random numbers never change.
package uniform

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/queens/queens/internal/base/ordered"
	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/isa"
	"github.com/queens/queens/solver/internal/planv1"
)

const (
	// solutionsPerDraw is about how many solutions can be counted in the time of one draw by trials.
	solutionsPerDraw = 1024
	// A pilot is right to a few tenths. So if it expects so many times the sample, drawing need not wait for a count.
	pilotsMargin   = 4
	trialsPerBatch = 256
)

// A Request asks for the start of a seed's series.
type Request struct {
	Board        []uint64
	Size         int
	Seed         uint64
	Threads      int
	Instructions isa.Set
}

// A TooFewError reports a board that has fewer solutions than were asked for.
type TooFewError struct{ Solutions uint64 }

func (e TooFewError) Error() string { return fmt.Sprintf("there are only %d solutions", e.Solutions) }

// Draw yields the solutions, until yield returns an error. If there are too few, it yields none.
func Draw(ctx context.Context, r Request, yield func(columns []uint8) error) error {
	// A pilot never ends on a board with no solution, and a count never on a large one. So they race.
	p := pilot{trier: newTrier(r.Board, newRandom(r.Seed, ofPilot, 0))}
	counted, err := bitmask.CountEach(ctx, r.Board, planv1.Policy(), p.advance)
	if err != nil {
		return err
	}
	byTrials := 0
	if counted.Stop != nil {
		byTrials = int(min(p.solutions()/solutionsPerDraw, float64(r.Size)))
	}
	total := sync.OnceValues(func() (uint64, error) { return r.finishCount(ctx, counted) })
	if counted.Stop == nil || p.solutions() < pilotsMargin*float64(r.Size) {
		if _, err := total(); err != nil {
			return err
		}
	}
	s := series{Request: r, seen: map[string]bool{}, yield: yield}
	if err := s.drawByTrials(ctx, p.bound(), byTrials); err != nil || byTrials == r.Size {
		return err
	}
	solutions, err := total()
	if err != nil {
		return err
	}
	return s.drawByRank(ctx, solutions)
}

// finishCount returns the number of solutions, if they are enough.
func (r Request) finishCount(ctx context.Context, counted bitmask.Result) (_ uint64, err error) {
	if counted.Stop != nil {
		counted, err = bitmask.CountUpTo(ctx, r.Board, planv1.Policy(), bitmask.Step{From: *counted.Stop, Instructions: r.Instructions}, math.MaxUint64)
	}
	if err == nil && counted.Count < uint64(r.Size) {
		err = TooFewError{counted.Count}
	}
	return counted.Count, err
}

// A series is the solutions that have been drawn.
type series struct {
	Request
	seen  map[string]bool
	yield func([]uint8) error
}

// add takes those that are new, until the series has a length.
func (s *series) add(drawn [][]uint8, length int) error {
	for _, columns := range drawn {
		if len(s.seen) < length && !s.seen[string(columns)] {
			s.seen[string(columns)] = true
			if err := s.yield(columns); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *series) drawByTrials(ctx context.Context, bound float64, length int) error {
	if length == 0 {
		return nil
	}
	batches := func(yield func(uint64) bool) {
		for number := uint64(0); yield(number); number++ {
		}
	}
	draw := func(_ context.Context, batch uint64) [][]uint8 {
		return newTrier(s.Board, newRandom(s.Seed, ofTrials, batch)).draw(trialsPerBatch, bound)
	}
	for drawn := range ordered.Map(ctx, s.Threads, batches, draw) {
		if err := s.add(drawn, length); err != nil || len(s.seen) == length {
			return err
		}
	}
	return ctx.Err()
}

// drawByRank ends the series with the start of a shuffle of all the solutions.
func (s *series) drawByRank(ctx context.Context, solutions uint64) error {
	ranks := shuffled(solutions, s.Size, newRandom(s.Seed, ofRanks, 0).Uint64)
	rising := slices.Sorted(slices.Values(ranks))
	picked, err := bitmask.Pick(ctx, s.Board, planv1.Policy(), s.Instructions, rising)
	if err != nil {
		return err
	}
	drawn := make([][]uint8, len(ranks))
	for i, rank := range ranks {
		at, _ := slices.BinarySearch(rising, rank)
		drawn[i] = picked[at]
	}
	return s.add(drawn, s.Size)
}

// shuffled returns the first k numbers of a shuffle of those below n. It keeps only those that have moved.
func shuffled(n uint64, k int, random func() uint64) []uint64 {
	numbers, shifts := make([]uint64, k), make(map[uint64]uint64, k)
	for i := range uint64(k) {
		j := i + random()%(n-i)
		numbers[i], shifts[j] = j+shifts[j], i+shifts[i]-j
	}
	return numbers
}
