package lsp

import (
	"io"
	"strings"
	"testing"

	"go.lsp.dev/jsonrpc2"
)

func TestAMalformedMessageIsAnswered(t *testing.T) {
	out, err := serveRaw(frames(rawInitialize, `{"jsonrpc": `, rawShutdown))
	if err != nil || !strings.Contains(out, `"id":null,"error":{"code":-32700`) || !strings.Contains(out, `"id":9,"result"`) {
		t.Errorf("got %v and\n%s", err, out)
	}
}

func TestACancelledRequestIsNotHandled(t *testing.T) {
	request := func(id string) string { return `{"jsonrpc": "2.0", "id": ` + id + `, "method": "textDocument/hover"}` }
	cancel := func(id string) string {
		return `{"jsonrpc": "2.0", "method": "$/cancelRequest", "params": {"id": ` + id + `}}`
	}
	var out strings.Builder
	in := newInbox(struct {
		io.ReadCloser
		io.Writer
	}{io.NopCloser(strings.NewReader(frames(request("1"), request(`"b"`), cancel("3"), request("3"), cancel("1"), cancel(`"b"`)))), &out})
	in.fill(t.Context())
	message, _, err := in.Read(t.Context())
	if call, ok := message.(*jsonrpc2.Call); err != nil || !ok || call.ID() != jsonrpc2.NewNumberID(3) {
		t.Errorf("read %v (%v), want request 3", message, err)
	}
	if strings.Count(out.String(), `"code":-32800`) != 2 {
		t.Errorf("answered\n%s", out.String())
	}
}
