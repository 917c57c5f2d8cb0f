package lsp

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/spf13/pflag"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"hiverewrite/cmd/hiverewrite/internal/config"
)

// patience is how long a test waits for a message before it fails.
const patience = time.Minute

// A client stands in for an editor with one open buffer.
type client struct {
	testing.TB
	conn   jsonrpc2.Conn
	folder string
	// served gets the error of Serve.
	served      chan error
	diagnostics chan *protocol.PublishDiagnosticsParams
	// messages gets those for the user and those for the log.
	messages chan string

	uri     uri.URI
	text    string
	version int32
}

// newClient talks to a server about a new folder that holds files.
func newClient(t testing.TB, files map[string]string, in io.Reader, out io.WriteCloser) *client {
	c := &client{
		TB: t, folder: t.TempDir(), served: make(chan error, 1),
		diagnostics: make(chan *protocol.PublishDiagnosticsParams, 1000), messages: make(chan string, 100),
	}
	for name, text := range files {
		c.write(name, text)
	}
	c.conn = jsonrpc2.NewConn(jsonrpc2.NewHeaderStream(struct {
		io.Reader
		io.WriteCloser
	}{in, out}), jsonrpc2.WithCodec(codec{}))
	c.conn.Go(context.Background(), c.receive)
	t.Cleanup(func() { _ = out.Close() })
	return c
}

// connect starts a server in this process.
func connect(t testing.TB, files map[string]string, args ...string) *client {
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	c := newClient(t, files, clientIn, clientOut)
	var flags config.Flags
	set := pflag.NewFlagSet("lsp", pflag.ContinueOnError)
	flags.Register(set)
	c.check(set.Parse(args))
	go func() {
		c.served <- Serve(serverIn, serverOut, &flags, "test")
		_ = serverOut.Close()
	}()
	return c
}

// start also initializes the server, as an editor that can do little.
func start(t testing.TB, files map[string]string, args ...string) *client {
	c := connect(t, files, args...)
	c.initialize(`{}`)
	return c
}

// startWithTables knows the tables that the tests sort, without which order-by is not safe.
func startWithTables(t testing.TB, flags ...string) *client {
	const tables = "CREATE TABLE s (id INT, `注文` INT); CREATE TABLE t (id INT);"
	return start(t, map[string]string{"hiverewrite.toml": "", "tables.sql": tables + "USE `库😀`;" + tables}, flags...)
}

func (c *client) initialize(capabilities string) {
	params := `{"processId": null, "rootUri": "` + string(uri.File(c.folder)) + `", "capabilities": ` + capabilities + `}`
	c.check(c.call(protocol.MethodInitialize, protocol.LSPAny(params), new(protocol.InitializeResult)))
	c.notify(protocol.MethodInitialized, &protocol.InitializedParams{})
}

func (c *client) receive(_ context.Context, req *jsonrpc2.Request) (any, error) {
	switch req.Method() {
	case protocol.MethodTextDocumentPublishDiagnostics:
		params, err := decode[protocol.PublishDiagnosticsParams](req)
		c.diagnostics <- params
		return nil, err
	case protocol.MethodWindowShowMessage, protocol.MethodWindowLogMessage, protocol.MethodClientRegisterCapability:
		c.messages <- req.Method() + " " + string(req.Params())
	}
	return nil, nil
}

func (c *client) check(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *client) write(name, text string) {
	path := filepath.Join(c.folder, name)
	c.check(os.MkdirAll(filepath.Dir(path), 0o777))
	c.check(os.WriteFile(path, []byte(text), 0o666))
}

func (c *client) call(method string, params, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_, err := c.conn.Call(ctx, method, params, result)
	return err
}

func (c *client) notify(method string, params any) {
	c.check(c.conn.Notify(context.Background(), method, params))
}

func await[T any](t testing.TB, from <-chan T) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(patience):
		t.Fatal("the server said nothing")
		panic("unreachable")
	}
}

// next returns the next diagnostics of the buffer as it now is.
func (c *client) next() []protocol.Diagnostic {
	c.Helper()
	for {
		params := await(c, c.diagnostics)
		if version, _ := params.Version.Get(); version == c.version {
			return params.Diagnostics
		}
	}
}

func (c *client) open(name, text string) []protocol.Diagnostic {
	c.Helper()
	return c.openURI(uri.File(filepath.Join(c.folder, name)), text)
}

