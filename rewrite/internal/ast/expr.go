package ast

// ExprKind says which fields of an Expr are in use.
type ExprKind uint8

// The kinds of expression, each with the fields that it uses.
const (
	// OtherExpr is any form not listed here, such as DEFAULT, a ? parameter or
	// x LIKE ANY (…). Args and Query hold its operands.
	OtherExpr ExprKind = iota
	// Column is a, t.a or t.a.field: Parts.
	Column
	// Star is *, t.* or db.t.*, in a select list or as an argument: Parts, without the star.
	Star
	// Placeholder is a lone ${x} or {{ x }}: Text, as written.
	Placeholder
	// String is a string literal. Text is what stands between the quotes,
	// escapes as written; adjacent literals are joined.
	String
	// Number is a numeric literal: Text, as written, with any suffix.
	Number
	// Bool is TRUE or FALSE: Text is "true" or "false".
	Bool
	// Null is NULL.
	Null
	// Typed is DATE '…', TIMESTAMP '…' or TIMESTAMPLOCALTZ '…': Text is the
	// type and Args[0] the string.
	Typed
	// Interval is INTERVAL x DAY, or x DAYS: Text is the unit and Args[0] the amount.
	Interval
	// Paren is (x): Args[0].
	Paren
	// Tuple is (x, y, …), or () among grouping sets: Args.
	Tuple
	// And and Or hold a whole chain flat in Args.
	And
	Or
	// Not is NOT x or !x: Args[0].
	Not
	// Compare has two Args. Text is one of = <> < <= > >= <=>; == is given as
	// =, != as <>, and IS [NOT] DISTINCT FROM as <=>, Negated without the NOT.
	Compare
	// Between is x [NOT] BETWEEN low AND high: three Args, Negated.
	Between
	// In is x [NOT] IN (…): Args[0] is x, then the list or else Query; Negated.
	// In x IN ${list}, the list is one Placeholder.
	In
	// Like has two Args and Negated. Text is "like" or "rlike" (also for REGEXP).
	Like
	// Is is x IS [NOT] NULL: Args[0], Negated. Text is "null", "true", "false" or "unknown".
	Is
	// Exists is EXISTS (query): Query.
	Exists
	// Subquery is a query used as a value: Query.
	Subquery
	// Quantified is x = ANY (query) and its like: Args[0], Query.
	Quantified
	// Unary is -x, +x or ~x: Text, Args[0].
	Unary
	// Binary is arithmetic, || or a bit operation: Text, two Args.
	Binary
	// Call is a function call: Text is its name, with any database; Args,
	// Distinct, Over; Negated marks IGNORE NULLS. Keyword forms (current_date, extract, floor, trim, if,
	// array, grouping…) are calls too.
	Call
	// Cast is CAST(x AS type): Args[0], and a FORMAT string as Args[1]. Text is
	// the type, spelled as in ColumnDef.
	Cast
	// Case holds [operand] when then … [else] in Args. Negated is unused;
	// Simple is set when there is an operand.
	Case
	// Index is x[i]: two Args.
	Index
	// Field is x.name where x is not a plain name: Args[0], Parts[0].
	Field
)

// An Expr is an expression, with Hive's operator precedence applied. Keywords,
// types and function names in Text are in lower case.
type Expr struct {
	Span
	Kind     ExprKind
	Negated  bool
	Distinct bool
	Simple   bool
	// Ref is the column that a Column stands for in a condition that was derived, not parsed.
	Ref   ColumnID
	Text  string
	Parts []Name
	Args  []*Expr
	Query *Query
	Over  *Window
}

// A ColumnID is given out when a statement's names are bound.
type ColumnID int32

// A Window is an OVER clause or a WINDOW definition. An aggregate's WITHIN
// GROUP (ORDER BY …) keys are not a Window: they follow the call's Args, each after an OtherExpr that gives its direction.
type Window struct {
	Span
	// Base is the named window that this one is, or extends.
	Base Name
	// PartitionBy also stands for DISTRIBUTE BY, and OrderBy for SORT BY.
	// CLUSTER BY fills both.
	PartitionBy []*Expr
	OrderBy     []SortKey
	// Frame is the ROWS or RANGE clause, and Rows says which. Bounds are its tokens in lower case.
	Frame  Span
	Rows   bool
	Bounds string
}

// A SortKey is an expression with its direction. The span covers both.
type SortKey struct {
	Span
	Expr *Expr
	Desc bool
	// Nulls is NULLS FIRST or NULLS LAST, and NullsFirst says which.
	Nulls      Span
	NullsFirst bool
}
