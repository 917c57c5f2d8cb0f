package errors

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/rules"
)

var partitionSpec = &rules.Rule{
	Name:    "partition-spec",
	Group:   rules.Errors,
	Summary: "Find a PARTITION clause that does not fit its table.",
	Doc: `Hive refuses a PARTITION clause that names a column by which the table is not partitioned,
leaves one out of a write, or gives a value to a column below a dynamic one. Where one name
is wrong and one is missing, the fix puts in the missing one. It is unsafe, as it is a guess.

Dynamic columns are filled in the table's order, whatever the order of the clause. A write
whose select list follows the clause instead swaps the values, and is reported.

Under hive.exec.dynamic.partition.mode=strict, a write needs one partition column with a value.
That is reported where the script or --hiveconf sets the mode, or where --hive-version is an
Apache Hive before 4.0, whose default it is. The fix for the default sets nonstrict. It is
unsafe, as the mode guards against overwriting every partition.`,
	Example: rules.Example{
		Before: `CREATE TABLE logs (line STRING) PARTITIONED BY (dt STRING, hour STRING);
INSERT INTO logs PARTITION (dt='20170401', pt_hh='00') SELECT line FROM raw_logs;`,
		After: `CREATE TABLE logs (line STRING) PARTITIONED BY (dt STRING, hour STRING);
INSERT INTO logs PARTITION (dt='20170401', hour='00') SELECT line FROM raw_logs;`,
	},
	Covers: covers.Anything("its fixes mend a statement that Hive refuses, or are unsafe"),
	Check:  checkPartitionSpecs,
}

// A spec is a PARTITION clause with its table. Whole is set where it must name every partition column.
type spec struct {
	table  *bind.Table
	values []ast.PartitionValue
	whole  bool
	// write is nil unless the clause is that of an INSERT.
	write *bind.Result
}

// specs returns the statement's PARTITION clauses, but for those that a variable may fill.
func specs(c *rules.Context) (specs []spec) {
	add := func(name ast.TableName, values []ast.PartitionValue, whole bool, write *bind.Result) {
		if len(values) > 0 && name.Meta.Text == "" && !slices.ContainsFunc(values, func(v ast.PartitionValue) bool { return v.Column.Variable }) {
			specs = append(specs, spec{c.Session.Named(name), values, whole, write})
		}
	}
	switch tree := c.AST.(type) {
	case *ast.Load:
		add(tree.Table, tree.Partition, false, nil)
	case *ast.Alter:
		add(tree.Name, tree.Partition, false, nil)
		for _, values := range tree.Partitions {
			add(tree.Name, values, true, nil)
		}
	case *ast.Insert:
		for _, r := range c.Results {
			if r.Kind == bind.ToTable {
				add(*r.Target.Table, r.Target.Partition, true, r)
			}
		}
	}
	return specs
}

func (s spec) Value(column string) (ast.PartitionValue, bool) {
	i := slices.IndexFunc(s.values, func(v ast.PartitionValue) bool { return v.Column.Text == column })
	if i < 0 {
		return ast.PartitionValue{}, false
	}
	return s.values[i], true
}

func checkPartitionSpecs(c *rules.Context) {
	for _, s := range specs(c) {
		if s.table.HasHandler() || s.table.Definition != nil || !namesFit(c, s) || s.write == nil {
			continue
		}
		checkDynamicOrder(c, s)
		checkDynamicMode(c, s)
	}
	if !c.Session.Version.Before(3, 0) {
		return
	}
	for _, r := range c.Results {
		if r.Kind == bind.ToTable && r.Target != nil && len(r.Target.Partition) == 0 && len(r.Table.Partitions) > 0 {
			c.Report(rules.Finding{Span: r.Target.Table.Span, Table: r.Table.Name, Message: c.Session.Version.String() +
				" needs a PARTITION clause, as " + r.Table.DisplayName() + " is partitioned by " + r.Table.PartitionNames()})
		}
	}
}

