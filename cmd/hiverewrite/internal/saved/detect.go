package saved

import "strings"

// hasHeader looks for a line that only a client prints. It must be quick, as every file of DDL passes through it.
func hasHeader(text string) bool {
	if !strings.Contains(text, "col_name") && !strings.Contains(text, "createtab_stmt") && !strings.Contains(text, "# Detailed ") && !strings.Contains(text, "| CREATE ") {
		return false
	}
	found, previous := false, ""
	for line := range lines(text) {
		line, prompted := cutPrompts(line)
		if !prompted && isOtherCreate(line) {
			// This is DDL, perhaps with some output in a comment.
			return false
		}
		boxed := strings.HasPrefix(line, "| ")
		line = strings.TrimLeft(line, "| ")
		found = found || strings.TrimRight(line, " |") == "createtab_stmt" || boxed && isCreate(line) ||
			hasAnyPrefix(line, "# Detailed Table Information", "# col_name") ||
			headerDelimiter(previous) != "" && strings.HasPrefix(line, "data_type") && strings.Contains(text, "distinct_count")
		previous = line
	}
	return found
}

// isOtherCreate tells a CREATE that Hive did not print.
func isOtherCreate(line string) bool {
	return len(line) > 7 && strings.EqualFold(line[:7], "create ") && !isCreate(line) && !strings.Contains(line, "  \t")
}

// isBareShowCreate tells the CLI's output from DDL, which has semicolons or lacks Hive's layout.
func isBareShowCreate(text string) bool {
	if !strings.Contains(text, "'transient_lastDdlTime'=") && !strings.Contains(text, "CREATE VIEW `") {
		return false
	}
	found := false
	for line := range lines(text) {
		line, prompted := cutPrompts(line)
		ends := strings.HasSuffix(strings.TrimRight(line, " "), ";") || strings.Contains(line, "); ")
		if !prompted && !isCommand(line) && (ends || isOtherCreate(line)) {
			return false
		}
		found = found || isCreate(line)
	}
	return found
}
