// Package charset turns a file's bytes into text and back, losing nothing.
package charset

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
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
	if found == unicode.UTF8 {
		return Charset{}, nil
	}
	return Charset{strings.ToLower(name), found}, nil
}

// Decode returns the text of raw, and the charset that turns that text back
// into exactly raw. A byte order mark stays in the text.
func (c Charset) Decode(raw string) (string, Charset, error) {
	bigEndian := strings.HasPrefix(raw, "\xfe\xff")
	marked := bigEndian || strings.HasPrefix(raw, "\xff\xfe")
	switch {
	case marked && c.encoding == nil:
		return "", c, errors.New("is UTF-16; read it with --encoding utf-16")
	case c.name == "utf-16" && bigEndian:
		c.encoding = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case c.name == "utf-16" && !marked && raw != "":
		return "", c, errors.New("has no UTF-16 byte order mark; if it is UTF-16, use --encoding utf-16le or utf-16be")
	}
	text := raw
	if c.encoding != nil {
		var err error
		if text, err = c.encoding.NewDecoder().String(raw); err != nil {
			return "", c, fmt.Errorf("is not %s: %w", c.name, err)
		}
	}
	// Git's test. A script may well hold a NUL in a literal further down.
	if strings.Contains(text[:min(len(text), 8000)], "\x00") {
		return "", c, ErrBinary
	}
	if !c.restores(text, raw) {
		return "", c, fmt.Errorf("line %d would not survive being read and written as %s", c.firstLoss(text, raw), c.name)
	}
	return text, c, nil
}

func (c Charset) restores(text, raw string) bool {
	back, err := c.Encode(text)
	return err == nil && back == raw
}

func (c Charset) firstLoss(text, raw string) int {
	number := 1
	for line := range strings.Lines(text) {
		back, err := c.Encode(line)
		if err != nil || !strings.HasPrefix(raw, back) {
			break
		}
		raw, number = raw[len(back):], number+1
	}
	return number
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
