package syntax

import (
	"slices"

	"hiverewrite/gen"
	"hiverewrite/grammar/base"
	"hiverewrite/rewrite/internal/script"
)

// A Role is what a token does in its statement.
type Role uint8

// The roles of a token.
const (
	// Keyword is a word of the language, a type included. Its letter case has no meaning.
	Keyword Role = iota
	// Identifier is a name or an alias, bare or quoted, even if it is spelled like a keyword.
	Identifier
	// FunctionName is the unqualified name in a call such as count(x).
	FunctionName
	// Punctuation is an operator too.
	Punctuation
	// Verbatim is a literal, a hint, a token that holds a placeholder, or a word that is neither keyword nor name, such as ORC.
	Verbatim
)

// A Node is a rule of the grammar with the tokens that it matched, First to
// Last, as indexes in Statement.Tokens. The tokens that no child covers are its own.
type Node struct {
	// Rule is as spelled in the .g4 files. An expression, predicate, value or
	// operand that adds nothing to its only child gives way to that child.
	Rule        string
	First, Last int
	Children    []Node
}

// A Tree is the whole syntax of a statement of any kind.
type Tree struct {
	Root Node
	// Roles has an entry for each of Statement.Tokens.
	Roles []Role
	types []int16
	// nodes holds every list of children.
	nodes []Node
}

// Symbol returns a keyword or operator as the grammar spells it, in upper case
// and with NOT for !. For any other token it returns "".
func (t *Tree) Symbol(token int) string {
	if t.types[token] < firstKeyword {
		return ""
	}
	return gen.Spellings[t.types[token]]
}

// ParseTree is Parse for callers that need every token, such as a formatter. It gives the same errors.
func ParseTree(st *script.Statement) (*Tree, *Error) {
	t := new(Tree)
	if err := t.Parse(st, false); err != nil {
		return nil, err
	}
	return t, nil
}

// Parse makes t the tree of another statement, in the memory of the last. For one
// that is known to parse it skips the checks that the grammar leaves to the builder.
func (t *Tree) Parse(st *script.Statement, known bool) *Error {
	p := parsers.Get().(*parser)
	defer parsers.Put(p)
	if !known || !p.matches(st) {
		if _, err := p.parse(st); err != nil {
			return err
		}
	}
	t.nodes = slices.Grow(t.nodes[:0], len(p.Nodes)-countWrappers(p.Nodes))
	e := exporter{nodes: p.Nodes, spare: t.nodes[:cap(t.nodes)]}
	t.Root, t.Roles, t.types = e.export(0), p.roles(st), append(t.types[:0], p.Types...)
	return nil
}

func (p *parser) matches(st *script.Statement) bool {
	p.Types = appendTypes(p.Types[:0], st)
	p.Reset()
	return p.recognize() == 0
}

// Identifiers lists the indexes of the tokens whose role is Identifier.
func (t *Tree) Identifiers() []int {
	var indexes []int
	for i, role := range t.Roles {
		if role == Identifier {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// isWrapper reports whether a node gives way to its only child.
func isWrapper(nodes []base.Node, i node) bool {
	switch nodes[i].Rule {
	case gen.RuleExpression, gen.RulePredicate, gen.RuleValue, gen.RuleOperand:
		return nodes[i+1].Next == nodes[i].Next
	}
	return false
}

func countWrappers(nodes []base.Node) (n int) {
	for i := range nodes {
		if isWrapper(nodes, node(i)) {
			n++
		}
	}
	return n
}

// An exporter cuts every list of children from one array.
type exporter struct {
	nodes []base.Node
	spare []Node
}

func (e *exporter) export(i node) Node {
	for isWrapper(e.nodes, i) {
		i++
	}
	n := e.nodes[i]
	out := Node{Rule: gen.RuleNames[n.Rule], First: int(n.First), Last: int(n.Last)}
	children := 0
	for c := i + 1; c < n.Next; c = e.nodes[c].Next {
		children++
	}
	if children > 0 {
		out.Children, e.spare = e.spare[:0:children], e.spare[children:]
	}
	for c := i + 1; c < n.Next; c = e.nodes[c].Next {
		out.Children = append(out.Children, e.export(c))
	}
	return out
}

func (p *parser) roles(st *script.Statement) []Role {
	roles := make([]Role, len(st.Tokens))
	for i, t := range st.Tokens {
		if t.Kind == script.Operator {
			roles[i] = Punctuation
		} else if p.Types[i] < firstKeyword {
			roles[i] = Verbatim
		}
	}
	for i, n := range p.Nodes {
		if t := p.Types[n.First]; t == gen.PLACEHOLDER || t == gen.GLUED {
			continue
		}
		switch n.Rule {
		case gen.RuleName, gen.RuleLabel, gen.RuleBareAlias:
			roles[n.First] = Identifier
			if p.Nodes[i-1].Rule == gen.RulePlainWord {
				roles[n.First] = Verbatim
			}
		case gen.RuleFunctionName:
			roles[n.First] = FunctionName
		}
	}
	// DEFAULT parses as a column, but as a whole value of VALUES or SET it is a keyword.
	for i, n := range p.Nodes {
		if n.Rule != gen.RuleValuesRow && n.Rule != gen.RuleAssignment {
			continue
		}
		for c := node(i + 1); c < n.Next; c = p.Nodes[c].Next {
			if e := p.Nodes[c]; e.Rule == gen.RuleExpression && e.First == e.Last && p.Types[e.First] == gen.DEFAULT {
				roles[e.First] = Keyword
			}
		}
	}
	return roles
}
