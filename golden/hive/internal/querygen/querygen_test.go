package querygen

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pelletier/go-toml/v2"
)

func TestQueriesAreRepeatableAndVaried(t *testing.T) {
	var all strings.Builder
	for n := range uint64(2000) {
		query := Generate(1, n)
		if diff := cmp.Diff(query, Generate(1, n)); diff != "" {
			t.Fatalf("query %d differs from itself:\n%s", n, diff)
		}
		if strings.Contains(query.Script, "%!") {
			t.Fatalf("query %d has a broken format:\n%s", n, query.Script)
		}
		var config struct {
			Tables map[string]struct{ Rows int }
		}
		if err := toml.Unmarshal([]byte(query.Config), &config); err != nil {
			t.Fatalf("query %d: %v\n%s", n, err, query.Config)
		}
		all.WriteString(query.Script)
	}
	for _, feature := range []string{"LEFT JOIN", "RIGHT JOIN", "FULL JOIN", "SEMI JOIN", "CROSS JOIN", "USING", "NOT IN (SELECT", "NOT EXISTS",
		"WITH cte", "CREATE VIEW", "SELECT *", " OR ", "ELSE 0.5", "UNION ALL", " OVER ", "PARTITION (c)", "sink_bucketed", "sink_acid", "UPDATE", "${",
		"WITH ROLLUP", "GROUPING SETS", "SELECT explode(", "LATERAL VIEW OUTER", "DISTINCT *", "sink (c, a, b)", "DISTRIBUTE BY", "sink_orc", "limits"} {
		if !strings.Contains(all.String(), feature) {
			t.Errorf("no query holds %q", feature)
		}
	}
}
