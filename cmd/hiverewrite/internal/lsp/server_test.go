package lsp

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"hiverewrite/cmd/hiverewrite/internal/config"
)

const (
	sorted  = "INSERT OVERWRITE TABLE t SELECT id FROM s ORDER BY id;\n"
	relaxed = "INSERT OVERWRITE TABLE t SELECT id FROM s DISTRIBUTE BY id SORT BY id;\n"
)

func (c *client) wantCode(err error, want jsonrpc2.Code) {
	c.Helper()
	if got, ok := errors.AsType[*jsonrpc2.Error](err); !ok || got.Code != want {
		c.Errorf("got %v, want the error code %d", err, want)
	}
}

func TestLifecycle(t *testing.T) {
	c := connect(t, nil)
	_, err := c.format()
	c.wantCode(err, jsonrpc2.ServerNotInitialized)
	c.initialize(`{}`)
	c.wantCode(c.call("textDocument/rename", nil, nil), jsonrpc2.MethodNotFound)
	c.wantCode(c.call(protocol.MethodTextDocumentHover, protocol.LSPAny(`{"position": 3}`), nil), jsonrpc2.InvalidParams)
	c.notify("$/cancelRequest", protocol.LSPAny(`{"id": 1}`))
	c.notify("$/setTrace", protocol.LSPAny(`{"value": "off"}`))
	c.want("rules", rulesOf(c.open("a.sql", sorted)), "order-by")

	c.notify(protocol.MethodTextDocumentDidClose, &protocol.DidCloseTextDocumentParams{TextDocument: c.id()})
	c.want("rules after closing", rulesOf(await(t, c.diagnostics).Diagnostics))
	if _, err := c.format(); err == nil || !strings.Contains(err.Error(), "is not open") {
		t.Errorf("formatting a closed buffer: %v", err)
	}
	if len(c.messages) > 0 {
		t.Errorf("the server said %s", <-c.messages)
	}

	c.check(c.call(protocol.MethodShutdown, nil, nil))
	_, err = c.format()
	c.wantCode(err, jsonrpc2.InvalidRequest)
	c.notify(protocol.MethodExit, nil)
	c.check(await(t, c.served))
}

func TestExitWithoutShutdown(t *testing.T) {
	c := start(t, nil)
	c.notify(protocol.MethodExit, nil)
	if err := await(t, c.served); !errors.Is(err, ErrNoShutdown) {
		t.Errorf("got %v", err)
	}
}

func frames(bodies ...string) string {
	var text strings.Builder
	for _, body := range bodies {
		fmt.Fprintf(&text, "Content-Length: %d\r\n\r\n%s", len(body), body)
	}
	return text.String()
}

// serveRaw gives the server bytes that a client's library would not send.
func serveRaw(input string) (string, error) {
	var out strings.Builder
	err := Serve(io.NopCloser(strings.NewReader(input)), &out, new(config.Flags), "test")
	return out.String(), err
}

const (
	rawInitialize = `{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}}}`
	rawShutdown   = `{"jsonrpc": "2.0", "id": 9, "method": "shutdown"}`
)

func rawOpen(u, text string) string {
	return `{"jsonrpc": "2.0", "method": "textDocument/didOpen", "params": {"textDocument": {"uri": "` + u + `", "version": 1, "text": "` + text + `"}}}`
}

func rawFormat(u string) string {
	return `{"jsonrpc": "2.0", "id": 2, "method": "textDocument/formatting", "params": {"textDocument": {"uri": "` + u + `"}}}`
}

func TestRawMessages(t *testing.T) {
	t.Chdir(t.TempDir()) // with no root, a buffer with no file belongs to the working folder's project
	const untitled, spelled = "untitled:1", "file:///c%3A/%e8%ae%a2%20x/a+b.sql"
	script := "CREATE TABLE s (id INT); CREATE TABLE t AS SELECT id FROM s ORDER BY id;"
	badChange := `{"jsonrpc": "2.0", "method": "textDocument/didChange", "params": {"textDocument": {"uri": "untitled:1"}, "contentChanges": 7}}`
	for name, row := range map[string]struct {
		messages []string
		want     string
	}{
		"the URI comes back as it was spelled": {[]string{rawOpen(spelled, script)}, `"uri":"` + spelled + `"`},
		"bytes that are not UTF-8 stop edits":  {[]string{rawOpen(untitled, script+" -- caf\xe9"), rawFormat(untitled)}, "not UTF-8"},
		"a change that is lost stops edits":    {[]string{rawOpen(untitled, script), badChange, rawFormat(untitled)}, `"id":2,"error"`},
	} {
		out, err := serveRaw(frames(rawInitialize) + frames(row.messages...) + frames(rawShutdown))
		if err != nil || !strings.Contains(out, row.want) {
			t.Errorf("%s: got %v and\n%s\nwant %s", name, err, out, row.want)
		}
	}
}

func TestBrokenStream(t *testing.T) {
	for _, input := range []string{"SELECT 1;\n\n", "Content-Length: 99\r\n\r\n{}", "Content-Length: 99999999999999\r\n\r\n{}"} {
		if _, err := serveRaw(input); err == nil || !strings.HasPrefix(err.Error(), "lsp: ") {
			t.Errorf("%q: got %v", input, err)
		}
	}
}

func TestBufferWithNoFileTakesTheRootsConfig(t *testing.T) {
	c := start(t, map[string]string{"hiverewrite.toml": `ignore = ["order-by"]`})
	for _, name := range []uri.URI{"untitled:Untitled-1", "file://"} {
		c.want("rules", rulesOf(c.openURI(name, sorted+"SELECT FROM;")), "syntax")
	}
}

func TestChangesByRange(t *testing.T) {
	c := startWithTables(t)
	c.open("a.sql", "-- 😀\r\nINSERT INTO t SELECT '😀', i FROM s;\r\n")
	insert := func(character uint32, text string) protocol.TextDocumentContentChangeEvent {
		at := protocol.Position{Line: 1, Character: character}
		return &protocol.TextDocumentContentChangePartial{Range: protocol.Range{Start: at, End: at}, Text: text}
	}
	c.send(insert(28, "d"), insert(36, " ORDER BY id"))
	c.text = "-- 😀\r\nINSERT INTO t SELECT '😀', id FROM s ORDER BY id;\r\n"
	c.wantText(c.formatted(), "-- 😀\r\nINSERT INTO t SELECT '😀', id FROM s DISTRIBUTE BY id SORT BY id;\r\n")
}

func TestRequestSeesTheLastOfManyChanges(t *testing.T) {
	c := startWithTables(t)
	c.open("a.sql", "")
	for length := range len(sorted) + 1 {
		c.text = sorted[:length]
		c.send(&protocol.TextDocumentContentChangeWholeDocument{Text: c.text})
	}
	c.wantText(c.formatted(), relaxed)
	c.want("rules", rulesOf(c.next()), "order-by")
}
