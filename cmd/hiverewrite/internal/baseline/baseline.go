// Package baseline records a run's findings, so that later runs report only new ones.
package baseline

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"hiverewrite/cmd/hiverewrite/internal/files"
	"hiverewrite/cmd/hiverewrite/internal/position"
	"hiverewrite/rewrite"
)

const formatVersion = 1

// A key identifies a finding by the text it is about, not by where that stands.
type key struct {
	// Path is relative to the baseline's folder.
	Path string `json:"path"`
	Rule string `json:"rule"`
	Hash string `json:"hash"`
}

type entry struct {
	key
	Count int `json:"count"`
}

// A Baseline counts known findings.
type Baseline struct {
	path, folder string
	counts       map[key]int
}

// New returns an empty baseline that belongs at path.
func New(path string) (*Baseline, error) {
	folder := filepath.Dir(path)
	if !filepath.IsAbs(folder) {
		folder = filepath.Join(files.WorkingFolder(), folder)
	}
	folder, err := filepath.EvalSymlinks(folder)
	if err != nil {
		return nil, fmt.Errorf("baseline %s: %w", path, err)
	}
	return &Baseline{path, folder, make(map[key]int)}, nil
}

// Read loads the baseline at path.
func Read(path string) (*Baseline, error) {
	b, err := New(path)
	if err != nil {
		return nil, err
	}
	text, err := files.Read(path)
	if err == nil {
		err = b.parse(strings.TrimPrefix(text, "\ufeff"))
	}
	if err != nil {
		return nil, fmt.Errorf("baseline %s: %w", path, err)
	}
	return b, nil
}

func (b *Baseline) parse(text string) error {
	var stored struct {
		Version  int
		Findings []entry
	}
	err := json.Unmarshal([]byte(text), &stored)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", position.NewIndex(text).Line(int(syntax.Offset)-1), err)
	}
	switch {
	case stored.Version > formatVersion:
		return fmt.Errorf("has format version %d, and this hiverewrite reads up to %d; upgrade hiverewrite", stored.Version, formatVersion)
	case err != nil || stored.Version < 1:
		return errors.New("is not a file that --write-baseline wrote")
	}
	for _, e := range stored.Findings {
		b.counts[e.key] += e.Count
	}
	return nil
}

// Add records the findings of the script at the real path.
func (b *Baseline) Add(path, source string, findings []rewrite.Finding) {
	for _, finding := range findings {
		b.counts[b.keyOf(path, source, finding)]++
	}
}

// Filter returns the findings that are not known, and those that keep wants. An
// entry covers as many findings as were recorded, so one more copy of an old
// line is new. Filter is safe for concurrent use.
func (b *Baseline) Filter(path, source string, findings []rewrite.Finding, keep func(rewrite.Finding) bool) []rewrite.Finding {
	var fresh []rewrite.Finding
	seen := make(map[key]int)
	for _, finding := range findings {
		k := b.keyOf(path, source, finding)
		if seen[k]++; seen[k] > b.counts[k] || keep(finding) {
			fresh = append(fresh, finding)
		}
	}
	return fresh
}

// keyOf hashes the finding's own lines without their white space. It leaves
// out the message, whose figures change with the catalog.
func (b *Baseline) keyOf(path, source string, f rewrite.Finding) key {
	const reach = 1000
	end := min(max(f.Start, f.End), f.Start+reach, len(source))
	before, _ := position.Around(source, f.Start, reach)
	_, after := position.Around(source, end, reach)
	hash := fnv.New64a()
	for word := range strings.FieldsSeq(f.Table + " " + before + source[min(f.Start, end):end] + after) {
		hash.Write([]byte(word))
	}
	if relative, err := filepath.Rel(b.folder, path); err == nil {
		path = relative
	}
	// JSON cannot hold a name that is not UTF-8.
	return key{strings.ToValidUTF8(filepath.ToSlash(path), "?"), f.Rule, fmt.Sprintf("%016x", hash.Sum64())}
}

// Write stores the baseline sorted, an entry to a line, so that it diffs and
// merges well. It returns the number of findings.
func (b *Baseline) Write() (int, error) {
	keys := slices.SortedFunc(maps.Keys(b.counts), func(x, y key) int {
		return cmp.Or(cmp.Compare(x.Path, y.Path), cmp.Compare(x.Rule, y.Rule), cmp.Compare(x.Hash, y.Hash))
	})
	total := 0
	lines := make([]string, len(keys))
	for i, k := range keys {
		line, err := json.Marshal(entry{k, b.counts[k]})
		if err != nil {
			return 0, err
		}
		lines[i], total = "\n"+string(line), total+b.counts[k]
	}
	return total, files.Write(b.path, func(w io.Writer) error {
		_, err := fmt.Fprintf(w, "{\"version\":%d,\"findings\":[%s\n]}\n", formatVersion, strings.Join(lines, ","))
		return err
	})
}
