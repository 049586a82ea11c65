// Package selection picks solutions from a stored set.
package selection

import (
	"context"
	"errors"

	"github.com/queens/queens/internal/base/sample"
	"github.com/queens/queens/solver"
)

// MaxSample is the size of the largest sample.
const MaxSample = 2_000_000

// A Set has solutions by rank.
type Set interface {
	Size() int64
	At(ctx context.Context, rank int64) (solver.Solution, error)
}

// A Query filters a set, samples the matches, and takes a window of what is left.
type Query struct {
	Fits        *solver.Problem // if not nil, only the solutions that it allows
	Fundamental bool            // only the first of each symmetry class
	Sample      int64           // 0 for all
	Seed        int64
	Offset      int64
	Limit       int64 // math.MaxInt64 for all
}

var errEnough = errors.New("enough")

func (q Query) filtered() bool { return q.Fits != nil || q.Fundamental }

// Count returns how many solutions Each would yield.
func (q Query) Count(ctx context.Context, set Set) (int64, error) {
	count, err := q.countMatches(ctx, set)
	if q.Sample > 0 {
		count = min(count, q.Sample)
	}
	return min(max(count-q.Offset, 0), q.Limit), err
}

// Each yields the selected solutions in order, until yield returns an error.
func (q Query) Each(ctx context.Context, set Set, yield func(solver.Solution) error) error {
	// The match at position wanted(i) is the i-th to yield.
	count, wanted := q.Limit, func(i int64) int64 { return q.Offset + i }
	if q.Sample > 0 {
		matches, err := q.countMatches(ctx, set)
		if err != nil {
			return err
		}
		picks := sample.Indices(matches, q.Sample, q.Seed)
		count, wanted = min(int64(len(picks))-q.Offset, q.Limit), func(i int64) int64 { return picks[q.Offset+i] }
	}
	if count <= 0 {
		return nil
	}
	if !q.filtered() {
		for i := int64(0); i < count && wanted(i) < set.Size(); i++ {
			s, err := set.At(ctx, wanted(i))
			if err == nil {
				err = yield(s)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	var position, yielded int64
	return q.eachMatch(ctx, set, func(s solver.Solution) error {
		position++
		if position-1 != wanted(yielded) {
			return nil
		}
		err := yield(s)
		yielded++
		if err == nil && yielded == count {
			return errEnough
		}
		return err
	})
}

func (q Query) countMatches(ctx context.Context, set Set) (count int64, err error) {
	if !q.filtered() {
		return set.Size(), nil
	}
	err = q.eachMatch(ctx, set, func(solver.Solution) error { count++; return nil })
	return count, err
}

func (q Query) eachMatch(ctx context.Context, set Set, yield func(solver.Solution) error) error {
	end := set.Size()
	if q.Fundamental {
		end = (end + 1) / 2 // the rest follow their mirror images
	}
	for rank := range end {
		s, err := set.At(ctx, rank)
		if err == nil && (q.Fits == nil || q.Fits.Allows(s)) && (!q.Fundamental || s.IsFundamental()) {
			err = yield(s)
		}
		if errors.Is(err, errEnough) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return nil
}
