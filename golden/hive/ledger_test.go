//go:build hive

package hive

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

var ledgerFolder = flag.String("ledger", "", "a folder that remembers the random rewrites that passed, so that a long run can be repeated or resumed")

// A passing is what a rewrite with no fault adds to the counts.
type passing struct{ inputRan, fewer, mended bool }

// A ledger remembers the rewrites that passed on one Hive. After a change to the
// tool, only those whose output is another need Hive again.
type ledger struct {
	path   string
	passed map[string]passing
}

func openLedger(v Version) (*ledger, error) {
	l := &ledger{passed: map[string]passing{}}
	if *ledgerFolder == "" {
		return l, nil
	}
	l.path = filepath.Join(*ledgerFolder, v.Release()+".txt")
	text, err := os.ReadFile(l.path)
	if errors.Is(err, fs.ErrNotExist) {
		return l, os.MkdirAll(*ledgerFolder, 0o777)
	}
	for line := range strings.Lines(string(text)) {
		var key string
		var p passing
		if _, err := fmt.Sscan(line, &key, &p.inputRan, &p.fewer, &p.mended); err == nil {
			l.passed[key] = p
		}
	}
	return l, err
}

// ledgerKey covers all that decides a verdict, short of the harness itself.
func ledgerKey(tables string, r rewrite, optimizers []bool) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q %#v %v", tables, r, optimizers)))
}

func (l *ledger) record(key string, p passing) error {
	if l.path == "" {
		return nil
	}
	file, err := os.OpenFile(l.path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(file, key, p.inputRan, p.fewer, p.mended)
	return errors.Join(err, file.Close())
}
