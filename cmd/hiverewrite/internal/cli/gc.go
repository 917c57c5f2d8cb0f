package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// headroom is the least garbage that may gather between two collections.
const headroom = 32 << 20

// Go first collects at 4 MB times GOGC/100.
const firstPercent = 100 * headroom / (4 << 20)

// tuneCollector spaces out collections while the heap is small. A large GOGC
// alone would multiply the memory of a run that holds thousands of scripts.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		setPercent(firstPercent)
	}
}

// setPercent sets GOGC until the next collection, which frees the sentinel.
func setPercent(percent int) {
	debug.SetGCPercent(percent)
	sentinel := new([64]byte)
	runtime.AddCleanup(sentinel, func(struct{}) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		setPercent(int(min(firstPercent, max(100, 100*headroom/(live[0].Value.Uint64()+1)))))
	}, struct{}{})
}
