package ast

// A CreateTable is CREATE TABLE in any form.
type CreateTable struct {
	Span
	Name                                            TableName
	Temporary, External, Transactional, IfNotExists bool
	Columns                                         []ColumnDef
	// PartitionColumns have no Type in a CTAS. PARTITIONED BY SPEC gives none.
	PartitionColumns []ColumnDef
	// Keys has the columns of each PRIMARY KEY and UNIQUE constraint.
	Keys [][]Name
	// BucketColumns are those of CLUSTERED BY.
	BucketColumns []Name
	Storage       Storage
	Properties    []Property
	Like          *TableName
	Query         *Query
}

// A ColumnDef is a column. Type is in lower case with no white space or comments,
// as in decimal(10,2); INTEGER is int, DOUBLE PRECISION double, and DEC and NUMERIC decimal.
type ColumnDef struct {
	Name Name
	Type string
}

// Storage has a table's storage clauses, each span from its first keyword.
type Storage struct {
	RowFormat, StoredAs, StoredBy, Location Span
	// Format is the word after STORED AS in lower case, or the INPUTFORMAT class.
	Format string
	// SerDe is the class after SERDE.
	SerDe           string
	SerDeProperties []Property
}

// A CreateView is CREATE [MATERIALIZED] VIEW, or ALTER VIEW … AS (Replace).
type CreateView struct {
	Span
	Name                               TableName
	Materialized, Replace, IfNotExists bool
	Columns                            []Name
	Query                              *Query
}

// An AlterAction is what an ALTER statement does.
type AlterAction uint8

// The actions of ALTER TABLE and ALTER VIEW, each with the fields that it uses.
const (
	// OtherAlter leaves the table's name, columns, keys and buckets alone.
	OtherAlter AlterAction = iota
	// Rename uses NewName.
	Rename
	// AddColumns and ReplaceColumns use Columns.
	AddColumns
	ReplaceColumns
	// ChangeColumn turns OldColumn into Columns[0]; Moved marks FIRST or AFTER.
	ChangeColumn
	// DropColumn uses OldColumn.
	DropColumn
	// RetypePartitionColumn uses Columns[0].
	RetypePartitionColumn
	// AddKey uses Key, the columns of a PRIMARY KEY or UNIQUE constraint.
	AddKey
	DropConstraint
	// Rebucket is CLUSTERED BY, with its columns in Key, or NOT CLUSTERED.
	Rebucket
	// SetProperties uses Properties.
	SetProperties
	// AddPartitions uses Partitions.
	AddPartitions
	// ExchangePartition takes a partition from the table NewName.
	ExchangePartition
	// SetStorage uses the Format, SerDe, SerDeProperties or Location of Storage.
	SetStorage
)

// An Alter is ALTER TABLE or ALTER VIEW.
type Alter struct {
	Span
	Name TableName
	// Partition is set when the action applies to one partition alone.
	Partition  []PartitionValue
	Action     AlterAction
	NewName    TableName
	OldColumn  Name
	Columns    []ColumnDef
	Moved      bool
	Key        []Name
	Properties []Property
	Partitions [][]PartitionValue
	Storage    Storage
}

// A Drop is DROP TABLE or DROP [MATERIALIZED] VIEW.
type Drop struct {
	Span
	Name TableName
}

// A DropDatabase is DROP DATABASE or DROP SCHEMA.
type DropDatabase struct {
	Span
	Name Name
}

// A CreateFunction is CREATE [TEMPORARY] FUNCTION or MACRO. Name is spelled as in a Call.
type CreateFunction struct {
	Span
	Name string
}

func (*CreateTable) statement()    {}
func (*CreateView) statement()     {}
func (*Alter) statement()          {}
func (*Drop) statement()           {}
func (*DropDatabase) statement()   {}
func (*CreateFunction) statement() {}
