package solver

import (
	"context"
	"errors"
	"runtime"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/solver/internal/uniform"
)

// The limits of a Sample.
const (
	MaxSampledSize = 32
	MaxSample      = 1_000_000
)

// A Sample is some different solutions of a problem, of which any are as likely as any others. A seed
// gives the same in every release and on any number of threads, and a larger sample only adds more.
type Sample struct {
	Problem Problem
	Size    int
	Seed    uint64
	Threads int // 0 for every core
}

// CheckSampledSize says if boards of a size cannot be sampled.
func CheckSampledSize(n int) error {
	if n < 1 || n > MaxSampledSize {
		return fault.Invalid("size %d is out of range: uniform samples are drawn for sizes 1 to %d", n, MaxSampledSize)
	}
	return nil
}

// Draw yields the solutions as they are drawn, until yield returns an error, which it passes on.
// If the problem has too few, it yields none, and returns an error that matches [ErrInvalid] and says how many it has.
func (s Sample) Draw(ctx context.Context, yield func(Solution) error) error {
	if err := CheckSampledSize(s.Problem.Size()); err != nil {
		return err
	}
	if s.Size < 1 || s.Size > MaxSample {
		return fault.Invalid("a sample has 1 to %d solutions, not %d", MaxSample, s.Size)
	}
	if s.Threads < 1 {
		s.Threads = runtime.GOMAXPROCS(0)
	}
	r := uniform.Request{Board: s.Problem.rows(), Size: s.Size, Seed: s.Seed, Threads: s.Threads, Instructions: instructions()}
	err := uniform.Draw(ctx, r, func(columns []uint8) error { return yield(columns) })
	few, tooFew := errors.AsType[uniform.TooFewError](err)
	switch {
	case !tooFew:
		return err
	case few.Solutions == 0:
		return fault.Invalid("%v has no solution, so none can be drawn", s.Problem)
	}
	return fault.Invalid("%v has only %s, and the sample asked for is %d", s.Problem, words.Count(int64(few.Solutions), "solution"), s.Size)
}
