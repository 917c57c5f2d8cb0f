//go:build browser

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func openReport(t *testing.T, p *tab, dir string, args ...string) {
	path := filepath.Join(t.TempDir(), "out.html")
	hiverewrite(t, dir, append(args, "--report", path)...)
	p.open(path)
	if n := p.events["Network.requestWillBeSent"]; n != 1 {
		t.Errorf("%d requests; the page should be the only one", n)
	}
}

func TestBrowserShowsAndFiltersAMigration(t *testing.T) {
	p := openTab(t)
	openReport(t, p, "testdata/warehouse", "--include", "*.sh", ".")
	if path := os.Getenv("SCREENSHOT"); path != "" {
		check(t, os.WriteFile(path, p.call("Page.captureScreenshot", "{}").Data, 0o666))
	}
	p.want(`texts(".total b")`, "4|5|0|1|3|1")
	p.want(`texts("#tables button")`, "shop.clicks2|shop.orders1")
	p.want(`texts(".file:first-child .change aside b")`, "join-order|order-by")
	p.want(`set("rule", "join-order"), texts(".path")`, "daily/customer_clicks.hql")
	p.want(`set("rule", ""), set("state", "held"), texts(".path")`, "reports/export.hql")
	p.want(`set("state", "person"), texts(".change")`, "")
	p.want(`set("state", ""), set("path", "LEGACY"), texts(".path")`, "legacy/load.sh|legacy/retention.hql")
	p.want(`document.querySelector("#tables button").click(), texts("#count")`, "2 files")
	p.want(`set("path", "nothing"), texts("#files")`, "Nothing to show.")
}

func TestBrowserKeepsMarkupAsText(t *testing.T) {
	const markup = `</script><script>window.ran=1</script><img src=x onerror=ran=1><!-- @data@ &amp;`
	const name = "<img src=x onerror=ran=1>.sql"
	dir := t.TempDir()
	check(t, withTables(dir))
	writeFiles(t, dir, map[string]string{
		name: "INSERT OVERWRITE TABLE t SELECT id, '" + markup + "' AS c FROM s ORDER BY id;\nSELECT ) '" + markup + "';",
	})
	p := openTab(t)
	openReport(t, p, dir, name)
	p.want(`[window.ran, document.images.length, document.scripts.length]`, ",0,2")
	p.want(`texts(".path")`, name)
	p.want(`texts(".added code").split("'")[1]`, markup)
	p.want(`texts(".open code").split("'")[1]`, markup)
}

func TestBrowserDrawsOnePageOfTenThousandFiles(t *testing.T) {
	dir, scripts := t.TempDir(), make(map[string]string)
	for i := range 10_000 {
		scripts[fmt.Sprintf("%05d.sql", i)] = fmt.Sprintf("INSERT OVERWRITE TABLE t%d\nSELECT id\nFROM s\nORDER BY id;\nSELECT id FROM s ORDER BY id;\n", i)
	}
	writeFiles(t, dir, scripts)
	p := openTab(t)
	openReport(t, p, dir, ".")
	t.Logf("loaded in %s ms", p.eval(`Math.round(performance.getEntriesByType("navigation")[0].loadEventStart)`))
	t.Logf("filtered in %s ms", p.eval(`Math.round(-performance.now() + (set("path", ".sql"), document.body.offsetHeight, performance.now()))`))
	p.want(`texts("#count, #page")`, "10,000 files|Page 1 of 250")
	p.want(`document.querySelectorAll("*").length < 5000`, "true")
	p.want(`document.getElementById("next").click(), texts(".file:first-child .path")`, "00040.sql")
	p.want(`set("path", "09999"), texts(".path")`, "09999.sql")
}
