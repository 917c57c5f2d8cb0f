package saved

import "strings"

// cutPrompts removes the prompts of the Hive CLI and of Beeline, which prints them to stdout even when it runs a file.
func cutPrompts(line string) (rest string, found bool) {
	for {
		// Under --silent, the prompt of Beeline 2.3 is the word null, which it then rubs out.
		if rest, silent := strings.CutPrefix(strings.TrimLeft(line, " "), "\rnull"); silent {
			line, found = rest, true
			continue
		}
		connection := strings.TrimLeft(line, "0123456789")
		isPrompt := strings.HasPrefix(connection, ": jdbc:") || hasAnyPrefix(line, "hive>", "hive (", "beeline>", ". . .")
		_, after, closed := strings.Cut(line, ">")
		if !isPrompt || !closed {
			return line, found
		}
		line, found = strings.TrimPrefix(after, " "), true
	}
}

// isLog tells the lines that a client prints around a result.
func isLog(line string) bool {
	return line == "OK" || hasAnyPrefix(line, "Time taken: ", "INFO ", "WARN ", "WARN: ", "WARNING: ", "ERROR ", "Error: ", "FAILED: ", "SLF4J: ", "Closing: ") ||
		strings.HasSuffix(line, " seconds)") && (strings.Contains(line, " selected (") || strings.Contains(line, " affected ("))
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

func isBorder(line string) bool {
	return strings.HasPrefix(line, "+--") && strings.Trim(line, "+- ") == ""
}

// unbox removes the outer bars of a row of Beeline's table.
func unbox(line string) (inside string, whole bool) {
	return strings.CutSuffix(strings.TrimRight(line[len("| "):], " "), "|")
}

// unquote undoes the quotes that Beeline puts, on request, around a value with a delimiter or a quote in it.
func unquote(text string) string {
	if len(text) < 2 || text[0] != '"' || text[len(text)-1] != '"' || !strings.ContainsAny(text[1:len(text)-1], ",\t\"") {
		return text
	}
	return strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)
}

// headerDelimiter returns the delimiter of a row that opens with col_name, or "".
func headerDelimiter(line string) string {
	rest, ok := strings.CutPrefix(strings.TrimPrefix(strings.TrimLeft(line, " "), "# "), "col_name")
	if rest = strings.TrimLeft(rest, " "); ok && hasAnyPrefix(rest, "\t", ",", "|") {
		return rest[:1]
	}
	return ""
}

// A row is a line of DESCRIBE. Values are seldom quoted, so which delimiters part its cells depends on what the row holds.
type row struct{ text, delimiter string }

// cut returns the first cell, and the row after it. A delimiter in brackets, as in decimal(10,2) or [a, b], parts nothing.
func (r row) cut() (string, row) {
	depth, end := 0, 0
	for ; end < len(r.text) && (r.text[end] != r.delimiter[0] || depth > 0 && r.delimiter == ","); end++ {
		depth += nesting(r.text[end])
	}
	return clean(r.text[:end]), row{r.text[min(end+1, len(r.text)):], r.delimiter}
}

func (r row) cells() (cells []string) {
	for r.text != "" {
		var cell string
		cell, r = r.cut()
		cells = append(cells, cell)
	}
	return cells
}

// butLast returns all but the last cell as one value.
func (r row) butLast() string {
	if end := strings.LastIndex(r.text, r.delimiter); end >= 0 && clean(r.text[end+1:]) == "" {
		r.text = r.text[:end]
	}
	return r.whole()
}

// whole returns the row as one value, with its indentation.
func (r row) whole() string {
	if r.delimiter == "|" {
		r.text = strings.TrimPrefix(r.text, " ")
	}
	return strings.TrimRight(unquote(r.text), " ")
}

func clean(cell string) string {
	if cell = strings.TrimSpace(unquote(cell)); cell != "NULL" {
		return cell
	}
	return ""
}

func nesting(c byte) int {
	switch c {
	case '(', '<', '[':
		return 1
	case ')', '>', ']':
		return -1
	}
	return 0
}
