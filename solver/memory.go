package solver

import (
	"context"
	"fmt"

	"github.com/queens/queens/internal/base/capacity"
)

// reserveMemory waits until one more unit fits within the process's limits. Only tiles need much.
func (p *Plan) reserveMemory(ctx context.Context, code Code) (release func(), err error) {
	size := p.spec.Problem.Size()
	need := tileMemory(size, p.spec.Version < 3 || !p.spec.Problem.IsPlain())
	if p.spec.Method != ColorSplit || code == Backtracking || need == 0 {
		return func() {}, nil
	}
	return capacity.Reserve(ctx, fmt.Sprint("a unit of n=", size), need)
}

// tileMemory is what a thread may need for the tiles of a size, by the measured peaks.
// Only version 3 of a plain board does without the long lists of version 1.
func tileMemory(size int, longLists bool) int64 {
	switch {
	case size <= 18:
		return 0 // The heap that Go reserves at its start holds that.
	case size <= 21:
		return 128 << 20
	case size <= 23:
		return 384 << 20
	case size <= 24:
		return 640 << 20
	case size <= 26:
		return 896 << 20
	case longLists:
		return 1536 << 20
	}
	return capacity.ThreadMemory
}
