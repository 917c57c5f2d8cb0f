// Package saved reads what Hive printed for SHOW CREATE TABLE, DESCRIBE FORMATTED
// and SHOW PARTITIONS, through its CLI or through Beeline as a table, csv2 or tsv2.
package saved

import (
	"fmt"
	"iter"
	"strings"

	"hiverewrite/cmd/hiverewrite/internal/accuracy"
	"hiverewrite/rewrite/catalog"
)

// A File is the results that one file holds, in order.
type File struct {
	results []*result
	nulls   []nullPartition
}

type kind int

const (
	showCreate kind = iota
	describeTable
	describeColumn
	// describePlain is DESCRIBE without FORMATTED.
	describePlain
	showPartitions
)

// A result is what one statement printed. Its Table has no Name, as the output may give either part of it or neither.
type result struct {
	catalog.Table
	kind           kind
	database, name string
	location       string
	accurate       accuracy.State
	// listed has the names of its columns.
	listed map[string]bool
}

// A reader takes the lines of one result.
type reader interface {
	// read returns an error for a line that it cannot do without.
	read(line string) error
	// finish returns nil when there is nothing to keep.
	finish() (*result, error)
}

type parser struct {
	file  File
	at    catalog.Origin
	open  reader
	began catalog.Origin
	// borders counts the lines of +--+ since the last row.
	borders int
	// database is the one that an echoed USE named, and echoed the words after the last DESCRIBE FORMATTED.
	database string
	echoed   []string
}

// Parse returns nil and no error for a text that is not Hive's output. An error starts with name and the line.
func Parse(name, text string) (*File, error) {
	headed := hasHeader(text) || isPartitionList(text)
	if !headed && !isBareShowCreate(text) {
		return nil, nil
	}
	p := parser{at: catalog.Origin{File: name}}
	err := p.parse(text)
	if err != nil && !headed && strings.Count("\n"+text, "\nCREATE ") <= 1 {
		// One statement needs no semicolon, so this is DDL that someone has edited.
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return &p.file, nil
}

// lines yields each line without its end, a BOM, or the NULs that Beeline takes for quotes in csv2 and tsv2.
func lines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(text) {
			if !yield(strings.ReplaceAll(strings.TrimPrefix(strings.TrimRight(line, "\r\n"), "\ufeff"), "\x00", "")) {
				return
			}
		}
	}
}

func (p *parser) parse(text string) error {
	for line := range lines(text) {
		p.at.Line++
		if err := p.take(line); err != nil {
			return err
		}
	}
	return p.close()
}

func (p *parser) take(line string) error {
	line, prompted := cutPrompts(line)
	if _, command, logged := strings.Cut(line, "): "); logged && strings.HasPrefix(line, "INFO  : Compiling command(") {
		line, prompted = command, true
	}
	if prompted || isCommand(line) {
		if err := p.close(); err != nil {
			return err
		}
		p.follow(line)
	}
	switch {
	case isBorder(line):
		p.borders++
		return nil
	case isLog(line):
		// Nothing else marks the end of a view's query.
		if _, ends := p.open.(*viewReader); ends {
			return p.close()
		}
		return nil
	case strings.HasPrefix(line, "| "):
		var whole bool
		if line, whole = unbox(line); !whole && p.open != nil {
			return fmt.Errorf("%s: the row is cut short; save the output with --outputformat=tsv2", p.at)
		}
	}
	if isNullPartition(line) {
		return p.noteNullPartition(line)
	}
	// Beeline repeats its header every 100 rows, under one border. A new result comes under two.
	borders := p.borders
	p.borders = 0
	if header := strings.TrimSpace(line); p.open != nil && borders == 1 && (header == "createtab_stmt" || isColumnHeader(header)) {
		return nil
	}
	if err := p.begin(line, borders > 1); err != nil || p.open == nil {
		return err
	}
	if err := p.open.read(line); err != nil {
		return fmt.Errorf("%s: %w", p.at, err)
	}
	return nil
}

// begin opens a reader if the line starts a result.
func (p *parser) begin(line string, newBox bool) error {
	var next reader
	table, inTable := p.open.(*tableReader)
	delimiter := headerDelimiter(line)
	switch {
	case isCreate(unquote(line)):
		next = newCreateReader(unquote(line))
	case delimiter != "" && inTable && !newBox && table.awaits(line):
		return nil
	case isColumnHeader(line) && !strings.Contains(line, "distinct_count"):
		next = &tableReader{delimiter: delimiter}
	case delimiter != "":
		next = &columnReader{delimiter: delimiter}
	case strings.HasPrefix(line, "# Partition Information") && (!inTable || table.detailed):
		// Plain DESCRIBE has no header above its columns.
		next = &tableReader{delimiter: "\t", headless: true}
	case strings.HasPrefix(line, "# Detailed Table Information") && (!inTable || table.detailed || table.headless):
		return fmt.Errorf("%s: no header shows where this table's columns start; save the output without --showHeader=false", p.at)
	case !newBox && strings.TrimSpace(line) != "createtab_stmt":
		return nil
	}
	err := p.close()
	p.open, p.began = next, p.at
	return err
}

// isColumnHeader tells the header of DESCRIBE.
func isColumnHeader(line string) bool {
	delimiter := headerDelimiter(line)
	if delimiter == "" {
		return false
	}
	cells := row{line, delimiter}.cells()
	return len(cells) > 2 && cells[1] == "data_type"
}

func (p *parser) close() error {
	if p.open == nil {
		return nil
	}
	r, err := p.open.finish()
	if p.open = nil; err != nil {
		return fmt.Errorf("%s: %w", p.began, err)
	}
	if r == nil {
		return nil
	}
	r.Origin = p.began
	if r.name == "" && len(p.echoed) > 0 && (r.kind == describeTable || len(p.echoed) > 1) {
		database, name := splitName(p.echoed[0])
		if r.name = name; r.database == "" {
			r.database = database
		}
	}
	if p.echoed = nil; r.database == "" && r.name != "" {
		r.database = p.database
	}
	p.file.results = append(p.file.results, r)
	return nil
}

// isCommand tells a statement that hive -v echoes with no prompt.
func isCommand(line string) bool {
	start := strings.ToLower(line[:min(len(line), 20)])
	return hasAnyPrefix(start, "show create table ", "describe formatted ", "desc formatted ") ||
		strings.HasPrefix(start, "use ") && len(strings.Fields(line)) == 2 && !strings.ContainsAny(line, "\t,")
}

// follow notes what an echoed statement says of the result to come.
func (p *parser) follow(command string) {
	words := strings.Fields(strings.TrimRight(strings.ToLower(command), "; "))
	switch p.echoed = nil; {
	case len(words) == 2 && words[0] == "use":
		p.database = strings.Trim(words[1], "`")
	case len(words) > 2 && strings.HasPrefix(words[0], "desc") && words[1] == "formatted":
		p.echoed = words[2:]
	}
}

// splitName reads table, db.table, `db.table` or `db`.`table`.
func splitName(text string) (database, name string) {
	text = strings.ToLower(strings.ReplaceAll(text, "`", ""))
	if database, name, qualified := strings.Cut(text, "."); qualified {
		return database, name
	}
	return "", text
}
