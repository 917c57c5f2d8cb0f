package files

import (
	"io/fs"
	"os"
	"sync"
)

// unfinished has the temporary files that have yet to be renamed or removed.
var unfinished = struct {
	sync.Mutex
	names map[string]bool
}{names: map[string]bool{}}

func createTemporary(name string, mode fs.FileMode) (*os.File, error) {
	unfinished.Lock()
	defer unfinished.Unlock()
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil {
		unfinished.names[name] = true
	}
	return file, err
}

func forgetTemporary(name string) {
	unfinished.Lock()
	defer unfinished.Unlock()
	delete(unfinished.names, name)
}

// Abandon removes the temporary files of the writes in hand, for a process that is about to exit. No later write returns.
func Abandon() {
	unfinished.Lock()
	for name := range unfinished.names {
		_ = os.Remove(name)
	}
}
