package layout

// node lays out a node or a token.
func (b *builder) node(n part) {
	if n.First == n.Last {
		if n.Rule == "describedFunction" {
			b.keepCase(n)
		}
		b.token()
		return
	}
	// What a comment pushes to a continuation line is indented as a whole.
	if b.slots[b.next].has(split) && !b.startsLine() && isBlock(n.Rule) {
		b.in()
		defer b.out()
		b.hardLine()
	}
	mark := len(b.parts)
	b.push(n, transparentIn(n.Rule))
	b.dispatch(n.Rule, b.parts[mark:])
	b.parts = b.parts[:mark]
}

// isBlock tells the rules whose later lines are placed by their first.
func isBlock(rule string) bool {
	switch rule {
	case "expression", "predicate", "value", "operand", "negation", "call", "cast", "caseExpression", "parenthesized", "existsQuery", "nestedSource":
		return true
	}
	return false
}

// transparentIn tells the children whose parts count as those of a rule.
func transparentIn(rule string) func(part) bool {
	switch rule {
	case "query", "queryStatement", "subquery", "term", "nestedSource", "parenthesized":
		return isQueryWrapper
	case "joinChain":
		return func(p part) bool { return p.Rule == "join" || p.Rule == "source" || p.Rule == "lateralTable" }
	case "predicate":
		return func(p part) bool { return p.Rule == "test" }
	case "window", "tableFunction":
		return func(p part) bool { return p.Rule == "partitioning" }
	case "call":
		return func(p part) bool { return p.Rule == "argument" }
	}
	return func(part) bool { return false }
}

func (b *builder) dispatch(rule string, parts []part) {
	switch rule {
	case "query", "queryStatement", "subquery":
		b.query(parts)
	case "term", "nestedSource":
		b.nestedQuery(parts, false)
	case "withClause":
		b.withClause(parts)
	case "cte", "existsQuery":
		b.plain(parts[:len(parts)-3])
		b.nestedQuery(parts[len(parts)-3:], rule == "cte")
	case "selectClause":
		b.selectClause(parts)
	case "valuesClause":
		b.valuesClause(parts)
	case "whereClause", "havingClause", "qualifyClause":
		b.filter(parts)
	case "onClause":
		b.onClause(parts)
	case "joinChain":
		b.joinChain(parts)
	case "tableFunction":
		b.tableFunction(parts)
	case "mergeAction":
		b.mergeAction(parts)
	case "expression":
		b.expression(parts)
	case "predicate":
		b.predicate(parts)
	case "value":
		b.value(parts)
	case "negation", "signed":
		b.prefixed(parts)
	case "parenthesized":
		b.parenthesized(parts)
	case "caseExpression":
		b.caseExpression(parts)
	case "whenClause":
		b.whenClause(parts)
	case "call", "cast", "extract", "floor", "trim", "currentTime", "unnest", "functionArgument", "partitionTransform":
		b.call(rule, parts)
	case "window":
		b.window(parts)
	case "primitiveType":
		b.primitiveType(parts)
	case "complexType":
		b.complexType(parts)
	case "tableElements", "columnDefinitions", "viewColumns", "partitionedBy":
		b.columns(parts)
	case "columnDefinition":
		b.columnDefinition(parts)
	case "properties":
		b.properties(parts)
	case "partitionValue", "partitionTest", "skewedBy", "setStorage":
		b.storedValues(rule, parts)
	case "createMacro":
		b.createMacro(parts)
	case "snapshotAction":
		b.snapshotAction(parts)
	default:
		b.clauses(rule, parts)
	}
}

// sequence lays out parts that have no style of their own: in a row, breaking
// only in brackets and lists.
func (b *builder) sequence(parts []part) {
	for len(parts) > 0 {
		n := 1
		switch {
		case parts[0].Rule == "(":
			n = find(parts, ")") + 1
			b.bracket(parts[:n])
		case len(parts) > 2 && parts[1].Rule == ",":
			for n+1 < len(parts) && parts[n].Rule == "," {
				n += 2
			}
			b.list(parts[:n], false)
		case isPhrase(parts[0].Rule) && !b.startsLine():
			b.spill(parts[:1], parts[0].Rule == "partitionSpec")
		default:
			b.node(parts[0])
		}
		parts = parts[n:]
	}
}

// isPhrase tells the trailing parts that may move to a continuation line.
func isPhrase(rule string) bool {
	switch rule {
	case "comment", "location", "columnConstraint", "partitionSpec", "tableSample", "asOf", "forReplication", "drivers":
		return true
	}
	return false
}
