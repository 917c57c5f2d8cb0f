package catalog

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// A node is a TOML value with its key. go-toml's decoder forgets both the order
// of keys and their lines, so the tree is built from its parser instead.
type node struct {
	key, text   string
	first, next *node // its first child and its next sibling
	index       *index
	columns     []Column         // in place of children; see plainColumns
	counts      map[string]int64 // likewise; see plainCounts
	kind        unstable.Kind
	offset      uint32
	declared    bool // by a [header] of its own
}

// An index finds the children of a node that has too many to scan.
type index struct {
	byKey map[string]*node
	last  *node
}

// A builder cuts nodes from blocks and strings from one copy of the document,
// since allocation is most of the cost of reading a large catalog.
type builder struct {
	text    string
	block   []node
	scratch []Column
}

func (b *builder) node(key string) *node {
	if len(b.block) == 0 {
		b.block = make([]node, 256)
	}
	n := &b.block[0]
	n.key, b.block = key, b.block[1:]
	return n
}

// value returns the text of a key or a scalar.
func (b *builder) value(n *unstable.Node) string {
	raw := b.text[n.Raw.Offset:][:n.Raw.Length]
	switch {
	case raw == string(n.Data):
		return raw
	case len(raw) >= 2 && raw[1:len(raw)-1] == string(n.Data):
		return raw[1 : len(raw)-1]
	}
	return string(n.Data)
}

// A fault is an error at a byte offset in the document.
type fault struct {
	offset  uint32
	message string
}

func (f *fault) Error() string { return f.message }

func (n *node) faultf(format string, args ...any) error {
	return &fault{n.offset, fmt.Sprintf(format, args...)}
}

// locate names the file and the line that caused err.
func locate(name string, data []byte, err error) error {
	offset := 0
	if f, ok := errors.AsType[*fault](err); ok {
		offset = int(f.offset)
	}
	return fmt.Errorf("%s:%d: %w", name, 1+bytes.Count(data[:offset], []byte("\n")), err)
}

func parseDocument(data []byte) (*node, error) {
	var parser unstable.Parser
	parser.Reset(data)
	root := &node{kind: unstable.Table}
	section := root
	b := builder{text: string(data)}
	for parser.NextExpression() {
		var err error
		switch expression := parser.Expression(); expression.Kind {
		case unstable.KeyValue:
			err = b.assign(section, expression)
		default:
			section, err = b.declare(root, expression)
		}
		if err != nil {
			return nil, err
		}
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		offset := uint32(len(data))
		if len(syntax.Highlight) > 0 {
			offset = parser.Range(syntax.Highlight).Offset
		}
		message := syntax.Message
		// The parser would name only the first byte of a character pasted from a web page.
		if c, size := utf8.DecodeRune(data[offset:]); size > 1 {
			message = fmt.Sprintf("unexpected %U %q; outside quotes and comments, TOML takes only ASCII", c, c)
		}
		return nil, &fault{offset, "not valid TOML: " + message}
	}
	return root, parser.Error()
}

// declare opens the section of a [header].
func (b *builder) declare(n *node, header *unstable.Node) (*node, error) {
	section, err := b.descend(n, header.Key())
	switch {
	case err != nil:
		return nil, err
	case header.Kind == unstable.ArrayTable:
		return nil, section.faultf("write [...] around %q, not [[...]]", section.key)
	case section.declared || section.kind != unstable.Invalid && section.kind != unstable.Table:
		return nil, section.faultf("%q is defined twice", section.key)
	}
	section.kind, section.declared = unstable.Table, true
	return section, nil
}

func (b *builder) assign(n *node, pair *unstable.Node) error {
	target, err := b.descend(n, pair.Key())
	if err != nil {
		return err
	}
	if target.kind != unstable.Invalid {
		return target.faultf("%q is defined twice", target.key)
	}
	if value := pair.Value(); value.Kind == unstable.InlineTable && n.declared && n.key != "tables" &&
		(target.key == "columns" && b.plainColumns(target, value) || target.key == "distinct" && b.plainCounts(target, value)) {
		return nil
	}
	return b.fill(target, pair.Value())
}

