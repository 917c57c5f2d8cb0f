package config

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/pelletier/go-toml/v2/unstable"

	"hiverewrite/rewrite/catalog"
)

// An entry is a setting as a config file gives it.
type entry struct {
	value
	line int
	// keys are those of a table such as [hivevar], which may span many lines.
	keys []string
}

// parse reads a config file. It blanks each setting as it takes it, which
// leaves a catalog file with the same line numbers for catalog.Parse.
func (c *Config) parse(text string) error {
	data := []byte(strings.TrimPrefix(text, "\ufeff"))
	rest := bytes.Clone(data)
	var parser unstable.Parser
	parser.Reset(data)
	var section []string
	for parser.NextExpression() {
		expression := parser.Expression()
		path, offset := keyOf(expression)
		start, end := offset, int(expression.Raw.Offset+expression.Raw.Length)
		if expression.Kind == unstable.KeyValue {
			path = slices.Concat(section, path)
		} else {
			section = path
			start = bytes.LastIndexByte(data[:offset], '\n') + 1
			header, _, _ := bytes.Cut(data[offset:], []byte("\n"))
			end = offset + len(header)
		}
		if path[0] == "tables" || path[0] == "version" {
			continue
		}
		line := 1 + bytes.Count(data[:offset], []byte("\n"))
		if err := c.take(path, expression, line); err != nil {
			return fmt.Errorf("%s:%d: %w", c.Path, line, err)
		}
		for i := start; i < end; i++ {
			if rest[i] != '\n' {
				rest[i] = ' '
			}
		}
	}
	// A syntax error is still in rest, so this reports it too.
	tables, err := catalog.Parse(c.Path, rest)
	if err == nil && parser.Error() != nil {
		err = fmt.Errorf("%s: not valid TOML: %w", c.Path, parser.Error())
	}
	if err != nil {
		return err
	}
	c.Rewrite.Tables = tables
	for _, s := range settings {
		if e := c.entries[s.name]; e != nil {
			if err := s.apply(&c.Settings, e.value); err != nil {
				return fmt.Errorf("%s:%d: %s: %w", c.Path, e.line, s.name, err)
			}
		}
	}
	return nil
}

func keyOf(n *unstable.Node) (path []string, offset int) {
	for keys := n.Key(); keys.Next(); {
		if path == nil {
			offset = int(keys.Node().Raw.Offset)
		}
		path = append(path, string(keys.Node().Data))
	}
	return path, offset
}

func (c *Config) take(path []string, expression *unstable.Node, line int) error {
	i := slices.IndexFunc(settings, func(s setting) bool { return s.name == path[0] })
	if i < 0 {
		return unknownKey(path[0])
	}
	s, e := settings[i], c.entries[path[0]]
	isPair := expression.Kind == unstable.KeyValue
	if e != nil && isPair && len(path) == 1 {
		return fmt.Errorf("%s is set twice", s.name)
	}
	if e == nil {
		e = &entry{value: value{folder: filepath.Dir(c.Path)}, line: line}
		c.entries[s.name] = e
	}
	switch {
	case s.shape == pairs && expression.Kind == unstable.Table:
		return nil
	case s.shape == pairs && isPair && (len(path) > 1 || expression.Value().Kind == unstable.InlineTable):
		return e.addPair(path[1:], expression.Value())
	case isPair && len(path) == 1 && e.fill(s.shape, expression.Value()):
		return nil
	}
	return fmt.Errorf("%s must be %s", s.name, s.shape)
}

// addPair joins a dotted key again, so that Hive's own keys need no quotes.
func (e *entry) addPair(path []string, n *unstable.Node) error {
	key := strings.Join(path, ".")
	switch {
	case n.Kind == unstable.InlineTable:
		var err error
		for children := n.Children(); children.Next() && err == nil; {
			rest, _ := keyOf(children.Node())
			err = e.addPair(slices.Concat(path, rest), children.Node().Value())
		}
		return err
	case n.Kind == unstable.Array:
		return fmt.Errorf("%s must be a string", key)
	case slices.Contains(e.keys, key):
		return fmt.Errorf("%s is set twice", key)
	}
	text := string(n.Data)
	if n.Kind == unstable.Integer {
		text = strings.ReplaceAll(text, "_", "")
	}
	e.keys, e.items = append(e.keys, key), append(e.items, key+"="+text)
	return nil
}

// fill takes n's strings, and reports whether n has the shape.
func (e *entry) fill(s shape, n *unstable.Node) bool {
	if n.Kind != unstable.Array {
		e.items = []string{string(n.Data)}
		return n.Kind == unstable.String && s == text ||
			n.Kind == unstable.Integer && s == number ||
			n.Kind == unstable.Bool && (s == toggle || s == approval)
	}
	for items := n.Children(); items.Next(); {
		item := string(items.Node().Data)
		if items.Node().Kind != unstable.String || s == approval && (item == "true" || item == "false") {
			return false
		}
		e.items = append(e.items, item)
	}
	return s != text && s != number && s != toggle
}

func (s shape) String() string {
	return [...]string{
		text:     "a string, in quotes",
		number:   "a whole number",
		toggle:   "true or false",
		list:     `a list of strings, such as ["a", "b"]`,
		names:    `a list of rules, such as ["order-by"]`,
		pairs:    `a table, such as { day = "2024-02-01" }`,
		approval: `true, false or a list of rules, such as ["order-by"]`,
	}[s]
}

func unknownKey(key string) error {
	switch key {
	case "write", "diff", "list", "check", "report", "write-baseline", "stdin-filename", "config":
		return errors.New(key + " is only a flag, --" + key + ", and not a config key")
	}
	known := []string{"tables"}
	for _, s := range settings {
		known = append(known, s.name)
	}
	for _, name := range known {
		if len(key) < 2*len(name) && levenshtein.ComputeDistance(strings.ToLower(key), name) <= 2 {
			return fmt.Errorf("unknown key %q; did you mean %s?", key, name)
		}
	}
	return fmt.Errorf("unknown key %q; the keys are %s", key, strings.Join(known, ", "))
}
