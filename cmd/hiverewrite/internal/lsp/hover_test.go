package lsp

import (
	"path/filepath"
	"strings"
	"testing"

	"go.lsp.dev/protocol"
)

var shop = map[string]string{
	"ddl/shop.sql": `CREATE TABLE clicks (cid BIGINT, url STRING) PARTITIONED BY (dt STRING);
CREATE EXTERNAL TABLE orders (oid BIGINT, cid BIGINT, status STRING, amount DECIMAL(10,2), ts TIMESTAMP) PARTITIONED BY (dt STRING) STORED AS ORC;`,
	"hiverewrite.toml": `catalog = ["ddl"]
[tables.orders]
rows = 400_000_000
bytes = 30_000_000_000
unique = [["oid"]]
distinct = { cid = 40_000_000 }
time-partition = { column = "ts", formats = { dt = "yyyy-MM-dd" }, lag = "2h" }`,
}

// hover returns the word at a place on the first line, and what is said of it.
func (c *client) hover(character uint32) (word, text string) {
	c.Helper()
	params := new(protocol.HoverParams)
	params.TextDocument, params.Position.Character = c.id(), character
	var hover *protocol.Hover
	if c.check(c.call(protocol.MethodTextDocumentHover, params, &hover)); hover == nil {
		return "", ""
	}
	text = strings.ReplaceAll(hover.Contents.(*protocol.MarkupContent).Value, c.folder+string(filepath.Separator), "")
	return c.textAt(*hover.Range), filepath.ToSlash(text)
}

func TestHover(t *testing.T) {
	c := start(t, shop)
	c.open("a.sql", "SELECT '😀订', o.cid FROM Orders o, elsewhere;")
	const want = `default.orders
kind        external, orc
partitions  dt string
time        ts gives dt (yyyy-MM-dd), up to 2h0m0s late
rows        400,000,000
size        30 GB
unique      oid
columns     oid bigint
            cid bigint (40,000,000 distinct)
            status string
            amount decimal(10,2)
            ts timestamp
from        ddl/shop.sql:2
            hiverewrite.toml:2`
	for character, wantWord := range map[uint32]string{14: "o", 25: "Orders", 30: "Orders", 32: "o"} {
		word, text := c.hover(character)
		c.wantText(word, wantWord)
		c.wantText(text, want)
	}
	for _, character := range []uint32{0, 9, 16, 24, 999} {
		word, _ := c.hover(character)
		c.wantText(word, "")
	}
	if _, text := c.hover(36); !strings.HasPrefix(text, "default.elsewhere\nNothing is known") {
		t.Errorf("got %q", text)
	}
}

func TestHoverKeepsNamesOutOfMarkdown(t *testing.T) {
	c := connect(t, nil)
	c.initialize(`{"textDocument": {"hover": {"contentFormat": ["markdown"]}}}`)
	c.open("a.sql", "CREATE TABLE t (`a``````[b](c)` INT);")
	_, text := c.hover(13)
	c.wantText(text, "````text\ndefault.t\ncolumns     a```[b](c) int\nfrom        a.sql:1\n````")
}
