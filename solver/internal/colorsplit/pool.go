package colorsplit

import (
	"context"
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/queens/queens/solver/internal/isa"
	"github.com/queens/queens/solver/internal/tile"
)

// A Pool evaluates tiles on the processor, and is safe for concurrent use. It
// keeps evaluators between tiles, because their memory is costly to set up.
// Unlike a sync.Pool, it never keeps more of them than have been busy at once,
// which bounds its memory.
type Pool struct {
	set isa.Set

	mutex   sync.Mutex
	spare   []*Evaluator
	release *time.Timer // drops the spare evaluators once no tile has ended for a while
}

// NewPool returns a pool for an instruction set, which must be available.
func NewPool(set isa.Set) *Pool { return &Pool{set: set} }

// Value returns the weighted sum of a tile, computed on the calling goroutine.
func (p *Pool) Value(ctx context.Context, t tile.Tile) (*big.Int, error) {
	return p.evaluate(ctx, t, (*Evaluator).Value)
}

// A QuarterPool is a pool whose Value is [Evaluator.ValueByQuarters].
type QuarterPool struct{ pool *Pool }

// ByQuarters returns a pool that shares the evaluators of p.
func (p *Pool) ByQuarters() QuarterPool { return QuarterPool{p} }

// Value returns the weighted sum of a tile, computed on the calling goroutine.
func (q QuarterPool) Value(ctx context.Context, t tile.Tile) (*big.Int, error) {
	return q.pool.evaluate(ctx, t, (*Evaluator).ValueByQuarters)
}

// A valueMethod is one of an evaluator's ways to the value of a tile.
type valueMethod func(*Evaluator, context.Context, tile.Tile) (*big.Int, error)

// evaluate does not take back an evaluator that panics, since its state is then unknown.
func (p *Pool) evaluate(ctx context.Context, t tile.Tile, by valueMethod) (*big.Int, error) {
	e := p.borrow()
	value, err := by(e, ctx, t)
	p.giveBack(e)
	return value, err
}

func (p *Pool) borrow() *Evaluator {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	last := len(p.spare) - 1
	if last < 0 {
		return NewEvaluator(p.set)
	}
	e := p.spare[last]
	p.spare = slices.Delete(p.spare, last, last+1)
	return e
}

func (p *Pool) giveBack(e *Evaluator) {
	const keptFor = 30 * time.Second
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.spare = append(p.spare, e)
	if p.release != nil {
		p.release.Stop()
	}
	p.release = time.AfterFunc(keptFor, func() {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.spare = nil
	})
}
