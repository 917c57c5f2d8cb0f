package metastore

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/apache/thrift/lib/go/thrift"
)

// maxRetries bounds how often one call is made again.
const maxRetries = 3

// A failover makes a call again over a new connection, to the next metastore that answers. Every call only reads.
type failover struct{ *connection }

func (f failover) Call(ctx context.Context, method string, arguments, result thrift.TStruct) (thrift.ResponseMeta, error) {
	meta, err := f.wire.Call(ctx, method, arguments, result)
	for retry := range maxRetries {
		// The same server would only keep the user waiting as long again.
		silent := errors.Is(err, os.ErrDeadlineExceeded) && retry >= len(f.Addresses)-1
		if err == nil || isRefusal(err) || silent {
			break
		}
		select {
		case <-ctx.Done():
			return meta, err
		case <-time.After(time.Duration(retry) * f.Pause):
		}
		_ = f.socket.Close()
		if f.reach(ctx, slices.Index(f.Addresses, f.address)+1) == nil {
			meta, err = f.wire.Call(ctx, method, arguments, result)
		}
	}
	return meta, err
}
