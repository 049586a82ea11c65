// Package generate makes random problems and solutions.
//
// A request gives the same items in every release and on any number of threads, and a larger count only adds
// more. So all draws are frozen: a better way of drawing must be a new kind.
package generate

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"iter"
	"math/rand/v2"
	"strings"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/ordered"
	"github.com/queens/queens/solver"
)

// A Kind is what to make.
type Kind string

// The kinds.
const (
	Solution   Kind = "solution"
	Uniform    Kind = "uniform"
	Completion Kind = "completion"
	Blocked    Kind = "blocked"
	Diagonals  Kind = "diagonals"
	Puzzle     Kind = "puzzle"
)

// Kinds lists the kinds.
var Kinds = []Kind{Solution, Uniform, Completion, Blocked, Diagonals, Puzzle}

// MaxCount is the most items of a request.
const MaxCount = 1_000_000

// A Request asks for so many different items.
type Request struct {
	Kind Kind
	N    int
	// Amount is how many queens, blocked squares or diagonals each has. For a puzzle, 0 leaves none to spare.
	Amount      int
	Count, Seed int64
	Threads     int
}

// An Item is a board, with its solution if that is known.
type Item struct {
	ID string
	solver.Board
	Solution solver.Columns
}

// A model is the way of one kind.
type model struct {
	what string // names its items
	// draw makes an item, unless it gets stuck. It is called from several threads.
	draw func(context.Context, dice) (Item, bool, error)
	// exist counts the items up to a limit, and gives the limit if it cannot tell.
	exist func(ctx context.Context, limit int64) int64
	// all yields every item. It is nil where they are too many.
	all iter.Seq[Item]
}

// Each yields the items, until yield returns an error. If fewer exist, it says so before the first wherever it can count them.
func (r Request) Each(ctx context.Context, yield func(Item) error) error {
	if r.Kind == Uniform {
		return r.eachUniform(ctx, yield)
	}
	m, err := r.model(ctx)
	if err != nil {
		return err
	}
	if exist := m.exist(ctx, r.Count); ctx.Err() != nil {
		return ctx.Err()
	} else if exist < r.Count {
		return fault.Invalid("for n=%d the number of %s is only %d, and the count asked for is %d", r.N, m.what, exist, r.Count)
	}
	seen := map[fingerprint]bool{}
	take := func(item Item) (isNew bool, err error) {
		if key := fingerprintOf(item); !seen[key] {
			seen[key], item.ID = true, r.id(len(seen)+1)
			return true, yield(item)
		}
		return false, nil
	}
	if err := r.drawWhileFruitful(ctx, m, take, func() bool { return int64(len(seen)) == r.Count }); err != nil || int64(len(seen)) == r.Count {
		return err
	}
	if m.all != nil {
		// Draws seldom find the last few of a small space.
		for item := range m.all {
			if _, err := take(item); err != nil || int64(len(seen)) == r.Count {
				return err
			}
		}
	}
	advice := map[Kind]string{Puzzle: ", or for more queens", Completion: ", or for fewer queens", Diagonals: ", or for fewer diagonals"}[r.Kind]
	if len(seen) == 0 {
		return fault.Invalid("no %s for n=%d came up in %d draws: ask%s", m.what, r.N, r.patience(), strings.TrimPrefix(advice, ", or"))
	}
	return fault.Invalid("only %d of the %s for n=%d could be drawn, and then no new one in %d draws: ask for a lower count%s", len(seen), m.what, r.N, r.patience(), advice)
}

// id tells an item from those of any other request.
func (r Request) id(number int) string {
	if r.Amount == 0 {
		return fmt.Sprintf("%s-n%d-s%d-%06d", r.Kind, r.N, r.Seed, number)
	}
	return fmt.Sprintf("%s-n%d-m%d-s%d-%06d", r.Kind, r.N, r.Amount, r.Seed, number)
}

// patience is how many draws in a row may give nothing new. Larger boards take longer for each, and puzzles much longer.
func (r Request) patience() int {
	if r.Kind == Puzzle {
		return min(20_000, 4_000_000/(r.N*r.N))
	}
	return max(20, min(20_000, 400_000/r.N))
}

func (r Request) drawWhileFruitful(ctx context.Context, m model, take func(Item) (bool, error), enough func() bool) error {
	type drawn struct {
		item Item
		ok   bool
		err  error
	}
	// Large items are drawn one by one, so that none is drawn in vain.
	const largestInParallel = 1000
	numbers := func(yield func(uint64) bool) {
		for number := uint64(0); yield(number); number++ {
		}
	}
	draw := func(ctx context.Context, number uint64) (d drawn) {
		d.item, d.ok, d.err = m.draw(ctx, newDice(r.Seed, number))
		return d
	}
	draws := ordered.Map(ctx, r.Threads, numbers, draw)
	if r.Threads == 1 || max(r.N, r.Amount) > largestInParallel {
		draws = func(yield func(drawn) bool) {
			numbers(func(number uint64) bool { return ctx.Err() == nil && yield(draw(ctx, number)) })
		}
	}
	fruitless := 0
	for d := range draws {
		isNew := false
		if d.ok && d.err == nil {
			isNew, d.err = take(d.item)
		}
		if fruitless++; isNew {
			fruitless = 0
		}
		if d.err != nil || enough() || fruitless == r.patience() {
			return d.err
		}
	}
	return ctx.Err()
}

type fingerprint [16]byte

// fingerprintOf needs an item's lists to be in order.
func fingerprintOf(item Item) fingerprint {
	var text []byte
	for _, squares := range [][]solver.Square{item.Queens, item.Blocked} {
		for _, s := range squares {
			text = binary.AppendUvarint(binary.AppendUvarint(text, uint64(s.Row)), uint64(s.Column))
		}
	}
	for _, at := range coveredDiagonals(item.Board) {
		text = binary.AppendUvarint(text, uint64(at))
	}
	for _, column := range item.Solution {
		text = binary.AppendUvarint(text, uint64(column))
	}
	sum := sha256.Sum256(text)
	return fingerprint(sum[:])
}

// dice are the random numbers of one draw. They use only the generator's raw output, which Go keeps the same.
type dice struct{ source *rand.ChaCha8 }

func newDice(seed int64, number uint64) dice {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], uint64(seed))
	binary.LittleEndian.PutUint64(key[8:], number)
	return dice{rand.NewChaCha8(key)}
}

// below favours no number by more than n in 2⁶⁴.
func (d dice) below(n int) int { return int(d.source.Uint64() % uint64(n)) }

// upTo returns the numbers from 0 below n, in order.
func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// takeFrom removes a number from a list, by its index.
func takeFrom(list *[]int, at int) int {
	number, last := (*list)[at], len(*list)-1
	(*list)[at] = (*list)[last]
	*list = (*list)[:last]
	return number
}
