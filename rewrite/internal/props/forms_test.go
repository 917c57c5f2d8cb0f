package props_test

import (
	"cmp"
	"strings"
	"testing"

	"hiverewrite/rewrite/internal/sqltest"
)

func TestWhatASortKeyMeans(t *testing.T) {
	const block = "SELECT o.cid AS oid, amount * 2 AS twice, o.oid AS id FROM orders o ORDER BY "
	for key, want := range map[string]string{
		"oid": "oid", "o.oid": "id", "o.cid": "oid", "2": "twice", "(amount * 2)": "twice", "4": "none", "amount": "none", "oid + 1": "none",
	} {
		f, q := sqltest.Query(t, block+key)
		if out, ok := f.OutputFor(q, q.AST.OrderBy.Keys[0].Expr, true); cmp.Or(out.Name, "none") != want || ok != (want != "none") {
			t.Errorf("ORDER BY %s means %q (%t), want %s", key, out.Name, ok, want)
		}
	}
}

func TestWhichQueriesAreTheSame(t *testing.T) {
	const (
		window = "SELECT sum(oid) OVER (PARTITION BY cid ORDER BY oid ROWS 1 PRECEDING) FROM orders"
		exists = "SELECT oid FROM orders o WHERE EXISTS (SELECT 1 FROM carts c WHERE c.cid = o.cid)"
		joined = "SELECT o.oid FROM orders o JOIN (SELECT cid AS k FROM carts) c ON c.k = o.cid"
	)
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"SELECT cid + 1 FROM orders", "select (O.cid + 1) n from default.orders o", true},
		{"SELECT cid + 1 FROM orders", "SELECT cid + 1 FROM carts", false},
		{"SELECT cid FROM orders", "SELECT DISTINCT cid FROM orders", false},
		{"SELECT 'a' FROM orders", "SELECT 'A' FROM orders", false},
		{"SELECT cid FROM orders LIMIT 1", "SELECT cid FROM orders LIMIT 1", false},
		{"SELECT cid FROM orders GROUP BY cid WITH ROLLUP", "SELECT cid FROM orders GROUP BY cid", false},
		{"SELECT x FROM unknown", "SELECT y FROM unknown", false},
		{window, "SELECT sum(oid) OVER w FROM orders WINDOW w AS (PARTITION BY cid ORDER BY oid rows 1 preceding)", true},
		{window, strings.Replace(window, "1 PRECEDING", "2 PRECEDING", 1), false},
		{window, strings.Replace(window, "BY oid", "BY oid DESC", 1), false},
		{"SELECT rank() OVER (ORDER BY cid NULLS FIRST) FROM orders", "SELECT rank() OVER (ORDER BY cid NULLS LAST) FROM orders", false},
		{"SELECT last_value(cid) OVER () FROM orders", "SELECT last_value(cid) IGNORE NULLS OVER () FROM orders", false},
		{exists, strings.NewReplacer(" o ", " x ", "o.cid", "x.cid").Replace(exists), true},
		{exists, strings.Replace(exists, "o.cid", "c.cid", 1), false},
		{joined, strings.NewReplacer("AS k", "AS j", "c.k", "c.j", "JOIN", "INNER JOIN").Replace(joined), true},
		{joined, strings.Replace(joined, "JOIN", "LEFT JOIN", 1), false},
	} {
		f, q := sqltest.Query(t, "SELECT 1 FROM ("+c.a+") a, ("+c.b+") b")
		if same := f.QueryForm(q.From.Sources[0].Query) == f.QueryForm(q.From.Sources[1].Query); same != c.same {
			t.Errorf("the same: %t\n%s\n%s", same, c.a, c.b)
		}
	}
}
