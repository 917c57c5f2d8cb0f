// Package catalog describes what is known of a warehouse's tables, and reads
// the files that declare it.
package catalog

import "time"

// A Table holds facts about one table or view. The zero value of a field means
// that the fact is not known. Names are in lower case.
type Table struct {
	// Name is database.table.
	Name string
	// Columns leaves out the partition columns.
	Columns []Column
	// Partitions are the partition columns, outermost first.
	Partitions []Column
	Rows       int64
	Bytes      int64
	// Unique lists sets of columns whose values never repeat.
	Unique [][]string
	// Distinct counts the distinct values of a column.
	Distinct map[string]int64
	// Estimated marks figures from Hive's statistics, whose distinct counts are rough.
	Estimated     bool
	TimePartition *TimePartition
	// Files counts the table's data files.
	Files int64
	// Format is the storage format: text, sequencefile, rcfile, orc, parquet, avro or another.
	Format string
	// Buckets are the columns of CLUSTERED BY.
	Buckets                 []string
	External, Transactional bool
	// View is the query of a view.
	View string
}

// A Column is a name with its Hive type, such as decimal(10,2).
type Column struct{ Name, Type string }

// A TimePartition is the promise that every row lies in the partition of its
// time, in the same time zone, or at most Lag later.
type TimePartition struct {
	// Column holds the row's time.
	Column string
	// Unit is "seconds" or "milliseconds" when Column counts from the epoch.
	Unit string
	// Zone is the time zone in which an epoch count is cut into partitions.
	// When it is nil, filters allow for any zone.
	Zone *time.Location
	// Formats gives each partition column's Java date pattern, such as yyyy-MM-dd.
	Formats map[string]string
	Lag     time.Duration
}