// namesFit reports a clause whose columns are not the table's, and returns whether there was none to report.
func namesFit(c *rules.Context, s spec) bool {
	t := s.table
	finding := rules.Finding{Span: s.values[0].Column.Span, Table: t.Name}
	if len(t.Partitions) == 0 || !t.Complete && t.Created != nil && slices.ContainsFunc(t.Created.PartitionColumns, func(d ast.ColumnDef) bool { return d.Name.Variable }) {
		if finding.Message = t.DisplayName() + " is not partitioned"; t.Complete {
			c.Report(finding)
		}
		return !t.Complete
	}
	unknown := slices.DeleteFunc(slices.Clone(s.values), func(v ast.PartitionValue) bool { return t.SomePartitions || t.IsPartition(v.Column.Text) })
	var missing []string
	for _, column := range t.Partitions {
		if _, named := s.Value(column.Name); !named {
			missing = append(missing, column.Name)
		}
	}
	fact := t.DisplayName() + " is partitioned by " + t.PartitionNames()
	switch {
	case len(unknown) > 0:
		wrong := unknown[0].Column
		finding.Span, finding.Message = wrong.Span, fact+", and not by "+wrong.Text
		if len(unknown) == 1 && len(missing) == 1 {
			finding.Done = wrong.Text + " is now " + missing[0] + ", as " + fact
			finding.Fix = &rules.Fix{
				Edits: []edit.Edit{edit.Replace(wrong.Span, edit.Text(hive.Identifier(missing[0])))},
				Risk:  "it takes " + wrong.Text + " to mean " + missing[0],
			}
		}
	case len(missing) > 0 && s.whole:
		finding.Message = fact + "; the clause lacks " + strings.Join(missing, " and ")
	default:
		return true
	}
	c.Report(finding)
	return false
}

func checkDynamicOrder(c *rules.Context, s spec) {
	var dynamic []string
	for _, column := range s.table.Partitions {
		switch v, _ := s.Value(column.Name); {
		case v.Value == nil:
			dynamic = append(dynamic, column.Name)
		case len(dynamic) > 0:
			c.Report(rules.Finding{Span: v.Column.Span, Table: s.table.Name,
				Message: column.Name + " cannot have a value while " + dynamic[0] + ", the partition column above it, is dynamic"})
			return
		}
	}
	written := slices.DeleteFunc(slices.Clone(s.values), func(v ast.PartitionValue) bool { return v.Value != nil })
	if len(written) != len(dynamic) || len(s.write.Target.Columns) > 0 {
		return
	}
	for i, v := range written {
		if out, _ := s.write.Query.OutputFromEnd(len(written) - 1 - i); v.Column.Text != dynamic[i] && out.Name == v.Column.Text {
			c.Report(rules.Finding{Span: v.Column.Span, Table: s.table.Name, Message: "the values of " + out.Name + " go to the partition column " +
				dynamic[i] + ": Hive fills them in the table's order, " + s.table.PartitionNames()})
			return
		}
	}
}

func checkDynamicMode(c *rules.Context, s spec) {
	const mode = "hive.exec.dynamic.partition.mode"
	first := slices.IndexFunc(s.values, func(v ast.PartitionValue) bool { return v.Value == nil })
	if first < 0 {
		return
	}
	finding := rules.Finding{Span: s.values[first].Column.Span, Table: s.table.Name}
	_, chosen := c.Session.Setting(mode)
	switch {
	case c.Session.IsSet("hive.exec.dynamic.partition", "false"):
		finding.Message = "hive.exec.dynamic.partition=false refuses a partition column with no value"
		c.Report(finding)
	case c.Value(mode) != "strict" || slices.ContainsFunc(s.values, func(v ast.PartitionValue) bool { return v.Value != nil }):
	case chosen:
		finding.Message = mode + "=strict refuses a write in which no partition column has a value"
		c.Report(finding)
	default:
		finding.Message = "by default, " + c.Session.Version.String() + " refuses a write in which no partition column has a value"
		c.Suggest(finding, "the strict mode guards against overwriting every partition", rules.Set{Key: mode, Value: "nonstrict"})
	}
}
