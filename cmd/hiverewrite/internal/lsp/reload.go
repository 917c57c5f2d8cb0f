package lsp

import (
	"context"
	"io/fs"
	"os"
	"slices"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// The server looks at its files this often, or less where that would take more
// than a hundredth of its time.
const (
	pollInterval = time.Second
	pollRest     = 100
	slowestPoll  = 30 * time.Second
)

// An input is a list of files, as they were when a project was loaded.
type input struct {
	list   func() []string
	stamps []stamp
}

// A stamp has only a path when there is no such file.
type stamp struct {
	path           string
	size, modified int64
	mode           fs.FileMode
}

func noteInput(list func() []string) input {
	in := input{list: list}
	for _, path := range list() {
		s := stamp{path: path}
		// The null device stands for no config, and any write to it may move its time.
		if info, err := os.Stat(path); err == nil && path != os.DevNull {
			s.size, s.modified, s.mode = info.Size(), info.ModTime().UnixNano(), info.Mode()
		}
		in.stamps = append(in.stamps, s)
	}
	return in
}

func (in input) changed() bool { return !slices.Equal(in.stamps, noteInput(in.list).stamps) }

func (in input) has(path string) bool {
	return slices.ContainsFunc(in.stamps, func(s stamp) bool { return s.path == path })
}

// anyInput tests the inputs without the lock, as a large catalog takes a while.
func (w *workspace) anyInput(test func(input) bool) bool {
	w.inputsMu.Lock()
	inputs := w.inputs
	w.inputsMu.Unlock()
	return slices.ContainsFunc(inputs, test)
}

// refresh reloads if a config, catalog, baseline or script has changed on disk. It reads none of them to find out.
func (s *server) refresh() {
	if s.workspace.anyInput(input.changed) {
		s.reload()
	}
}

func (s *server) reload() {
	_ = s.workspace.reset()
	s.documents.queueAll()
}

// pollUntil serves editors that cannot watch files, and catalogs outside the folders that they watch.
func (s *server) pollUntil(ctx context.Context) {
	for wait := pollInterval; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		start := time.Now()
		s.refresh()
		wait = min(max(pollInterval, pollRest*time.Since(start)), slowestPoll)
	}
}

// askToWatch drops its errors: where the editor refuses, polling finds the change a little later.
func (s *server) askToWatch(ctx context.Context) {
	options, _ := protocol.Marshal(&protocol.DidChangeWatchedFilesRegistrationOptions{
		Watchers: []protocol.FileSystemWatcher{{GlobPattern: protocol.Pattern("**/*.{toml,sql,hql,q,hive,ddl}")}},
	})
	_ = protocol.ClientDispatcher(s.conn).RegisterCapability(ctx, &protocol.RegistrationParams{
		Registrations: []protocol.Registration{{ID: name, Method: protocol.MethodWorkspaceDidChangeWatchedFiles, RegisterOptions: options}},
	})
}

// didChangeFiles takes the editor's word for a known file, whose size and time may be as they were.
func (s *server) didChangeFiles(req *jsonrpc2.Request) error {
	params, err := decode[protocol.DidChangeWatchedFilesParams](req)
	if err != nil {
		return err
	}
	for _, change := range params.Changes {
		path := change.URI.FsPath()
		if s.workspace.anyInput(func(in input) bool { return in.has(path) }) {
			s.reload()
			return nil
		}
	}
	s.refresh()
	return nil
}
