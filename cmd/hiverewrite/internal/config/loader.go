package config

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"hiverewrite/cmd/hiverewrite/internal/charset"
	"hiverewrite/cmd/hiverewrite/internal/files"
)

// FileName is the name of a config file.
const FileName = "hiverewrite.toml"

// A Config is a config file with the flags laid over it.
type Config struct {
	Settings
	// Path is "" when there is no file.
	Path    string
	entries map[string]*entry
	loader  *Loader
}

// A Loader finds the config for each folder, and reads each file once. To see
// files that have changed, make a new one. It is not safe for concurrent use.
type Loader struct {
	// Warn, if set, is told of each part of a catalog that a Config's Rewriter leaves out.
	Warn func(warning string)

	flags    *Flags
	byFolder map[string]*Config
	flagged  Settings
}

// NewLoader returns a loader, or the error of a flag's value.
func NewLoader(flags *Flags) (*Loader, error) {
	l := &Loader{flags: flags, byFolder: make(map[string]*Config)}
	return l, flags.applyTo(&l.flagged)
}

// For returns the config of the scripts in an absolute folder: the one that
// --config names, or the nearest from that folder upwards. Folders that share a
// file get the same pointer.
func (l *Loader) For(folder string) (*Config, error) {
	if l.flags.Path != "" {
		folder = ""
	}
	if c := l.byFolder[folder]; c != nil {
		return c, nil
	}
	c, err := l.find(folder)
	if err == nil {
		l.byFolder[folder] = c
	}
	return c, err
}

func (l *Loader) find(folder string) (*Config, error) {
	if l.flags.Path != "" {
		return l.load(l.flags.Path)
	}
	path := filepath.Join(folder, FileName)
	// A folder that cannot be entered is reported for its scripts, not here.
	if _, err := os.Lstat(path); err == nil {
		return l.load(shorten(path))
	}
	if parent := filepath.Dir(folder); parent != folder {
		return l.For(parent)
	}
	return &Config{Settings: l.flagged, loader: l}, nil
}

func (l *Loader) load(path string) (*Config, error) {
	c := &Config{Path: path, entries: make(map[string]*entry), loader: l}
	// The null device is the usual way to ask for no config.
	if path != os.DevNull {
		text, err := readTOML(path)
		if err != nil {
			return nil, err
		}
		if err := c.parse(text); err != nil {
			return nil, err
		}
	}
	return c, l.flags.applyTo(&c.Settings)
}

func readTOML(path string) (string, error) {
	text, err := files.Read(path)
	if err == nil {
		if _, _, err = (charset.Charset{}).Decode(text); err != nil {
			err = errors.New("is not UTF-8 text, as TOML must be")
		}
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}

// Filter serves files.Finder.
func (l *Loader) Filter(root, folder string) (files.Filter, error) {
	c, err := l.For(folder)
	if err != nil {
		return files.Filter{}, err
	}
	return c.FilterFrom(root), nil
}

// FilterFrom returns the filter of a search that began at root. A pattern given
// as a flag is relative to both the working folder and that one.
func (c *Config) FilterFrom(root string) files.Filter {
	extend := func(all, flagged []files.Pattern) []files.Pattern {
		all = all[:len(all):len(all)]
		for _, pattern := range flagged {
			all = append(all, pattern.From(root))
		}
		return all
	}
	return files.Filter{
		Include: extend(c.Filter.Include, c.loader.flagged.Filter.Include),
		Exclude: extend(c.Filter.Exclude, c.loader.flagged.Filter.Exclude),
	}
}

// shorten makes a path below the working folder relative, for messages.
func shorten(path string) string {
	if working, err := os.Getwd(); err == nil {
		return strings.TrimPrefix(path, working+string(filepath.Separator))
	}
	return path
}
