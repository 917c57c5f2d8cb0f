package syntax

import (
	"hiverewrite/gen"
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/script"
)

// ParseReserved is Parse, and also returns the bare names that some version of Hive reserves.
func ParseReserved(st *script.Statement) (ast.Statement, []ast.Span, *Error) {
	p := parsers.Get().(*parser)
	defer parsers.Put(p)
	tree, err := p.parse(st)
	if err != nil {
		return nil, nil, err
	}
	var reserved []ast.Span
	for i := 0; i < len(p.Nodes); i++ {
		switch n := &p.Nodes[i]; n.Rule {
		case gen.RuleName, gen.RuleLabel, gen.RuleBareAlias:
			if t := st.Tokens[n.First]; t.Kind == script.Word && hive.EverReserved(st.Text[t.Start:t.End]) && !p.besidePlaceholder(n.First) {
				reserved = append(reserved, spanAt(st.Text, st.Tokens, int(n.First)))
			}
		case gen.RulePlainWord, gen.RulePattern, gen.RuleRoutineName, gen.RuleDescribedFunction, gen.RuleRoleStatement:
			// Hive takes keywords here, as in DESCRIBE FUNCTION array and SET ROLE NONE.
			i = int(n.Next) - 1
		}
	}
	return tree, reserved, nil
}

// besidePlaceholder reports whether a variable may complete a word as a keyword, as in INTERVAL ${n}day.
func (p *parser) besidePlaceholder(token int32) bool {
	variable := func(t int16) bool { return t == gen.PLACEHOLDER || t == gen.GLUED }
	return variable(p.Types[token+1]) || token > 0 && p.Types[token-1] == gen.PLACEHOLDER
}

// OneTokenTables returns the table names of a statement that have no database before them.
func OneTokenTables(st *script.Statement) []ast.Span {
	p := parsers.Get().(*parser)
	defer parsers.Put(p)
	if _, err := p.parse(st); err != nil {
		return nil
	}
	var names []ast.Span
	for i, n := range p.Nodes {
		described := n.Rule == gen.RuleName && p.Nodes[i-1].Rule == gen.RuleDescribeStatement && p.Types[n.First+1] != gen.DOT
		if described || n.Rule == gen.RuleTableName && n.First == n.Last {
			names = append(names, spanAt(st.Text, st.Tokens, int(n.First)))
		}
	}
	return names
}
