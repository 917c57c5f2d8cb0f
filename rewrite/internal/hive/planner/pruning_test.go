package planner_test

import (
	"strings"
	"testing"

	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/hive/planner"
	"hiverewrite/rewrite/internal/sqltest"
)

// Each scan is given as pruned by Hive, as having a filter that Hive misses, or as whole.
func TestPruning(t *testing.T) {
	const (
		inner = "SELECT 1 FROM visits v JOIN carts c ON v.cid = c.cid AND "
		left  = "SELECT 1 FROM visits v LEFT JOIN carts c ON v.dt = c.dt "
	)
	for _, c := range []struct{ sql, on, off string }{
		{inner + "v.dt = c.dt WHERE v.dt > 'a'", "pruned pruned", "pruned pruned"},
		{inner + "c.dt <= v.dt WHERE v.dt <= 'a'", "pruned missed", "pruned missed"},
		{inner + "c.dt >= v.dt WHERE v.dt <= 'a'", "pruned whole", "pruned whole"},
		{inner + "c.dt <= v.dt WHERE v.dt = 'a'", "pruned pruned", "pruned missed"},
		{inner + "v.dt = c.dt WHERE v.dt = 'a' OR v.cid = 1", "whole whole", "whole whole"},
		{left + "AND v.dt = 'a'", "whole missed", "whole missed"},
		{left + "WHERE c.dt = 'a'", "pruned pruned", "missed missed"},
		{left + "LEFT JOIN stock s ON c.dt = s.dt WHERE v.dt = 'a'", "pruned pruned missed", "pruned pruned missed"},
		{"SELECT 1 FROM visits v FULL JOIN carts c ON v.dt = c.dt WHERE coalesce(v.dt, c.dt) = 'a'", "missed missed", "missed missed"},
		{"SELECT 1 FROM visits v JOIN ledger l ON l.dt <= v.dt WHERE v.dt <= '3'", "pruned whole", "pruned whole"},
		{"SELECT 1 FROM (SELECT * FROM visits WHERE dt = 'a') v JOIN carts c ON v.dt = c.dt", "pruned pruned", "pruned missed"},
		{"SELECT 1 FROM (SELECT dt FROM visits LIMIT 1) v WHERE dt = 'a'", "whole", "whole"},
		{"SELECT 1 FROM (SELECT dt, rank() OVER (PARTITION BY dt ORDER BY cid) r FROM visits) v WHERE dt = 'a'", "pruned", "missed"},
		{"SELECT 1 FROM (SELECT dt, rank() OVER (ORDER BY cid) r FROM visits) v WHERE dt = 'a'", "whole", "whole"},
		{"SELECT 1 FROM visits v WHERE dt = 'a' AND EXISTS (SELECT 1 FROM carts c WHERE c.dt = v.dt)", "pruned missed", "pruned missed"},
		{"SELECT 1 FROM visits v WHERE dt = 'a' AND cid NOT IN (SELECT cid FROM carts c WHERE c.dt = v.dt)", "pruned whole", "pruned whole"},
	} {
		for optimizer, want := range map[bool]string{true: c.on, false: c.off} {
			var got []string
			for _, scan := range planner.For(sqltest.Bind(t, c.sql).Statement, hive.Target{NoOptimizer: !optimizer}).Scans() {
				switch {
				case scan.Pruned():
					got = append(got, "pruned")
				case len(scan.Missed()) > 0:
					got = append(got, "missed")
				default:
					got = append(got, "whole")
				}
			}
			if got := strings.Join(got, " "); got != want {
				t.Errorf("%s\nwith the optimizer %t: got %s, want %s", c.sql, optimizer, got, want)
			}
		}
	}
}

func TestWhatNeedsTheOptimizer(t *testing.T) {
	for sql, want := range map[string]string{
		"SELECT 1 FROM orders WHERE cid IN (SELECT cid FROM customers)":              "",
		"SELECT 1 FROM orders WHERE cid IN (SELECT cid FROM customers) OR oid = 1":   "its subqueries",
		"SELECT 1 FROM orders JOIN customers USING (cid)":                            "USING",
		"SELECT cid FROM orders EXCEPT SELECT cid FROM customers":                    "INTERSECT or EXCEPT",
		"SELECT 1 FROM orders o JOIN customers c ON o.cid < c.cid":                   "a join with no equality",
		"SELECT 1 FROM (SELECT * FROM orders o JOIN customers c ON o.cid = c.cid) t": "a subquery with two columns named cid",
	} {
		if got := planner.For(sqltest.Bind(t, sql).Statement, hive.Target{}).NeedsOptimizer(); got != want {
			t.Errorf("%s: got %q, want %q", sql, got, want)
		}
	}
}
