package lsp

import (
	"bytes"
	"context"
	"io"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// An inbox reads ahead of the server, so that it sees a cancellation before the request that it is for is handled.
type inbox struct {
	jsonrpc2.Stream
	queue chan jsonrpc2.Message
	// err is why the queue was closed.
	err error

	mu sync.Mutex
	// waiting says of each request in the queue whether it is still wanted.
	waiting map[jsonrpc2.ID]bool
}

type frameReader interface {
	ReadFrame(context.Context) ([]byte, int64, error)
}

func newInbox(conn io.ReadWriteCloser) *inbox {
	const lead = 256
	return &inbox{Stream: jsonrpc2.NewHeaderStream(conn), queue: make(chan jsonrpc2.Message, lead), waiting: map[jsonrpc2.ID]bool{}}
}

// fill reads until the stream breaks. A message that is framed rightly but malformed is answered, and costs no other.
func (in *inbox) fill(ctx context.Context) {
	defer close(in.queue)
	for in.err == nil {
		var frame []byte
		if frame, _, in.err = in.Stream.(frameReader).ReadFrame(ctx); in.err != nil {
			return
		}
		message, err := jsonrpc2.DecodeMessage(bytes.Clone(frame))
		if err != nil {
			_, in.err = in.Write(ctx, jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, err))
		} else if !in.note(message) {
			select {
			case in.queue <- message:
			case <-ctx.Done():
				in.err = ctx.Err()
			}
		}
	}
}

// note keeps track of the requests, and reports whether a message is a cancellation.
func (in *inbox) note(message jsonrpc2.Message) bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	if call, ok := message.(*jsonrpc2.Call); ok {
		in.waiting[call.ID()] = true
	}
	notification, ok := message.(*jsonrpc2.Notification)
	if !ok || notification.Method() != protocol.MethodCancelRequest {
		return false
	}
	var number struct {
		ID int64 `json:"id"`
	}
	var text struct {
		ID string `json:"id"`
	}
	var id jsonrpc2.ID
	if protocol.Unmarshal(notification.Params(), &number) == nil {
		id = jsonrpc2.NewNumberID(number.ID)
	} else if protocol.Unmarshal(notification.Params(), &text) == nil {
		id = jsonrpc2.NewStringID(text.ID)
	}
	if in.waiting[id] {
		in.waiting[id] = false
	}
	return true
}

// Read returns the next message, and answers the cancelled requests before it.
func (in *inbox) Read(ctx context.Context) (jsonrpc2.Message, int64, error) {
	for message := range in.queue {
		call, isCall := message.(*jsonrpc2.Call)
		if !isCall || in.take(call.ID()) {
			return message, 0, nil
		}
		cancelled := jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesRequestCancelled), "the request was cancelled")
		if _, err := in.Write(ctx, jsonrpc2.NewResponse(call.ID(), nil, cancelled)); err != nil {
			return nil, 0, err
		}
	}
	return nil, 0, in.err
}

func (in *inbox) take(id jsonrpc2.ID) (wanted bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	wanted, known := in.waiting[id]
	delete(in.waiting, id)
	return wanted || !known
}
