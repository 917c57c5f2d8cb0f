package props_test

import (
	"strings"
	"testing"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/sqltest"
)

func TestWhatMayBeADecimal(t *testing.T) {
	for expression, want := range map[string]bool{
		"amount": true, "amount * cid": true, "if(cid > 1, oid, 0.5)": true, "mine(cid)": true, "round(amount, 1)": true, "u.mixed": true, "CAST(cid AS DECIMAL)": true,
		"cid": false, "if(cid > 1, oid, 0)": false, "cid / oid": false, "amount * CAST(cid AS DOUBLE)": false, "-abs(cid)": false, "NULL": false, "u.whole": false,
	} {
		f, q := sqltest.Query(t, "SELECT "+expression+" FROM orders, (SELECT 1 AS whole, 1 AS mixed UNION ALL SELECT oid, amount FROM orders) u")
		if got := f.MayBeDecimal(q.From.Scope(), q.Select.Items[0].Expr); got != want {
			t.Errorf("%s: got %t, want %t", expression, got, want)
		}
	}
}

// SUMS stands for a query whose column s is the value in question.
func TestWhereASumsPrecisionShows(t *testing.T) {
	const sums, store = "SELECT cid, sum(amount) AS s FROM orders GROUP BY cid", "INSERT INTO customers "
	for statement, want := range map[string]bool{
		"SUMS":                                   true,
		"CREATE TABLE t AS SUMS":                 true,
		"SELECT * FROM (SUMS) t":                 true,
		"SELECT cid FROM (SUMS) t WHERE s > 0":   false,
		"SELECT cid FROM (SUMS) t WHERE s > 0.5": true,
		"SELECT CAST(s AS STRING), count(s), s IS NULL FROM (SUMS) t GROUP BY s": false,
		"SELECT cid FROM orders WHERE amount IN (SELECT s FROM (SUMS) t)":        true,
		"SELECT 1 FROM (SUMS) t JOIN orders o ON t.s = o.amount":                 true,
		"SELECT TRANSFORM(s) USING 'cat' FROM (SUMS) t":                          true,
		"WITH t AS (SUMS) " + store + "SELECT a.s, b.s / 3 FROM t a JOIN t b":    true,
		store + "SUMS":                                                                         false,
		store + "SUMS HAVING s * 2 > 1":                                                        true,
		store + "SUMS UNION ALL SELECT cid, 0 FROM orders":                                     false,
		store + "SUMS UNION ALL SELECT cid, amount FROM orders":                                true,
		store + "SELECT 1, round(sum(nvl(s, 0)), 2) FROM (SELECT * FROM (SUMS) t) u":           false,
		store + "SELECT 1, s / 3 FROM (SELECT * FROM (SUMS) t JOIN unknown x) u":               true,
		store + "SELECT 1, s / 3 FROM (SELECT 0 AS cid, 0 AS s UNION ALL SUMS) t":              true,
		store + "SELECT 1, s / CAST(cid AS DOUBLE) FROM (SUMS) t":                              false,
		store + "SELECT 1, nvl(s, 0.001) FROM (SUMS) t":                                        true,
		store + "SELECT 1, `_c0` + 1 FROM (SELECT * FROM (SELECT max(s) FROM (SUMS) t) u) v":   true,
		"FROM (SUMS) t " + store + "SELECT 1, s INSERT OVERWRITE DIRECTORY 'out' SELECT s + 1": true,
	} {
		f := sqltest.Bind(t, strings.Replace(statement, "SUMS", sums, 1))
		for _, q := range f.Queries {
			if q.From == nil || len(q.Select.Items) != 2 || q.Select.Items[1].Expr.Text != "sum" {
				continue
			}
			if got := f.ShowsPrecisionOf(q, []*ast.Expr{q.Select.Items[1].Expr}) != nil; got != want {
				t.Errorf("%s: got %t, want %t", statement, got, want)
			}
			statement = ""
		}
		if statement != "" {
			t.Errorf("%s: no sum", statement)
		}
	}
}
