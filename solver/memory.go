package solver

import (
	"context"
	"fmt"

	"github.com/queens/queens/internal/base/capacity"
)

// reserveMemory waits until one more unit fits within the process's limits. Only tiles need much.
func (p *Plan) reserveMemory(ctx context.Context, code Code) (release func(), err error) {
	size := p.spec.Problem.Size()
	if p.spec.Method != ColorSplit || code == Backtracking || tileMemory(size) == 0 {
		return func() {}, nil
	}
	return capacity.Reserve(ctx, fmt.Sprint("a unit of n=", size), tileMemory(size))
}

// tileMemory is what a thread may need for the tiles of a size, by the measured peaks.
func tileMemory(size int) int64 {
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
	}
	return capacity.ThreadMemory
}
