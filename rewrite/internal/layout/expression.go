package layout

import (
	"regexp"
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/script"
)

// hang returns the indentation of the later lines of a chain. One that has a bracket to itself needs none.
func (b *builder) hang(parts []part) int {
	first, last := parts[0].First, parts[len(parts)-1].Last
	if b.startsLine() && b.tree.Symbol(first-1) == "(" && b.tree.Symbol(last+1) == ")" {
		return 0
	}
	return b.Indent
}

// infix takes an operator and lets the current group break before it, or after
// it if the author ended a line there with a comment on the operand before.
func (b *builder) infix() {
	if b.endsCommentedLine(b.next) {
		b.token()
		b.line()
		return
	}
	b.line()
	b.token()
}

func (b *builder) expression(parts []part) {
	b.open()
	// Conditions within conditions are hard to read in a long line.
	mixed := find(parts, "OR") >= 0 && find(parts, "AND") >= 0
	b.group().short = len(parts) > 3 && (mixed || find(parts, "parenthesized") >= 0)
	b.conditions(parts, b.hang(parts), false)
	b.close()
}

// conditions lets the current group break before each OR, or if there is none before each AND.
// With firstMoves, a first operand of several lines starts on a new one.
func (b *builder) conditions(parts []part, hang int, firstMoves bool) {
	operator := "AND"
	if find(parts, "OR") >= 0 {
		operator = "OR"
	}
	operand := func() {
		n := find(parts, operator)
		if n < 0 {
			n = len(parts)
		}
		if n == 1 {
			b.node(parts[0])
		} else {
			b.open()
			b.conditions(parts[:n], b.Indent, false)
			b.close()
		}
		parts = parts[n:]
	}
	outer := b.indent
	if !b.startsLine() {
		b.indent += hang
	}
	if firstMoves {
		b.openLine()
	}
	if operand(); firstMoves {
		b.close()
	}
	for b.indent = outer + hang; len(parts) > 0; operand() {
		b.infix()
		parts = parts[1:]
	}
	b.indent = outer
}

// predicate lays out a value and its tests. A test moves to the next line whole,
// unless it is slight or ends in something that breaks well.
func (b *builder) predicate(parts []part) {
	b.node(parts[0])
	for parts = parts[1:]; len(parts) > 0; {
		n := testLength(parts)
		test, last := parts[:n], parts[n-1]
		switch parts = parts[n:]; {
		case find(test, "BETWEEN") >= 0:
			b.in()
			b.openLine()
			b.plain(test[:n-2])
			b.openLine()
			b.plain(test[n-2:])
			b.close()
			b.close()
			b.out()
		case last.Rule == "parenthesized", last.Rule == "caseExpression", last.Rule == "anyOf", b.slight(test[n-1:]):
			b.plain(test)
		default:
			b.spill(test, last.First == last.Last)
		}
	}
}

// testLength counts the parts of the first test.
func testLength(parts []part) int {
	for i, p := range parts {
		switch {
		case p.Rule == "BETWEEN":
			return i + 4
		case p.Rule == "NULL", p.Rule == "TRUE", p.Rule == "FALSE", p.Rule == "UNKNOWN", isRule(p.Rule):
			return i + 1
		}
	}
	return len(parts)
}

// isRule tells the name of a rule from the symbol of a token.
func isRule(name string) bool { return name != "" && 'a' <= name[0] && name[0] <= 'z' }

// precedence is Hive's, loosest first.
func precedence(operator string) int {
	switch operator {
	case "|":
		return 1
	case "&":
		return 2
	case "||":
		return 3
	case "+", "-":
		return 4
	case "^":
		return 6
	}
	return 5
}

var bareDate = regexp.MustCompile(`^\d{4}[-/]\d\d?[-/]\d\d?$`)

// value leaves a date that lacks its quotes as it is. Spaces would make the slip look like intended arithmetic.
func (b *builder) value(parts []part) {
	first, last := parts[0].First, parts[len(parts)-1].Last
	if last != first+4 || !bareDate.MatchString(b.Text[b.Tokens[first].Start:b.Tokens[last].End]) {
		b.arithmetic(parts, b.hang(parts))
		return
	}
	for b.token(); b.next <= last; b.token() {
		b.tight()
	}
}

