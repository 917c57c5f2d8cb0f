package props_test

import (
	"math"
	"testing"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/sqltest"
)

func TestEffort(t *testing.T) {
	for expression, want := range map[string]props.Effort{
		"nvl(cid, 0) + 1 > 2": props.Free, "page LIKE '%a%'": props.Free, "to_date(dt) > date_sub('2024-01-31', 7)": props.Free, "most = 'a'": props.Free,
		"substr(page, 1, 1) = 'a'": props.Cheap,
		"page RLIKE 'a'":           props.Dear, "upper(mine(cid)) = 'A'": props.Dear, "os = 'a'": props.Dear,
	} {
		f, q := sqltest.Query(t, "SELECT "+expression+" FROM (SELECT *, get_json_object(page, '$.os') AS os FROM visits) v, (SELECT max(md5(sku)) AS most FROM stock) s")
		if got := f.EffortOf(q.From.Scope(), q.Select.Items[0].Expr); got != want {
			t.Errorf("%s: got %d, want %d", expression, got, want)
		}
	}
}

func TestHowManyOfNineRowsReachAColumn(t *testing.T) {
	for expression, want := range map[string]float64{
		"upper(page)": 9, "if(page = 'a', 1, 0)": 9, "if(cid = 1, page, 0)": 3, "if(cid = 1, 0, page)": 6, "coalesce(dt, page)": 3,
		"CASE WHEN cid = 1 THEN 0 WHEN cid = 2 THEN page END": 2, "CASE cid WHEN 1 THEN page END": 3, "cid = 1 OR page = 'a'": 6, "cid = 1 AND page = 'a'": 3,
	} {
		_, q := sqltest.Query(t, "SELECT "+expression+" FROM visits")
		got := 0.0
		props.Chances(q.Select.Items[0].Expr, 9, func(e *ast.Expr, rows float64) {
			if e.Kind == ast.Column && e.Parts[0].Text == "page" {
				got = rows
			}
		})
		if math.Round(got) != want {
			t.Errorf("%s: got %v, want %v", expression, got, want)
		}
	}
}
