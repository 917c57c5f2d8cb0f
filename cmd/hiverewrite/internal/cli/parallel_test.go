package cli

import (
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestInOrder(t *testing.T) {
	items := make([]int, 1000)
	for i := range items {
		items[i] = i
	}
	stop := errors.New("stop")
	for _, failAt := range []int{-1, 10} {
		synctest.Test(t, func(t *testing.T) {
			var started atomic.Int64
			var taken []int
			work := func(i int) int {
				started.Add(1)
				time.Sleep(time.Duration(7 - i%7))
				return i
			}
			err := inOrder(t.Context(), 4, items, work, func(i int) error {
				if taken = append(taken, i); i == failAt {
					return stop
				}
				return nil
			})
			if !slices.Equal(taken, items[:started.Load()]) {
				t.Errorf("started %d items and took %v", started.Load(), taken)
			}
			if stopped := failAt >= 0; errors.Is(err, stop) != stopped || len(taken) < len(items) != stopped {
				t.Errorf("failing at %d: took %d items and returned %v", failAt, len(taken), err)
			}
		})
	}
}
