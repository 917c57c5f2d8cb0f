package layout

import (
	"slices"
	"strings"
)

// clauseStarts returns the parts of a rule that start its clauses, and whether
// those are indented below the first.
func clauseStarts(rule string) (starts string, indented bool) {
	const storage = "rowFormat storedBy storedAs location tableProperties "
	switch rule {
	case "createTable", "createView", "createMaterializedView":
		return storage + "comment partitionedBy viewPartitions writeOrder buckets skewedBy CLUSTERED DISTRIBUTED SORTED likeTable likeFile query", false
	case "indexStatement":
		return storage + "ON AS WITH IDXPROPERTIES IN comment REBUILD", false
	case "createDatabase", "connectorStatement", "catalogStatement":
		return "comment location MANAGEDLOCATION USING WITH TYPE URL PROPERTIES", false
	case "alterDatabase":
		return "SET", false
	case "alterTable", "alterView":
		return "partitionAction tableAction query renameTo setProperties unsetProperties addPartitions dropPartitions", false
	case "createFunction":
		return "AS USING", false
	case "scheduledQueryStatement":
		return "schedule executedAs enablement definedAs", false
	case "explain":
		return "command queryStatement", false
	case "prepareStatement":
		return "queryStatement USING", false
	case "definedAs":
		return "queryStatement", false
	case "updateStatement", "deleteStatement":
		return "SET whereClause", false
	case "merge":
		return "USING mergeAction", false
	case "loadStatement":
		return "OVERWRITE INTO INPUTFORMAT SERDE", false
	case "exportStatement", "importStatement", "replicationStatement":
		return "TO FROM location forReplication WITH", false
	case "grantStatement", "revokeStatement":
		return "ON TO FROM WITH", false
	case "analyzeStatement":
		return "COMPUTE CACHE", false
	case "showStatement":
		return "whereClause orderBy limit", false
	case "compact", "optimizeStatement":
		return "compactOption", false
	case "directory":
		return storage, true
	case "triggerRule":
		return "DO", true
	case "groupBy":
		return "groupingSets", false
	case "rowFormat":
		return "FIELDS COLUMNS COLLECTION MAP LINES NULL serdeProperties", true
	case "storedBy":
		return "serdeProperties", true
	case "storedAs", "setStorage":
		return "INPUTFORMAT OUTPUTFORMAT SERDE drivers serdeProperties", true
	case "buckets":
		return "SORTED INTO", true
	case "skewedBy":
		return "ON STORED", true
	case "tableConstraint":
		return "REFERENCES", true
	case "usingScript":
		return "rowFormat RECORDWRITER USING AS RECORDREADER", true
	case "addPartitions":
		return "partitionSpec", true
	}
	return "", false
}

// clauses lays out a rule on one line, or else with a line for each of its clauses.
func (b *builder) clauses(rule string, parts []part) {
	list, indented := clauseStarts(rule)
	if list == "" {
		b.sequence(parts)
		return
	}
	starts := b.findClauses(rule, strings.Fields(list), parts)
	b.sequenceOfClauses(parts, starts, indented, rule)
}

func (b *builder) findClauses(rule string, names []string, parts []part) (starts []int) {
	for i, p := range parts {
		switch {
		case !slices.Contains(names, p.Rule):
		case i == 0 && rule != "usingScript":
		case p.Rule == "INTO" && parts[i-1].Rule == "OVERWRITE":
		case p.Rule == "SERDE" && parts[i-1].Rule == "SET":
		case p.Rule == "groupingSets" && parts[i-1].Rule == "BY":
		case p.Rule == "partitionSpec" && count(parts[:min(len(parts), 6)], "partitionSpec") == 1:
		case p.Rule == "query" && parts[i-1].Rule == "AS":
			// AS ends the first line, or has one of its own after other clauses.
			if starts != nil {
				starts = append(starts, i-1)
			}
			if !isParenthesized(p) {
				starts = append(starts, i)
			}
		default:
			starts = append(starts, i)
		}
	}
	return starts
}

// isParenthesized reports whether one pair of parentheses holds all of a query.
func isParenthesized(n part) bool {
	for len(n.Children) == 1 && n.Children[0].First == n.First && n.Children[0].Last == n.Last {
		n = n.Children[0]
	}
	return n.Rule == "term"
}

func (b *builder) sequenceOfClauses(parts []part, starts []int, indented bool, rule string) {
	if starts == nil {
		b.sequence(parts)
		return
	}
	if starts[0] > 0 {
		b.open()
		b.sequence(parts[:starts[0]])
	}
	if indented {
		b.in()
		defer b.out()
	}
	if starts[0] == 0 {
		b.openLine()
	}
	b.group().broken = rule == "merge"
	b.group().short = len(starts) > 1 && (strings.HasPrefix(rule, "create") && rule != "createFunction" || rule == "rowFormat" || rule == "updateStatement")
	for i, start := range starts {
		end := len(parts)
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		b.line()
		b.sequence(parts[start:end])
	}
	b.close()
}

// storedValues lays out a rule whose operands Hive keeps as text: PARTITION (p = true) names the folder p=true.
func (b *builder) storedValues(rule string, parts []part) {
	for _, p := range parts {
		if isRule(p.Rule) && p.Rule != "location" && p.Rule != "serdeProperties" && p.Rule != "drivers" {
			b.keepCase(p)
		}
	}
	b.clauses(rule, parts)
}

func (b *builder) createMacro(parts []part) {
	name, body := find(parts, "routineName")+1, len(parts)-1
	b.plain(parts[:name])
	b.tight()
	b.plain(parts[name:body])
	b.spill(parts[body:], parts[body].Rule == "caseExpression")
}

// snapshotAction keeps FAST-FORWARD and its like in one word.
func (b *builder) snapshotAction(parts []part) {
	for _, p := range parts {
		switch p.Rule {
		case "-":
			b.slots[p.First].flags &^= spaced
			b.slots[p.First+1].flags &^= spaced
		case "(":
			b.slots[p.First].flags &^= spaced
		}
	}
	b.sequence(parts)
}
