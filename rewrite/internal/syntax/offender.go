package syntax

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/script"
)

// spanAt returns the span of a token, or the end of the text for the one after the last.
func spanAt(text string, tokens []script.Token, i int) ast.Span {
	if i >= len(tokens) {
		return ast.Span{Start: len(text), End: len(text)}
	}
	return ast.Span{Start: int(tokens[i].Start), End: int(tokens[i].End)}
}

// unexpected makes the error for the ith token. A token that is wrong anywhere is named for what it is.
func unexpected(text string, tokens []script.Token, i int, expected string) *Error {
	span := spanAt(text, tokens, i)
	found := endOfStatement
	if i < len(tokens) {
		found = text[span.Start:span.End]
		switch kind := tokens[i].Kind; {
		case kind == script.Invalid:
			return &Error{span, strayCharacter(text[span.Start:])}
		case kind == script.Unclosed:
			span.End = span.Start + 1
			return &Error{span, unclosedNouns[found[0]] + " is never closed"}
		case kind == script.Charset:
			return &Error{span, "a name that starts with an underscore needs backticks: " + excerpt(found)}
		case isEmptyName(tokens[i]):
			return &Error{span, "a quoted name is empty"}
		}
		found = excerpt(found)
	}
	if expected == "" {
		return &Error{span, "did not expect " + found}
	}
	return &Error{span, "expected " + expected + ", found " + found}
}

var unclosedNouns = map[byte]string{'\'': "this string", '"': "this string", '`': "this quoted name", '/': "this comment", '{': "this Jinja comment"}

// excerpt quotes the start of a token, with control characters escaped.
func excerpt(token string) string {
	const limit = 32
	if short := fmt.Sprintf("%.*s", limit, token); len(short) < len(token) {
		token = short + "…"
	}
	quoted := strconv.Quote(token)
	if strings.ContainsAny(token[:1], "'\"`") {
		return strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`)
	}
	return quoted
}

// fullWidthOffset leads from an ASCII character to its full-width form.
const fullWidthOffset = 0xFEE0

// strayCharacter names the character that rest starts with. Most come from pasting a web page or a document.
func strayCharacter(rest string) string {
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case strings.HasPrefix(rest, "${"), strings.HasPrefix(rest, "{{"), strings.HasPrefix(rest, "{%"):
		return fmt.Sprintf("this %s is never closed", rest[:2])
	case r == utf8.RuneError && size == 1:
		return fmt.Sprintf("found the byte 0x%02X, which is not UTF-8", rest[0])
	case r == 0:
		return "found a NUL byte; the file may be UTF-16"
	case strings.ContainsRune("\u00A0\u2007\u202F", r):
		return fmt.Sprintf("found a no-break space (%U); use a plain space", r)
	case r == '\u3000':
		return fmt.Sprintf("found a full-width space (%U); use a plain space", r)
	case unicode.IsSpace(r):
		return fmt.Sprintf("found a Unicode space (%U); use a plain space", r)
	case r == '\uFEFF':
		return fmt.Sprintf("found a zero-width byte order mark (%U); delete it", r)
	case unicode.Is(unicode.Cf, r):
		return fmt.Sprintf("found a zero-width character (%U); delete it", r)
	case strings.ContainsRune("‘’‚‛", r):
		return fmt.Sprintf("found a curly quote %c (%U); use '", r, r)
	case strings.ContainsRune("“”„‟", r):
		return fmt.Sprintf(`found a curly quote %c (%U); use "`, r, r)
	case strings.ContainsRune("‐‑‒–—−", r):
		return fmt.Sprintf("found a typographic dash %c (%U); use -", r, r)
	case '!'+fullWidthOffset <= r && r <= '~'+fullWidthOffset:
		return fmt.Sprintf("found a full-width %c (%U); use %c", r, r, r-fullWidthOffset)
	case r == '、' || r == '。':
		return fmt.Sprintf("found full-width punctuation %c (%U); use its ASCII form", r, r)
	case unicode.IsLetter(r) || unicode.IsMark(r):
		return fmt.Sprintf("found %c (%U); a name that is not ASCII needs backticks", r, r)
	case !unicode.IsPrint(r):
		return fmt.Sprintf("found a control character (%U); delete it", r)
	}
	return "did not expect " + strconv.Quote(string(r))
}
