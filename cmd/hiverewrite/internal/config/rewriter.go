package config

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"hiverewrite/cmd/hiverewrite/internal/files"
	"hiverewrite/rewrite"
	"hiverewrite/rewrite/catalog"
)

// Rewriter reads the catalog and returns a rewriter that also learns from scripts.
func (c *Config) Rewriter(scripts []rewrite.Source) (*rewrite.Rewriter, error) {
	options, err := c.Options()
	if err != nil {
		return nil, err
	}
	options.Scripts = scripts
	rewriter, err := rewrite.New(options)
	if err != nil {
		return nil, c.blame(err)
	}
	return rewriter, nil
}

// Options returns the settings with the catalog read in. The config's own
// tables come last, so that they beat those of a catalog file.
func (c *Config) Options() (rewrite.Options, error) {
	options := c.Rewrite
	options.Tables = nil
	entries, err := c.CatalogFiles()
	if err != nil {
		return options, err
	}
	for _, entry := range entries {
		if err := c.addToCatalog(&options, entry); err != nil {
			return options, err
		}
	}
	options.Tables = append(options.Tables, c.Rewrite.Tables...)
	return options, nil
}

// CatalogFiles lists the files of the catalog, with its folders searched.
func (c *Config) CatalogFiles() ([]files.Entry, error) {
	// A catalog is often generated, and so ignored by git.
	finder := files.Finder{KeepIgnored: true, Filter: func(root, _ string) (files.Filter, error) {
		toml, err := files.ParsePattern(root, "*.[tT][oO][mM][lL]")
		return files.Filter{Include: []files.Pattern{toml}}, err
	}}
	for _, path := range c.Catalog {
		if _, _, err := finder.Add(path); err != nil {
			return nil, err
		}
	}
	var entries []files.Entry
	for _, entry := range finder.Entries {
		if _, skip := errors.AsType[files.Skip](entry.Err); skip || !entry.Named && filepath.Base(entry.Path) == FileName {
			continue
		}
		if entry.Err != nil {
			return nil, fmt.Errorf("catalog %s: %w", entry.Path, entry.Err)
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

func (c *Config) addToCatalog(options *rewrite.Options, entry files.Entry) error {
	if strings.EqualFold(filepath.Ext(entry.Path), ".toml") {
		text, err := readTOML(entry.Path)
		if err != nil {
			return err
		}
		tables, err := catalog.Parse(entry.Path, []byte(text))
		options.Tables = append(options.Tables, tables...)
		return err
	}
	text, err := files.Read(entry.Path)
	if err == nil {
		text, _, err = c.Charset.Decode(text)
	}
	if err != nil {
		return fmt.Errorf("catalog %s: %w", entry.Path, err)
	}
	options.Schema = append(options.Schema, rewrite.Source{Name: entry.Path, Text: text})
	return nil
}

// blame names the config line behind an error of rewrite.New: that of the
// setting which, on its own, gives the same error.
func (c *Config) blame(err error) error {
	for _, s := range settings {
		var alone Settings
		if e := c.entries[s.name]; e != nil && s.apply(&alone, e.value) == nil {
			if _, same := rewrite.New(alone.Rewrite); same != nil && same.Error() == err.Error() {
				return fmt.Errorf("%s:%d: %w", c.Path, e.line, err)
			}
		}
	}
	return err
}