func (c *client) openURI(u uri.URI, text string) []protocol.Diagnostic {
	c.Helper()
	c.uri, c.text, c.version = u, text, c.version+1
	c.notify(protocol.MethodTextDocumentDidOpen, &protocol.DidOpenTextDocumentParams{
		TextDocument: protocol.TextDocumentItem{URI: u, LanguageID: "sql", Version: c.version, Text: text},
	})
	return c.next()
}

func (c *client) send(changes ...protocol.TextDocumentContentChangeEvent) {
	c.version++
	params := &protocol.DidChangeTextDocumentParams{ContentChanges: changes}
	params.TextDocument.URI, params.TextDocument.Version = c.uri, c.version
	c.notify(protocol.MethodTextDocumentDidChange, params)
}

func (c *client) change(text string) []protocol.Diagnostic {
	c.Helper()
	c.text = text
	c.send(&protocol.TextDocumentContentChangeWholeDocument{Text: text})
	return c.next()
}

func (c *client) id() protocol.TextDocumentIdentifier {
	return protocol.TextDocumentIdentifier{URI: c.uri}
}

func (c *client) format() (edits []protocol.TextEdit, err error) {
	err = c.call(protocol.MethodTextDocumentFormatting, &protocol.DocumentFormattingParams{TextDocument: c.id()}, &edits)
	return edits, err
}

// formatted returns the buffer as formatting would leave it.
func (c *client) formatted() string {
	c.Helper()
	edits, err := c.format()
	c.check(err)
	return applied(c, c.text, edits)
}

func (c *client) actions(at protocol.Range, only ...protocol.CodeActionKind) (actions []protocol.CodeAction) {
	c.Helper()
	params := &protocol.CodeActionParams{TextDocument: c.id(), Range: at, Context: protocol.CodeActionContext{Only: only}}
	c.check(c.call(protocol.MethodTextDocumentCodeAction, params, &actions))
	return actions
}

// after returns the buffer as an action would leave it.
func (c *client) after(action protocol.CodeAction) string {
	c.Helper()
	return applied(c, c.text, action.Edit.Changes[c.uri])
}

var lineEnd = regexp.MustCompile("\r\n|\r|\n")

// offsetIn counts as the protocol says, without the server's index. It refuses
// a position past a line's end or inside a character.
func offsetIn(t testing.TB, text string, p protocol.Position) int {
	t.Helper()
	ends := append(lineEnd.FindAllStringIndex(text, -1), []int{len(text)})
	start := 0
	if p.Line > 0 {
		start = ends[p.Line-1][1]
	}
	line := text[start:ends[p.Line][0]]
	before := string(utf16.Decode(slices.Clip(utf16.Encode([]rune(line)))[:p.Character]))
	if len(before) > len(line) || line[:len(before)] != before {
		t.Fatalf("%v is inside a character of %q", p, line)
	}
	return start + len(before)
}

func (c *client) textAt(r protocol.Range) string {
	return c.text[offsetIn(c, c.text, r.Start):offsetIn(c, c.text, r.End)]
}

func applied(t testing.TB, text string, edits []protocol.TextEdit) string {
	t.Helper()
	result, copied := "", 0
	for i, edit := range edits {
		start := offsetIn(t, text, edit.Range.Start)
		if i > 0 && start <= copied {
			t.Fatalf("the edits touch, or are out of order: %v", edits)
		}
		result, copied = result+text[copied:start]+edit.NewText, offsetIn(t, text, edit.Range.End)
	}
	return result + text[copied:]
}

func rulesOf(diagnostics []protocol.Diagnostic) (rules []string) {
	for _, d := range diagnostics {
		code, _ := d.Code.(protocol.String)
		rules = append(rules, string(code))
	}
	return rules
}

func messageOf(d protocol.Diagnostic) string {
	message, _ := d.Message.(protocol.String)
	return string(message)
}

func titlesOf(actions []protocol.CodeAction) (titles []string) {
	for _, action := range actions {
		titles = append(titles, action.Title)
	}
	return titles
}

func (c *client) want(what string, got []string, want ...string) {
	c.Helper()
	if !slices.Equal(got, want) {
		c.Fatalf("%s: got %q, want %q", what, got, want)
	}
}

func (c *client) wantText(got, want string) {
	c.Helper()
	if got != want {
		c.Errorf("got  %q\nwant %q", got, want)
	}
}
