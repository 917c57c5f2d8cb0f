// Package syntax parses a statement into the project's tree. It is the only
// importer of the generated parser.
package syntax

import (
	"sync"

	"hiverewrite/gen"
	"hiverewrite/grammar/base"
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/script"
)

// An Error is a syntax error. Span is the offending token, or the empty span
// at the end of the text when the statement stops short.
type Error struct {
	Span    ast.Span
	Message string
}

func (e *Error) Error() string { return e.Message }

// Parse reads a SQL statement. It is safe for concurrent use, and the tree is
// the caller's to keep. Spans are offsets in st.Text.
func Parse(st *script.Statement) (ast.Statement, *Error) {
	p := parsers.Get().(*parser)
	defer parsers.Put(p)
	return p.parse(st)
}

// A parser is the generated one, whose arrays are used again for each statement.
type parser struct{ gen.Hive }

var parsers = sync.Pool{New: func() any { return newParser() }}

func newParser() *parser {
	p := new(parser)
	p.RuleNests, p.TokenNests = ruleNests[:], tokenNests[:]
	return p
}

// Every cycle of rules in the grammar passes through one of these rules or brackets.
var (
	ruleNests  = [len(gen.RuleNames)]int8{gen.RuleCaseExpression: 1, gen.RuleNegation: 1, gen.RuleSigned: 1, gen.RuleComplexType: 1}
	tokenNests = [len(gen.Spellings)]int8{gen.LPAREN: 1, gen.RPAREN: -1, gen.LBRACKET: 1, gen.RBRACKET: -1}
)

func (p *parser) parse(st *script.Statement) (ast.Statement, *Error) {
	if len(st.Tokens) > script.MaxTokens {
		return nil, &Error{spanAt(st.Text, st.Tokens, 0), "the statement has more than 5,000,000 tokens"}
	}
	p.Types = appendTypes(p.Types[:0], st)
	// A token gives about two nodes.
	if want := 2*len(st.Tokens) + 16; cap(p.Nodes) < want {
		p.Nodes = make([]base.Node, 0, want)
	}
	p.Reset()
	if failure := p.recognize(); failure != 0 {
		return nil, p.diagnose(st, failure)
	}
	if err := signedInterval(st, p.Types); err != nil {
		return nil, err
	}
	return build(st, p.Types, p.Nodes)
}

func (p *parser) recognize() (failure base.Failure) {
	defer func() { failure = recovered[base.Failure](recover()) }()
	p.Statement()
	return 0
}

// recovered returns the value of a panic of the type that the caller awaits, and lets any other go on.
func recovered[T any](r any) T {
	value, ok := r.(T)
	if r != nil && !ok {
		panic(r)
	}
	return value
}
