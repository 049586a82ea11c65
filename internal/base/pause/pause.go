// Package pause waits between tries.
package pause

import (
	"context"
	"time"
)

// For waits so long, and reports false if the context ends first.
func For(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
