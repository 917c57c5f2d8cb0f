package lsp

import (
	"path/filepath"
	"sync"

	"hiverewrite/cmd/hiverewrite/internal/baseline"
	"hiverewrite/cmd/hiverewrite/internal/config"
	"hiverewrite/rewrite"
)

// A project is a config with its catalog read in. It never changes.
type project struct {
	// err says why the config, the catalog or the baseline cannot be used.
	err error
	// generation counts the workspace's loads, from 1.
	generation int
	options    rewrite.Options
	rewriter   *rewrite.Rewriter
	known      *baseline.Baseline
}

// A workspace loads each project once, and remembers which files that rests on.
// It is safe for concurrent use.
type workspace struct {
	flags *config.Flags

	mu         sync.Mutex
	loader     *config.Loader
	byFolder   map[string]*project
	byConfig   map[*config.Config]*project
	inputs     []input
	generation int
}

func newWorkspace(flags *config.Flags) (*workspace, error) {
	w := &workspace{flags: flags}
	return w, w.reset()
}

// reset forgets every project. Its error is that of a flag, so only the first call can fail.
func (w *workspace) reset() (err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.byFolder, w.byConfig, w.inputs = map[string]*project{}, map[*config.Config]*project{}, nil
	w.generation++
	w.loader, err = config.NewLoader(w.flags)
	return err
}

// projectOf returns the project of the script at an absolute path.
func (w *workspace) projectOf(path string) *project {
	w.mu.Lock()
	defer w.mu.Unlock()
	folder := filepath.Dir(path)
	if w.byFolder[folder] == nil {
		p, err := guarded(func() (*project, error) { return w.load(folder) })()
		if err != nil {
			p = &project{err: err, generation: w.generation}
		}
		w.byFolder[folder] = p
	}
	return w.byFolder[folder]
}

// load notes each file before it reads it, so that a change in between is seen.
func (w *workspace) load(folder string) (*project, error) {
	w.inputs = append(w.inputs, noteInput(func() []string { return w.configCandidates(folder) }))
	c, err := w.loader.For(folder)
	if err != nil {
		return nil, err
	}
	if w.byConfig[c] == nil {
		w.inputs = append(w.inputs, noteInput(func() []string { return filesOf(c) }))
		p := &project{generation: w.generation}
		p.err = p.read(c)
		w.byConfig[c] = p
	}
	return w.byConfig[c], nil
}

// configCandidates lists the places where a folder's config is, or could appear.
func (w *workspace) configCandidates(folder string) []string {
	if w.flags.Path != "" {
		return []string{w.flags.Path}
	}
	paths := []string{filepath.Join(folder, config.FileName)}
	if parent := filepath.Dir(folder); parent != folder {
		paths = append(paths, w.configCandidates(parent)...)
	}
	return paths
}

// filesOf lists the files that a config names. A catalog that cannot be listed
// has none, so that its repair counts as a change.
func filesOf(c *config.Config) (paths []string) {
	entries, err := c.CatalogFiles()
	if err != nil {
		return nil
	}
	for _, entry := range entries {
		paths = append(paths, entry.Abs)
	}
	return append(paths, c.Baseline)
}

func (p *project) read(c *config.Config) (err error) {
	if p.options, err = c.Options(); err != nil {
		return err
	}
	if p.rewriter, err = rewrite.New(p.options); err != nil {
		// This fails in the same way, and names the config's line.
		_, err = c.Rewriter(nil)
		return err
	}
	if c.Baseline != "" {
		p.known, err = baseline.Read(c.Baseline)
	}
	return err
}
