package errors

import (
	"slices"
	"strings"
	"time"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/rules"
)

var partitionLiteral = &rules.Rule{
	Name:    "partition-literal",
	Group:   rules.Errors,
	Summary: "Quote a date or a number that stands for a partition's value.",
	Doc: `In dt = 2017-04-01 the date is a subtraction, and equals 2012. That is reported against any
column, also where a variable of known value holds the date.

Against a string partition column, a number makes Hive compare both sides as doubles: dt = 1
matches '01', and no number matches '2017-04-01'. That is reported for =, <> and IN, and for a
range whose bound has six digits or more. hour < 10 is taken to mean what it says. In a
PARTITION clause, hour=01 names the partition '1'.

The fix adds quotes. It is unsafe, as other rows may then match.`,
	Example: rules.Example{
		Before: `SELECT page FROM visits WHERE dt = 2017-04-01;`,
		After:  `SELECT page FROM visits WHERE dt = '2017-04-01';`,
	},
	Covers: covers.NeverSafe,
	Check:  checkPartitionLiterals,
}

func checkPartitionLiterals(c *rules.Context) {
	for q := range c.OwnQueries {
		if q.From == nil {
			continue
		}
		if q.Select.Where != nil {
			checkLiteralsIn(c, q, q.Select.Where.Expr)
		}
		for _, operand := range q.From.AST.Operands {
			if operand.On != nil && q.From.Queries[0] == q {
				checkLiteralsIn(c, q, operand.On.Expr)
			}
		}
	}
	for _, s := range specs(c) {
		for _, v := range s.values {
			if e := v.Value; e != nil && ast.IsDigits(e) && len(e.Text) > 1 && e.Text[0] == '0' && isStringPartition(s.table, v.Column.Text) {
				quoteLiterals(c, []*ast.Expr{e}, "without quotes, "+e.Text+" loses its leading zero in the partition's name", "it then names another partition")
			}
		}
	}
}

func checkLiteralsIn(c *rules.Context, q *bind.Query, e *ast.Expr) {
	switch e.Kind {
	case ast.And, ast.Or, ast.Not, ast.Paren:
		for _, arg := range e.Args {
			checkLiteralsIn(c, q, arg)
		}
		return
	}
	operands := ast.ComparedOperands(e)
	if !slices.ContainsFunc(operands, func(x *ast.Expr) bool { return x.Kind == ast.Number || isBareDate(c, x) }) {
		return
	}
	subject, values := operands[0], operands[1:]
	if e.Kind == ast.Compare && ast.ReadsNoRow(subject) {
		subject, values = operands[1], operands[:1]
	}
	if slices.ContainsFunc(values, func(x *ast.Expr) bool { return isBareDate(c, x) }) {
		reportDates(c, q, subject, slices.DeleteFunc(slices.Clone(values), func(x *ast.Expr) bool { return !isBareDate(c, x) }))
		return
	}
	isRange := e.Kind == ast.Between || e.Kind == ast.Compare && e.Text != "=" && e.Text != "<>" && e.Text != "<=>"
	suspect := func(x *ast.Expr) bool { return ast.IsDigits(x) && (!isRange || len(x.Text) >= len("201704")) }
	if !slices.ContainsFunc(values, suspect) {
		return
	}
	column, ok := q.From.Scope().Column(subject)
	if !ok {
		return
	}
	if column = column.Origin(); column.Source.IsScan() && isStringPartition(column.Source.Table, column.Name) {
		numbers := slices.DeleteFunc(slices.Clone(values), func(x *ast.Expr) bool { return !ast.IsDigits(x) })
		quoteLiterals(c, numbers, column.Name+" is a string partition column, and against the number "+numbers[0].Text+" Hive compares both as doubles",
			"a value that is spelled otherwise, as with a leading zero, no longer matches")
	}
}

func reportDates(c *rules.Context, q *bind.Query, subject *ast.Expr, dates []*ast.Expr) {
	if ast.ReadsNoRow(subject) {
		return
	}
	reason := "without quotes, " + c.Source.Slice(dates[0].Span) + " is arithmetic, not a date"
	if props.IsNumeric(c.TypeOf(q.From.Scope(), subject)) {
		c.Report(rules.Finding{Span: dates[0].Span, Message: reason})
	} else {
		quoteLiterals(c, dates, reason, "other rows then match")
	}
}

func quoteLiterals(c *rules.Context, literals []*ast.Expr, reason, risk string) {
	fix := &rules.Fix{Risk: risk}
	for _, e := range literals {
		fix.Edits = append(fix.Edits, edit.Replace(e.Span, edit.Text("'"), edit.Copy(e.Span), edit.Text("'")))
	}
	c.Report(rules.Finding{Span: literals[0].Span, Message: reason, Done: reason + "; it now has quotes", Fix: fix})
}

func isBareDate(c *rules.Context, e *ast.Expr) bool {
	if e.Kind != ast.Binary || e.Text != "-" && e.Text != "/" || e.Args[1].Kind != ast.Number || !strings.HasSuffix(c.Source.Slice(e.Span), e.Text+e.Args[1].Text) {
		return false
	}
	// A bound such as 2017-04-31 is meant as a date too.
	text := c.Source.Slice(e.Span)
	_, err := time.Parse("2006"+e.Text+"1", text[:strings.LastIndex(text, e.Text)])
	return err == nil && len(e.Args[1].Text) <= len("31")
}

func isStringPartition(t *bind.Table, name string) bool {
	if !t.IsPartition(name) {
		return false
	}
	column, _ := t.Column(name)
	return props.FamilyOf(column.Type) == props.Strings
}
