package lsp

import (
	"os"
	"strings"
	"testing"

	"go.lsp.dev/protocol"

	"hiverewrite/rewrite"
)

const fixAllTitle = "Fix all, as hiverewrite -w does"

var everywhere = protocol.Range{End: protocol.Position{Line: 1 << 20}}

func TestQuickFixes(t *testing.T) {
	for name, save := range savings {
		t.Run(name, func(t *testing.T) {
			c := startWithTables(t)
			diagnostics := c.open("a.sql", save("USE `库😀`;\n"+sorted+sorted))
			actions := c.actions(diagnostics[1].Range)
			c.want("titles", titlesOf(actions), "Fix order-by", "Ignore order-by for this statement", fixAllTitle)
			c.wantText(c.after(actions[0]), save("USE `库😀`;\n"+sorted+relaxed))
			c.wantText(c.after(actions[1]), save("USE `库😀`;\n"+sorted+"-- hiverewrite:ignore order-by\n"+sorted))
			c.wantText(c.after(actions[2]), save("USE `库😀`;\n"+relaxed+relaxed))
			if !*actions[0].IsPreferred || actions[0].Diagnostics[0].Range != diagnostics[1].Range {
				t.Errorf("the fix is %+v", actions[0])
			}
			c.want("rules once ignored", rulesOf(c.change(c.after(actions[1]))), "order-by")
		})
	}
}

func TestUnsafeFixSaysWhatItGivesUp(t *testing.T) {
	c := start(t, nil)
	diagnostics := c.open("a.sql", "SELECT id FROM s ORDER BY id;")
	actions := c.actions(everywhere)
	risk, ok := strings.CutPrefix(actions[0].Title, "Fix order-by (unsafe: ")
	if !ok || !strings.Contains(risk, "order") || !strings.HasSuffix(messageOf(diagnostics[0])+")", risk) || *actions[0].IsPreferred {
		t.Errorf("the fix is %+v", actions[0])
	}
	c.want("other titles", titlesOf(actions[1:]), "Ignore order-by for this statement")
	c.wantText(c.after(actions[0]), "SELECT id FROM s DISTRIBUTE BY id SORT BY id;")
	c.wantText(c.formatted(), c.text)
}

func TestActionsByKind(t *testing.T) {
	c := startWithTables(t)
	c.open("a.sql", sorted+sorted)
	for _, kind := range []protocol.CodeActionKind{"source", "source.fixAll", "source.fixAll.hiverewrite"} {
		c.want(string(kind), titlesOf(c.actions(protocol.Range{}, kind)), fixAllTitle)
	}
	c.want("refactor", titlesOf(c.actions(everywhere, "refactor", "source.fix")))
	c.want("quickfix", titlesOf(c.actions(everywhere, "quickfix")), "Fix order-by [1:43]", "Fix order-by [2:43]",
		"Ignore order-by for this statement [1:43]", "Ignore order-by for this statement [2:43]")
}

func TestEditsNameTheirVersion(t *testing.T) {
	c := connect(t, nil)
	c.initialize(`{"workspace": {"workspaceEdit": {"documentChanges": true}}}`)
	c.open("a.sql", "")
	c.change(sorted)
	change := c.actions(everywhere)[0].Edit.DocumentChanges[0].(*protocol.TextDocumentEdit)
	if id := change.TextDocument; id.URI != c.uri || *id.Version != c.version || len(change.Edits) == 0 {
		t.Errorf("got %+v", change)
	}
}

func TestWholeLineEdits(t *testing.T) {
	c := connect(t, nil)
	c.initialize(`{}, "initializationOptions": {"wholeLineEdits": true}`)
	c.open("a.sql", "USE d;\nSELECT '订单😀', id FROM s ORDER BY id;")
	want := protocol.TextEdit{
		Range:   protocol.Range{Start: protocol.Position{Line: 1}, End: protocol.Position{Line: 2}},
		NewText: "SELECT '订单😀', id FROM s DISTRIBUTE BY id SORT BY id;",
	}
	if got := c.actions(everywhere)[0].Edit.Changes[c.uri]; len(got) != 1 || got[0] != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// Whatever a rule fixes, be it a statement, a command or the script, its actions must work.
func TestActionsOfEveryRule(t *testing.T) {
	offered := 0
	for _, rule := range rewrite.Rules() {
		c := start(t, nil, "--select", rule.Name, "--partition-filter", "dt = '${day}'")
		before := len(c.open("a.sql", rule.Before))
		for _, action := range c.actions(everywhere, protocol.CodeActionKindQuickFix) {
			offered++
			c.change(rule.Before)
			if strings.Contains(action.Title, "(unsafe: )") {
				t.Errorf("%s names no risk", action.Title)
			}
			if left := c.change(c.after(action)); len(left) >= before {
				t.Errorf("%q left %v in\n%s", action.Title, rulesOf(left), c.text)
			}
		}
	}
	if offered < len(rewrite.Rules()) {
		t.Errorf("only %d actions were offered", offered)
	}
}

func TestFormattingKeepsWordsInPlace(t *testing.T) {
	example, err := os.ReadFile("../../../../docs/example.hql")
	c := start(t, nil)
	c.check(err)
	c.open("a.hql", string(example))
	r, err := rewrite.New(rewrite.Options{})
	c.check(err)
	c.wantText(c.formatted(), r.Rewrite(rewrite.Source{Text: c.text}).Text)
	edits, err := c.format()
	c.check(err)
	for _, edit := range edits {
		if old := c.textAt(edit.Range); len(strings.Fields(old)) > 3 {
			t.Errorf("one edit replaces %q", old)
		}
	}
}

func TestStrayCRStopsEdits(t *testing.T) {
	c := startWithTables(t)
	c.want("rules", rulesOf(c.open("a.sql", "SELECT 'a\rb';\n"+sorted)), "order-by")
	c.want("titles", titlesOf(c.actions(everywhere)))
	if _, err := c.format(); err == nil || !strings.Contains(err.Error(), "a CR with no LF") {
		t.Errorf("got %v", err)
	}
}

func TestShellScript(t *testing.T) {
	script := func(sql string) string { return "#!/bin/sh\necho 😀; hive -e \"" + strings.TrimSpace(sql) + "\"\n" }
	c := startWithTables(t)
	diagnostics := c.open("job", script(sorted))
	c.wantText(c.textAt(diagnostics[0].Range), "ORDER BY id")
	actions := c.actions(everywhere)
	c.want("titles", titlesOf(actions), "Fix order-by", fixAllTitle)
	c.wantText(c.after(actions[0]), script(relaxed))
	c.wantText(c.formatted(), script(relaxed))
}

func TestSavingHeedsTheReadersInTheProject(t *testing.T) {
	c := startWithTables(t)
	c.write("top.sql", "SELECT id FROM t LIMIT 3;")
	if got := messageOf(c.open("a.sql", sorted)[0]); !strings.Contains(got, "top.sql") {
		t.Errorf("the finding does not name the reader: %s", got)
	}
	c.wantText(c.formatted(), sorted)
	c.write("top.sql", "SELECT id FROM t;")
	c.wantText(c.formatted(), relaxed)
}
