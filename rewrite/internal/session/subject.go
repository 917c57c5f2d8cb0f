package session

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/script"
)

// A subject is the table that a DDL statement creates or alters, or the database
// of a USE. It is read from the first tokens, so that DDL is parsed only when
// its table is asked for.
type subject struct {
	database, name  string
	use, creates    bool
	temporary, view bool
	// renamed is the new name in ALTER … RENAME TO.
	renamed *subject
}

func (s subject) key(current string) string {
	if s.database != "" {
		current = s.database
	}
	return current + "." + s.name
}

var createWords = []string{"or", "replace", "temporary", "transactional", "external", "managed", "materialized"}

func subjectOf(st *script.Statement) subject {
	r := tokenReader{st: st}
	var s subject
	switch {
	case r.take("use"):
		s = r.name()
		return subject{database: s.name, use: true}
	case r.take("create"):
		temporary := false
		for slices.ContainsFunc(createWords, r.at) {
			temporary = temporary || r.at("temporary")
			r.next++
		}
		// A materialized view is read as a table.
		view := r.at("view") && !strings.EqualFold(r.textAt(r.next-1), "materialized")
		if r.take("table") || r.take("view") {
			_ = r.take("if") && r.take("not") && r.take("exists")
			s = r.name()
			s.creates, s.temporary, s.view = true, temporary, view
		}
	case r.take("alter") && (r.take("table") || r.take("view")):
		s = r.name()
		s.view = strings.EqualFold(r.textAt(1), "view")
		if r.take("rename") && r.take("to") {
			renamed := r.name()
			s.renamed = &renamed
		} else if !r.altersDefinition() {
			return subject{}
		}
	}
	return s
}

type tokenReader struct {
	st   *script.Statement
	next int
}

func (r *tokenReader) text() string { return r.textAt(r.next) }

func (r *tokenReader) textAt(i int) string {
	if i >= len(r.st.Tokens) {
		return ""
	}
	token := r.st.Tokens[i]
	return r.st.Text[token.Start:token.End]
}

func (r *tokenReader) at(word string) bool { return strings.EqualFold(r.text(), word) }

func (r *tokenReader) take(word string) bool {
	if !r.at(word) {
		return false
	}
	r.next++
	return true
}

// altersDefinition leaves out the common ALTERs that work on partitions and files.
func (r *tokenReader) altersDefinition() bool {
	if r.take("add") || r.take("drop") {
		return !r.at("if") && !r.at("partition")
	}
	if r.take("partition") {
		return r.at("column")
	}
	if r.take("set") {
		return slices.ContainsFunc([]string{"tblproperties", "fileformat", "serde", "serdeproperties", "location"}, r.at)
	}
	return slices.ContainsFunc([]string{"change", "replace", "clustered", "not", "as"}, r.at)
}

func (r *tokenReader) name() subject {
	first := r.word()
	if r.take(".") {
		return subject{database: first, name: r.word()}
	}
	if database, name, ok := strings.Cut(first, "."); ok && !script.HasPlaceholder(first) {
		return subject{database: database, name: name}
	}
	return subject{name: first}
}

// word spells a name as ast.Name does.
func (r *tokenReader) word() string {
	text := r.text()
	if text != "" && r.st.Tokens[r.next].Kind == script.QuotedName {
		text = script.Unquote(text)
	}
	r.next++
	return script.Lower(text, script.HasPlaceholder(text))
}
