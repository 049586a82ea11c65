package solver

import (
	"context"
	"fmt"
	"math/big"
	"math/bits"

	"github.com/queens/queens/internal/base/fault"
)

// An Answer is what a unit or a whole plan gives.
type Answer struct {
	// Count is a number of solutions. For the goal First it is 1 or 0.
	Count *big.Int
	// Solution is the solution found, for the goal First.
	Solution Solution
}

// A Plan cuts the work of a spec into units, numbered from 0. It is a pure
// function of the spec, and safe for concurrent use.
//
// For Count and All, the units' counts add up to the number of solutions. For
// First, the answer is that of the lowest unit that has a solution. For
// Fundamental, they add up to what [FundamentalCount] needs beside the total.
type Plan struct {
	spec   Spec
	pieces cutting
	stride uint64
}

// A cutting is a sequence of pieces of work.
type cutting interface {
	count() int64
	piece(i int64) piece
}

// A piece is the work of one unit.
type piece interface {
	fmt.Stringer
	solve(ctx context.Context) (Answer, error)
	// recheck counts again with package recheck. For First it stops at 1.
	recheck(ctx context.Context) (*big.Int, error)
}

// NewPlan makes the plan of a spec, in a few milliseconds at any size.
func NewPlan(spec Spec) (*Plan, error) {
	spec, err := spec.Resolved()
	if err != nil {
		return nil, err
	}
	p := &Plan{spec: spec, stride: 1}
	switch plain := spec.Problem.IsPlain(); {
	case spec.Method == ColorSplit:
		p.pieces = cutTiles(spec.Problem.Size())
	case spec.Goal == Fundamental:
		p.pieces = cutTurns(spec.Problem.Size())
	case spec.Goal == All || spec.Goal == Count && plain:
		p.pieces = cutRows(spec.Problem)
	default:
		p.pieces = cutBranches(spec.Problem, spec.Goal)
	}
	if spec.Goal == Count || spec.Goal == Fundamental {
		p.stride = goldenStride(uint64(p.Units()))
	}
	return p, nil
}

// Spec returns the plan's spec, resolved.
func (p *Plan) Spec() Spec { return p.spec }

// Units is the number of units, at least 1.
func (p *Plan) Units() int64 { return p.pieces.count() }

// Describe defines a unit in the notation of docs/counting.md.
func (p *Plan) Describe(unit int64) string { return p.piece(unit).String() }

// Solve computes one unit on the calling goroutine.
func (p *Plan) Solve(ctx context.Context, unit int64) (Answer, error) {
	return p.piece(unit).solve(ctx)
}

// Recheck computes a unit's count again, slowly, with code that Solve does not use.
func (p *Plan) Recheck(ctx context.Context, unit int64) (*big.Int, error) {
	return p.piece(unit).recheck(ctx)
}

// List yields in order the solutions of a unit of a plan for All; units are in
// order too. The slice is reused between calls. For a plain board larger than
// 1×1 the units hold the first half of the solutions: the second half is the
// first mirrored and backwards, and the returned count includes it.
func (p *Plan) List(ctx context.Context, unit int64, yield func(Solution) error) (*big.Int, error) {
	if p.spec.Goal != All {
		return nil, fault.Invalid("a plan for the goal %q lists no solutions", p.spec.Goal)
	}
	return p.piece(unit).(rowPiece).list(ctx, yield)
}

// piece panics for a unit that is out of range, as indexing does.
func (p *Plan) piece(unit int64) piece {
	if unit < 0 || unit >= p.Units() {
		panic(fmt.Sprintf("solver: no unit %d in a plan of %d", unit, p.Units()))
	}
	high, low := bits.Mul64(uint64(unit), p.stride)
	return p.pieces.piece(int64(bits.Rem64(high, low, uint64(p.Units()))))
}

// goldenStride returns a step near n/φ that visits every residue of n. Any
// stretch of such steps spreads evenly over them, so that progress is even and
// the first units are a fair sample.
func goldenStride(n uint64) uint64 {
	const inversePhi = 0x9e3779b97f4a7c15 // times 2⁶⁴
	for stride, _ := bits.Mul64(n, inversePhi); ; stride++ {
		a, b := stride, n
		for b != 0 {
			a, b = b, a%b
		}
		if a == 1 {
			return stride
		}
	}
}

// listed is a cutting whose pieces are few enough to keep.
type listed []piece

func (l listed) count() int64        { return int64(len(l)) }
func (l listed) piece(i int64) piece { return l[i] }

// counted turns a search's result into an answer. A search visits each solution
// that it counts, so it cannot reach 2⁶⁴.
func counted(solutions uint64, weight int64, err error) (Answer, error) {
	if err != nil {
		return Answer{}, err
	}
	count := new(big.Int).SetUint64(solutions)
	return Answer{Count: count.Mul(count, big.NewInt(weight))}, nil
}

// recounted is counted for a recheck.
func recounted(solutions uint64, weight int64, err error) (*big.Int, error) {
	answer, err := counted(solutions, weight, err)
	return answer.Count, err
}
