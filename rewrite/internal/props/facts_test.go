package props_test

import (
	"strings"
	"testing"

	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/sqltest"
)

func TestTypes(t *testing.T) {
	for expression, want := range map[string]string{
		"cid": "int", "cid + oid": "bigint", "cid / 2": "double", "amount": "decimal(8,2)", "3000000000": "bigint", "cid IS NULL": "boolean",
		"max(cid)": "int", "count(*)": "bigint", "coalesce(cid, NULL, 0)": "int", "if(true, cid, 0.5)": "", "upper(amount)": "string",
		"cast(cid AS DATE)": "date", "mine(cid)": "", "${x}": "",
	} {
		f, q := sqltest.Query(t, "SELECT "+expression+" FROM orders")
		if got := f.TypeOf(q.From.Scope(), q.Select.Items[0].Expr); got != want {
			t.Errorf("%s is %q, want %q", expression, got, want)
		}
	}
}

func TestRowsForEachKey(t *testing.T) {
	unknown, unique := props.Multiplicity{}, props.Multiplicity{Rows: 1}
	for from, want := range map[string]props.Multiplicity{
		"customers t":                    unique,
		"orders t":                       {Rows: 20},
		"orders t WHERE amount > 1":      {Rows: 20, Estimate: true},
		"carts t WHERE dt = 'x'":         {Rows: 1, Estimate: true},
		"visits t":                       unknown,
		"spending t":                     unique,
		"(SELECT DISTINCT cid FROM x) t": unique,
		"(SELECT cid FROM x LIMIT 1) t":  unique,
		"(SELECT cid, dt FROM visits GROUP BY cid, dt) t":                                   unknown,
		"(SELECT cid, dt FROM visits GROUP BY cid, dt) t WHERE dt = 'x'":                    unique,
		"(SELECT cid FROM visits GROUP BY cid WITH ROLLUP) t":                               unknown,
		"(SELECT cid, row_number() OVER (PARTITION BY cid) AS n FROM x) t WHERE n = 1":      unique,
		"(SELECT cid, rank() OVER (PARTITION BY cid ORDER BY a) AS n FROM x) t WHERE n = 1": unknown,
		"(SELECT cid FROM customers UNION ALL SELECT cid FROM orders) t":                    {Rows: 21, Estimate: true},
		"(SELECT c.cid FROM customers c JOIN orders o ON c.cid = o.cid) t":                  {Rows: 20},
		"(SELECT cid FROM customers LATERAL VIEW explode(split(region, ',')) l AS e) t":     unknown,
	} {
		f, q := sqltest.Query(t, "SELECT 1 FROM "+from)
		if got := f.Multiplicity(q.From.Sources[0], []bind.Column{q.From.Sources[0].Column("cid")}); got != want {
			t.Errorf("%s: got %+v, want %+v", from, got, want)
		}
	}
}

func TestSizes(t *testing.T) {
	for from, want := range map[string][2]float64{
		"orders":                           {20_000, 900_000},
		"visits":                           {0, 0},
		"spending":                         {1_000, 45_000},
		"(SELECT * FROM orders LIMIT 2) t": {2, 90},
		"(SELECT count(*) FROM visits) t":  {1, 0},
		"(SELECT cid FROM orders UNION ALL SELECT cid FROM customers) t": {21_000, 950_000},
	} {
		f, q := sqltest.Query(t, "SELECT 1 FROM "+from)
		if got := f.Size(q.From.Sources[0]); [2]float64{got.Rows, got.Bytes} != want {
			t.Errorf("%s: got %+v, want %v", from, got, want)
		}
	}
}

func TestWhereRowOrderShows(t *testing.T) {
	for sql, want := range map[string]string{
		"SELECT cid FROM orders":                                             "",
		"SELECT collect_list(cid) FROM orders":                               "collect_list()",
		"SELECT sort_array(collect_set(cid)) FROM orders":                    "",
		"SELECT * FROM (SELECT cid FROM orders) t LIMIT 3":                   "a LIMIT",
		"SELECT cid FROM orders ORDER BY cid LIMIT 3":                        "",
		"SELECT cid, region FROM customers ORDER BY cid LIMIT 3":             "a LIMIT",
		"SELECT cid, count(*) FROM orders GROUP BY cid ORDER BY cid LIMIT 3": "",
		"SELECT rank() OVER (ORDER BY cid) FROM orders":                      "",
		"SELECT lag(oid) OVER (ORDER BY cid) FROM orders":                    "lag()",
		"SELECT mine(cid) FROM orders":                                       "mine()",
		"SELECT TRANSFORM(cid) USING 'cat' FROM orders":                      "TRANSFORM",
	} {
		f := sqltest.Bind(t, sql)
		if got := f.ShowsOrder(f.Froms[0]); !strings.HasPrefix(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: got %q, want %q", sql, got, want)
		}
	}
}