// plainColumns is a short cut for the bulk of a catalog: an inline table of
// distinct lower-case names and types needs no nodes. It declines anything
// else, and so leaves all folding and all errors to the general path.
func (b *builder) plainColumns(n *node, table *unstable.Node) bool {
	b.scratch = b.scratch[:0]
	for pair := table.Child(); pair != nil; pair = pair.Next() {
		value := pair.Value()
		key := value.Next()
		if value.Kind != unstable.String || key.Next() != nil || !isPlain(key.Data) || !isPlain(value.Data) || len(b.scratch) > 1000 {
			return false
		}
		name := b.value(key)
		for i := range b.scratch {
			if b.scratch[i].Name == name {
				return false
			}
		}
		b.scratch = append(b.scratch, Column{name, b.value(value)})
	}
	n.kind, n.columns = table.Kind, append([]Column{}, b.scratch...)
	return true
}

// plainCounts is the same short cut for lower-case names with decimal numbers.
func (b *builder) plainCounts(n *node, table *unstable.Node) bool {
	size := 0
	for pair := table.Child(); pair != nil; pair = pair.Next() {
		size++
	}
	counts := make(map[string]int64, size)
	for pair := table.Child(); pair != nil; pair = pair.Next() {
		value := pair.Value()
		key := value.Next()
		if value.Kind != unstable.Integer || key.Next() != nil || !isPlain(key.Data) || len(value.Data) > 18 {
			return false
		}
		var count int64
		for _, c := range value.Data {
			if '0' <= c && c <= '9' {
				count = 10*count + int64(c-'0')
			} else if c != '_' {
				return false
			}
		}
		counts[b.value(key)] = count
	}
	if len(counts) < size {
		return false
	}
	n.kind, n.counts = table.Kind, counts
	return true
}

func isPlain(word []byte) bool {
	for _, c := range word {
		if c <= ' ' || c > '~' || 'A' <= c && c <= 'Z' {
			return false
		}
	}
	return len(word) > 0
}

func (b *builder) fill(n *node, value *unstable.Node) error {
	n.kind = value.Kind
	switch value.Kind {
	case unstable.InlineTable:
		for pairs := value.Children(); pairs.Next(); {
			if err := b.assign(n, pairs.Node()); err != nil {
				return err
			}
		}
	case unstable.Array:
		link := &n.first
		for items := value.Children(); items.Next(); {
			item := b.node(n.key)
			item.offset = max(n.offset, items.Node().Raw.Offset)
			*link, link = item, &item.next
			if err := b.fill(item, items.Node()); err != nil {
				return err
			}
		}
	default:
		n.text = b.value(value)
	}
	return nil
}

// descend follows a dotted key, adding what is missing. A node that it adds
// last has no kind yet.
func (b *builder) descend(n *node, keys unstable.Iterator) (*node, error) {
	for keys.Next() {
		key := keys.Node()
		n = b.child(n, b.value(key))
		if keys.IsLast() || n.kind == unstable.Invalid {
			n.offset = key.Raw.Offset
		}
		if keys.IsLast() {
			break
		}
		if n.kind != unstable.Invalid && n.kind != unstable.Table {
			return nil, &fault{key.Raw.Offset, fmt.Sprintf("%q is defined twice", n.key)}
		}
		n.kind = unstable.Table
	}
	return n, nil
}

// child returns the child of n under key, which it adds if there is none.
func (b *builder) child(n *node, key string) *node {
	if x := n.index; x != nil {
		if x.byKey[key] == nil {
			x.last.next = b.node(key)
			x.last, x.byKey[key] = x.last.next, x.last.next
		}
		return x.byKey[key]
	}
	link, scanned := &n.first, 0
	for ; *link != nil; link, scanned = &(*link).next, scanned+1 {
		if (*link).key == key {
			return *link
		}
	}
	*link = b.node(key)
	if scanned > 64 {
		n.index = &index{make(map[string]*node), *link}
		for child := range n.children {
			n.index.byKey[child.key] = child
		}
	}
	return *link
}

func (n *node) children(yield func(*node) bool) {
	for child := n.first; child != nil && yield(child); {
		child = child.next
	}
}

func (n *node) size() int {
	size := 0
	for range n.children {
		size++
	}
	return size
}

func (n *node) find(key string) *node {
	if n.index != nil {
		return n.index.byKey[key]
	}
	for child := range n.children {
		if child.key == key {
			return child
		}
	}
	return nil
}

func (n *node) isTable() bool { return n.kind == unstable.Table || n.kind == unstable.InlineTable }
