package jobs

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/queens/queens/internal/app/selection"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

func solutionsOf(t *testing.T, p solver.Problem) (all []solver.Solution) {
	if err := solver.Solutions(t.Context(), p, func(s solver.Solution) error { all = append(all, slices.Clone(s)); return nil }); err != nil {
		t.Fatal(err)
	}
	return all
}

func (r *rig) storedSet(p solver.Problem) *store.Set {
	r.t.Helper()
	set, err := r.store.Set(r.ended(r.submit(ask(p, solver.All))))
	r.must(err)
	return set
}

func TestStoredSetsReadBackInAnyOrder(t *testing.T) {
	r := newRig(t)
	r.work(2)
	random := rand.New(rand.NewPCG(4, 4))
	corner := solver.Square{Row: 1, Column: 1}
	for _, p := range []solver.Problem{board(1), board(1, corner), board(3), board(4), board(5), board(8), board(13), board(12, corner), board(13, corner)} {
		set, want := r.storedSet(p), solutionsOf(t, p)
		if set.Size() != int64(len(want)) {
			t.Fatalf("%v: %d solutions, want %d", p, set.Size(), len(want))
		}
		ranks := random.Perm(len(want))[:min(len(want), 50)]
		for rank := range want {
			ranks = append(ranks, rank)
		}
		for _, rank := range ranks {
			if got, err := set.At(t.Context(), int64(rank)); err != nil || !bytes.Equal(got, want[rank]) {
				t.Fatalf("%v, rank %d: got %v, %v, want %v", p, rank, got, err, want[rank])
			}
		}
		if _, err := set.At(t.Context(), set.Size()); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("past the end: %v", err)
		}
	}
}

func TestQueriesAgreeWithFilteringByHand(t *testing.T) {
	r := newRig(t)
	r.work(2)
	const n = 9
	set, all, random := r.storedSet(board(n)), solutionsOf(t, board(n)), rand.New(rand.NewPCG(5, 5))
	run := func(q selection.Query, on *store.Set) (got []string) {
		r.must(q.Each(t.Context(), on, func(s solver.Solution) error { got = append(got, s.String()); return nil }))
		if count, err := q.Count(t.Context(), on); err != nil || count != int64(len(got)) {
			t.Fatalf("%+v: counted %d, %v, but listed %d", q, count, err, len(got))
		}
		return got
	}
	for round := range 60 {
		square := func() []solver.Square { return []solver.Square{{Row: 1 + random.IntN(n), Column: 1 + random.IntN(n)}} }
		c := solver.Constraints{Queens: square()[:round%2], Blocked: square()}
		p, _ := board(n).With(c)
		q := selection.Query{Fits: &p, Fundamental: round%5 == 0, Offset: random.Int64N(9), Limit: random.Int64N(400)}
		var want []string
		for _, s := range all {
			holds := func(at solver.Square) bool { return int(s[at.Row-1]) == at.Column }
			if !holds(c.Blocked[0]) && (len(c.Queens) == 0 || holds(c.Queens[0])) && (!q.Fundamental || s.IsFundamental()) {
				want = append(want, s.String())
			}
		}
		window := want[min(int(q.Offset), len(want)):]
		if got := run(q, set); !slices.Equal(got, window[:min(int(q.Limit), len(window))]) {
			t.Fatalf("%+v: got %v", c, got)
		}
		if round < 5 && !q.Fundamental {
			sample := selection.Query{Sample: 20, Seed: int64(round), Limit: math.MaxInt64}
			own := run(sample, r.storedSet(p))
			sample.Fits = &p
			if !slices.Equal(run(sample, set), own) || len(slices.Compact(own)) != min(20, len(want)) {
				t.Fatalf("%+v: the sample %v depends on which set is read, or repeats", c, own)
			}
		}
	}
}

func TestASetPastItsLimitIsRefusedOrStopped(t *testing.T) {
	r := newRig(t)
	r.work(2)
	for _, request := range []Request{ask(board(13, solver.Square{Row: 1, Column: 1}), solver.All), ask(board(24, solver.Square{Row: 1, Column: 1}), solver.All)} {
		request.MaxSolutions = 5000
		job := r.ended(r.submit(request))
		if _, err := r.store.Set(job); job.Failure != store.FailedSetTooLarge || err == nil {
			t.Errorf("%v is %s: %s", request.Spec.Problem, job.State, job.Error)
		}
		r.must(r.control(r.Delete, job.ID))
	}
	if chunks := r.number("SELECT count(*) FROM chunks"); chunks != 0 {
		t.Errorf("delete left %d chunks", chunks)
	}

	request := ask(board(8, solver.Square{Row: 1, Column: 1}), solver.All)
	r.ended(r.submit(ask(request.Spec.Problem, solver.Count)))
	request.MaxSolutions = 87
	if _, err := r.Submit(t.Context(), request); !errors.Is(err, solver.ErrInvalid) {
		t.Errorf("a set known to be too large: %v", err)
	}
	request.MaxSolutions = 88
	if r.ended(r.submit(request)).State != store.Done {
		t.Error("a set of exactly its limit failed")
	}
}
