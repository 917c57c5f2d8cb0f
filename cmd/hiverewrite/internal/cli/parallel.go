package cli

import (
	"context"
	"sync"
)

// inOrder runs work on each item, jobs at a time, and hands the results to
// take in the order of the items. Work stays only a little ahead, so results do
// not pile up. If ctx ends or take fails, no more work starts, and what has
// started is finished and taken.
func inOrder[Item, Result any](ctx context.Context, jobs int, items []Item, work func(Item) Result, take func(Result) error) error {
	if jobs = min(jobs, len(items)); jobs <= 1 {
		for _, item := range items {
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := take(work(item)); err != nil {
				return err
			}
		}
		return nil
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	const lead = 64
	results := make(chan chan Result, jobs*lead)
	var mu sync.Mutex
	next := 0
	// claim books the next item's place in the order.
	claim := func() (item Item, place chan Result) {
		mu.Lock()
		defer mu.Unlock()
		if next < len(items) && ctx.Err() == nil {
			item, place = items[next], make(chan Result, 1)
			next++
			results <- place
		}
		return item, place
	}
	var workers sync.WaitGroup
	for range jobs {
		workers.Go(func() {
			for item, place := claim(); place != nil; item, place = claim() {
				place <- work(item)
			}
		})
	}
	go func() {
		workers.Wait()
		close(results)
	}()
	for place := range results {
		if err := take(<-place); err != nil {
			cancel(err)
		}
	}
	return context.Cause(ctx)
}
