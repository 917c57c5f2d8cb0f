// Package charset turns a file's bytes into text and back, losing nothing.
package charset

import (
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hiverewrite/cmd/hiverewrite/internal/position"
)

// ErrBinary marks bytes that are not text.
var ErrBinary = errors.New("is a binary file: it holds a NUL byte (if it is UTF-16, use --encoding utf-16le)")

// A Charset is a file encoding. The zero value takes bytes as they are, which
// suits UTF-8 and every encoding in which an ASCII byte means itself.
type Charset struct {
	name     string
	encoding encoding.Encoding
}

// Lookup finds a charset by any of its usual names.
func Lookup(name string) (Charset, error) {
	if name == "" {
		return Charset{}, nil
	}
	found, err := htmlindex.Get(name)
	if err != nil || found == encoding.Replacement {
		return Charset{}, fmt.Errorf("unknown encoding %q; try utf-8, gbk, big5, shift_jis, euc-jp or utf-16", name)
	}
	switch name = strings.ToLower(name); {
	case found == unicode.UTF8:
		found = nil
	case name == "utf-16":
		found = unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM)
	}
	return Charset{name, found}, nil
}

// Read returns the text of a file that is never written back. A byte order mark beats the charset.
func (c Charset) Read(raw string) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(c.decoder()), raw)
	if err != nil {
		return "", fmt.Errorf("is not %s: %w", c.name, err)
	}
	if isBinary(text) {
		return text, ErrBinary
	}
	return text, nil
}

func (c Charset) decoder() transform.Transformer {
	if c.encoding == nil {
		return transform.Nop
	}
	return c.encoding.NewDecoder()
}

// isBinary is git's test. A script may well hold a NUL in a literal further down.
func isBinary(text string) bool { return strings.Contains(text[:min(len(text), 8000)], "\x00") }

// Decode returns the text of raw, and the charset that turns that text back into exactly raw.
func (c Charset) Decode(raw string) (string, Charset, error) {
	text := raw
	if c.encoding != nil {
		var err error
		if text, err = c.encoding.NewDecoder().String(raw); errors.Is(err, unicode.ErrMissingBOM) {
			return "", c, errors.New("has no UTF-16 byte order mark; if it is UTF-16, use --encoding utf-16le or utf-16be")
		} else if err != nil {
			return "", c, fmt.Errorf("is not %s: %w", c.name, err)
		}
	}
	if isBinary(text) {
		if _, err := c.Read(raw); err == nil {
			return "", c, errors.New("is UTF-16; read it with --encoding utf-16")
		}
		return "", c, ErrBinary
	}
	if other := (Charset{c.name, unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM)}); c.name == "utf-16" && other.restores(text, raw) {
		return text, other, nil
	}
	if !c.restores(text, raw) {
		return "", c, fmt.Errorf("line %d would not survive being read and written as %s", c.firstLoss(text, raw), c.name)
	}
	return text, c, nil
}

// Doubt says why a text cannot be edited until its encoding is named, or is nil. In GBK, Big5
// and Shift_JIS the second byte of a character may be one that means something in HiveQL.
func (c Charset) Doubt(text string) error {
	if c.name != "" || utf8.ValidString(text) {
		return nil
	}
	for i := 1; i < len(text); i++ {
		if text[i-1] < utf8.RuneSelf {
			continue
		}
		for _, mark := range [...]string{`\`, "`", "{{", "{%", "{#", "}}"} {
			if strings.HasPrefix(text[i:], mark) {
				return fmt.Errorf("is not UTF-8, and on line %d the %c may be half of a character; name its encoding with --encoding, such as gbk, big5, shift_jis or latin1",
					position.NewIndex(text).Line(i), mark[0])
			}
		}
	}
	return nil
}

func (c Charset) restores(text, raw string) bool {
	back, err := c.Encode(text)
	return err == nil && back == raw
}

func (c Charset) firstLoss(text, raw string) int {
	lines := slices.Collect(strings.Lines(text))
	return 1 + sort.Search(len(lines), func(n int) bool {
		back, err := c.Encode(strings.Join(lines[:n+1], ""))
		return err != nil || !strings.HasPrefix(raw, back)
	})
}

// Encode returns the bytes of text.
func (c Charset) Encode(text string) (string, error) {
	if c.encoding == nil {
		return text, nil
	}
	raw, err := c.encoding.NewEncoder().String(text)
	if err != nil {
		return "", fmt.Errorf("the new text has a character that %s lacks", c.name)
	}
	return raw, nil
}