// arithmetic breaks before the loosest operators of a chain.
func (b *builder) arithmetic(parts []part, hang int) {
	if len(parts) == 1 {
		b.node(parts[0])
		return
	}
	loosest := precedence("^")
	for i := 1; i < len(parts); i += 2 {
		loosest = min(loosest, precedence(parts[i].Rule))
	}
	operandEnd := func(i int) int {
		for i++; i < len(parts) && precedence(parts[i].Rule) > loosest; {
			i += 2
		}
		return i
	}
	// A slight factor, or a slight last term, stays beside what it scales.
	scales := len(parts) == 3 || loosest >= precedence("*") && len(parts) < 9
	breaks := 0
	for end := operandEnd(0); end < len(parts); end = operandEnd(end + 1) {
		if !scales || !b.slight(parts[end+1:operandEnd(end+1)]) {
			breaks++
		}
	}
	b.open()
	end := operandEnd(0)
	b.arithmetic(parts[:end], b.Indent)
	for ; end < len(parts); end = operandEnd(end + 1) {
		if operand := parts[end+1 : operandEnd(end+1)]; scales && b.slight(operand) {
			b.token()
			b.arithmetic(operand, b.Indent)
		} else {
			b.laterOperand(operand, hang, breaks == 1)
		}
	}
	b.close()
}

// laterOperand takes an operator and its right operand. The only one of a chain
// may follow the end of a tall left operand, as in END) / count(DISTINCT id).
func (b *builder) laterOperand(parts []part, hang int, only bool) {
	b.indent += hang
	if only && !b.hasComment(b.next, b.next+1) {
		b.openLine()
		defer b.close()
		b.token()
	} else {
		b.infix()
	}
	b.arithmetic(parts, b.Indent)
	b.indent -= hang
}

// prefixed lays out NOT, ! or a sign, and its operand. A sign keeps clear of another
// operator, and of a variable that may start with one.
func (b *builder) prefixed(parts []part) {
	symbolic := b.Tokens[b.next].Kind == script.Operator
	b.token()
	switch next := b.Tokens[b.next]; {
	case !symbolic:
	case next.Kind == script.Placeholder || next.Kind == script.Glued:
		if b.gap(b.next) == "" {
			b.tight()
		}
	case next.Kind != script.Operator || b.text(b.next) == "(":
		b.tight()
	}
	b.node(parts[1])
}

func (b *builder) parenthesized(parts []part) {
	if find(parts, "selectClause", "fromClause", "scriptClause", "withClause", "setOperator") >= 0 || slices.ContainsFunc(parts, isResultClause) {
		b.nestedQuery(parts, false)
		return
	}
	b.arguments(parts, b.arrange(parts[1:len(parts)-1]))
}

// arguments lays out a bracket. A lone CASE or call shares the lines of the bracket, as in sum(CASE … END).
func (b *builder) arguments(parts []part, how arrangement) {
	const maxHugs = 2
	inside := parts[1 : len(parts)-1]
	if len(inside) == 2 && inside[0].Rule == "DISTINCT" {
		inside = inside[1:]
	}
	outer := b.hugs
	if len(inside) == 1 && b.hugs < maxHugs && b.isHuggable(inside[0]) && !b.hasComment(parts[1].First, inside[0].First) && !b.hasComment(inside[0].Last+1, inside[0].Last+1) {
		b.hugs++
		b.plain(parts)
	} else {
		b.hugs = 0
		b.bracketAs(parts, how)
	}
	b.hugs = outer
}

func (b *builder) isHuggable(p part) bool {
	return p.Rule == "caseExpression" || p.Rule == "call" && p.Children[len(p.Children)-1].Rule == "argument" && len(p.Children) > 2
}

// call lays out a function and what looks like one.
func (b *builder) call(rule string, parts []part) {
	open, end := find(parts, "("), find(parts, ")")+1
	if open < 0 {
		b.plain(parts)
		return
	}
	if rule == "floor" || rule == "trim" {
		b.keepCase(parts[0])
	}
	b.plain(parts[:open])
	b.tight()
	how := b.arrange(parts[open+1 : end-1])
	if name := b.text(parts[0].First); open == 1 && (strings.EqualFold(name, "named_struct") || strings.EqualFold(name, "map")) {
		how = inPairs
	}
	b.arguments(parts[open:end], how)
	b.plain(parts[end:])
}

func (b *builder) window(parts []part) {
	if len(parts) == 2 {
		b.plain(parts)
		return
	}
	b.enclose(func() {
		for _, p := range parts[1 : len(parts)-1] {
			b.line()
			b.node(p)
		}
	})
}

func (b *builder) caseExpression(parts []part) {
	outer := b.hugs
	b.hugs = 0
	b.open()
	b.group().short = count(parts, "whenClause") > 1
	first := find(parts, "whenClause")
	b.plain(parts[:first])
	b.in()
	for _, p := range parts[first : len(parts)-1] {
		if p.Rule == "whenClause" || p.Rule == "ELSE" {
			b.line()
		}
		b.node(p)
	}
	b.out()
	b.closingLine()
	b.token()
	b.close()
	b.hugs = outer
}

func (b *builder) whenClause(parts []part) {
	b.open()
	b.plain(parts[:2])
	b.in()
	b.infix()
	b.node(parts[3])
	b.out()
	b.close()
}
