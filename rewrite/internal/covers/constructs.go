package covers

import (
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/syntax"
)

// A Construct is a rule of the grammar with one of its keywords, or a kind of function or of table.
type Construct struct {
	// Name is as a list has it, and Words show the first one in the statement.
	Name, Words string
}

type collector struct {
	found []Construct
	seen  map[string]bool
}

func (c *collector) add(name string, words func() string) {
	if !c.seen[name] {
		c.seen[name], c.found = true, append(c.found, Construct{name, words()})
	}
}

// Of returns the constructs of a statement that parses, and of the views that it reads.
func Of(st *script.Statement, bound *bind.Statement) []Construct {
	c := collector{seen: map[string]bool{}}
	c.addSyntax(st, "")
	views := map[string]bool{}
	for _, from := range bound.Froms {
		for _, s := range from.Sources {
			if t := s.Table; t != nil {
				if c.addTable(t); t.Definition != nil && !views[t.Name] {
					views[t.Name] = true
					c.addSyntax(new(st.Relex(t.View)), " in "+t.DisplayName())
				}
			}
		}
	}
	for _, r := range bound.Results {
		if r.Table != nil {
			c.addTable(r.Table)
		}
	}
	for _, q := range bound.Queries {
		for _, call := range q.Calls {
			c.add("function "+kindOf(bound.Function(call)), func() string { return call.Text + "()" })
		}
	}
	return c.found
}

func kindOf(f hive.Function) string {
	switch {
	case !f.Is(hive.Known):
		return "user-defined"
	case f.Is(hive.Generator):
		return "generator"
	case f.Is(hive.Volatile):
		return "volatile"
	case f.Is(hive.Ordered):
		return "ordered"
	case f.Is(hive.Ranking):
		return "ranking"
	case f.Is(hive.Aggregate):
		return "aggregate"
	}
	return "scalar"
}

func (c *collector) addTable(t *bind.Table) {
	for _, kind := range [...]struct {
		name, words string
		is          bool
	}{
		{"view", "a view", t.Definition != nil},
		{"external", "an external table", t.External},
		{"transactional", "a transactional table", t.Transactional},
		{"bucketed", "a bucketed table", len(t.Buckets) > 0},
		{"serde", "a table with its own SerDe", t.SerDe != ""},
		{"handler", "a table with a storage handler", t.HasHandler()},
	} {
		if kind.is {
			c.add("table "+kind.name, func() string { return kind.words + ", " + t.DisplayName() })
		}
	}
}

// What the rules of the grammar count for.
var (
	// nothing has those that only spell a name, a value or a part of their parent.
	nothing = setOf(`name label bareAlias alias functionName plainWord tableName stringValue numberValue amount variable
		dataType timeUnit intervalUnit explainOption comment ifNotExists properties`)
	// wholes are one construct, whatever they hold.
	wholes = setOf(`rowFormat storedAs storedBy location tableProperties partitionedBy buckets skewedBy writeOrder tableElements viewColumns`)
	// frames count only for what they hold. What EXPLAIN holds is not run.
	frames = setOf(`statement command explain queryStatement query subquery termChain queryTail resultClauses distribution rowClauses joinChain`)
	// fillers are the symbols that never tell two alternatives apart.
	fillers = setOf(`( ) , BY`)
)

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func (c *collector) addSyntax(st *script.Statement, where string) {
	var tree syntax.Tree
	if tree.Parse(st, true) != nil {
		c.add("unreadable", func() string { return "what cannot be read" + where })
		return
	}
	var walk func(n *syntax.Node)
	walk = func(n *syntax.Node) {
		words := func() string {
			span := ast.Span{Start: int(st.Tokens[n.First].Start), End: int(st.Tokens[n.Last].End)}
			return edit.Brief(st.Text[span.Start:span.End]) + where
		}
		switch {
		case nothing[n.Rule]:
			return
		case wholes[n.Rule]:
			c.add(n.Rule, words)
			return
		case !frames[n.Rule]:
			c.add(n.Rule, words)
			for symbol := range ownSymbols(&tree, n) {
				if !fillers[symbol] || n.Rule == "join" || n.Rule == "limit" {
					c.add(n.Rule+" "+symbol, words)
				}
			}
		}
		for i := range n.Children {
			walk(&n.Children[i])
		}
	}
	walk(&tree.Root)
}

// ownSymbols yields the keywords and operators of a node that no child covers.
func ownSymbols(tree *syntax.Tree, n *syntax.Node) func(yield func(string) bool) {
	return func(yield func(string) bool) {
		children := n.Children
		for token := n.First; token <= n.Last; token++ {
			if len(children) > 0 && children[0].First == token {
				token, children = children[0].Last, children[1:]
			} else if symbol := tree.Symbol(token); symbol != "" && !yield(symbol) {
				return
			}
		}
	}
}
