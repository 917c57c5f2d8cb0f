package ast

// A Statement is one of the pointer types in this file and in ddl.go, or a *Query.
type Statement interface{ statement() }

// An Insert is one or more INSERT branches. A FROM-first statement is an
// Insert when any branch has a target or there are several; FROM t SELECT …
// alone is a Query.
type Insert struct {
	Span
	With []*CTE
	// From is the shared source of a FROM-first statement, or nil.
	From     *From
	Branches []*Branch
}

// A Branch is a query and where its rows go. Target is nil for a bare SELECT.
type Branch struct {
	Target *Target
	Query  *Query
}

// A Target is the INSERT … part of a branch. Table is nil for a directory.
type Target struct {
	Span
	Overwrite bool
	Table     *TableName
	Partition []PartitionValue
	Columns   []Name
}

// A PartitionValue is an entry of PARTITION (…). Value is nil for a dynamic column.
type PartitionValue struct {
	Column Name
	Value  *Expr
}

// An Update is UPDATE, or DELETE when it has no Values.
type Update struct {
	Span
	Target *Operand
	// Values are the right-hand sides of SET.
	Values []*Expr
	Where  *Condition
}

// A Merge is MERGE INTO. Exprs has the conditions and values of its WHEN clauses.
type Merge struct {
	Span
	With           []*CTE
	Target, Source *Operand
	On             *Condition
	Exprs          []*Expr
}

// A Load is LOAD DATA.
type Load struct {
	Span
	Table     TableName
	Partition []PartitionValue
}

// An Explain is EXPLAIN with the statement that it describes.
type Explain struct {
	Span
	Statement Statement
}

// A Use is USE database.
type Use struct {
	Span
	Database Name
}

// An Other is any statement that no rule looks into. Verb is its first keyword,
// in lower case.
type Other struct {
	Span
	Verb string
}

func (*Query) statement()   {}
func (*Insert) statement()  {}
func (*Update) statement()  {}
func (*Merge) statement()   {}
func (*Load) statement()    {}
func (*Explain) statement() {}
func (*Use) statement()     {}
func (*Other) statement()   {}
