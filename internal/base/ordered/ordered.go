// Package ordered works on several threads, and keeps the order of one.
package ordered

import (
	"context"
	"iter"
	"sync"
)

// Map yields what work makes of each item, in their order. It reads a bounded number of items
// ahead. When the caller stops, work's context ends, and Map returns once no work is running.
func Map[Item, Result any](ctx context.Context, threads int, items iter.Seq[Item], work func(context.Context, Item) Result) iter.Seq[Result] {
	const aheadPerThread = 256
	type task struct {
		item   Item
		result chan Result
	}
	return func(yield func(Result) bool) {
		ctx, stop := context.WithCancel(ctx)
		var workers sync.WaitGroup
		defer workers.Wait()
		defer stop()
		tasks, results := make(chan task, threads), make(chan chan Result, threads*aheadPerThread)
		// The items may come from a pipe that stays silent, so nothing waits for their reader.
		go func() {
			defer close(results)
			for item := range items {
				t := task{item, make(chan Result, 1)}
				if !send(ctx, results, t.result) || !send(ctx, tasks, t) {
					return
				}
			}
		}()
		for range threads {
			workers.Go(func() {
				for t, ok := receive(ctx, tasks); ok; t, ok = receive(ctx, tasks) {
					t.result <- work(ctx, t.item)
				}
			})
		}
		for next, ok := receive(ctx, results); ok; next, ok = receive(ctx, results) {
			if result, ok := receive(ctx, next); !ok || !yield(result) {
				return
			}
		}
	}
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
	case <-ctx.Done():
	}
	return value, ok
}
