// Package progress draws a progress bar on a terminal.
package progress

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

const (
	// patience keeps the bar out of short runs.
	patience = 500 * time.Millisecond
	interval = 100 * time.Millisecond
	width    = 24
	erase    = "\r\x1b[K"
)

// A Bar shows how far a run has come. A nil Bar shows nothing.
type Bar struct {
	mu          sync.Mutex
	terminal    io.Writer
	timer       *time.Timer
	phase       string
	done, total int
	drawn       bool
	stopped     bool
}

// Start returns a bar that appears on terminal once the run proves long.
func Start(terminal io.Writer) *Bar {
	b := &Bar{terminal: terminal}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.timer = time.AfterFunc(patience, b.draw)
	return b
}

// Phase starts a part of the run with total steps, or with 0 if they cannot be counted.
func (b *Bar) Phase(name string, total int) {
	b.locked(func() { b.phase, b.done, b.total = name, 0, total })
}

// Step counts one finished step.
func (b *Bar) Step() { b.locked(func() { b.done++ }) }

// Stop erases the bar for good.
func (b *Bar) Stop() {
	b.locked(func() {
		b.stopped = true
		b.timer.Stop()
		b.clear()
	})
}

// Above returns a writer whose output never lands on the bar's line.
func (b *Bar) Above(w io.Writer) io.Writer {
	if b == nil {
		return w
	}
	return above{b, w}
}

type above struct {
	bar *Bar
	w   io.Writer
}

func (a above) Write(p []byte) (n int, err error) {
	a.bar.locked(func() {
		a.bar.clear()
		n, err = a.w.Write(p)
	})
	return n, err
}

func (b *Bar) locked(f func()) {
	if b != nil {
		b.mu.Lock()
		defer b.mu.Unlock()
		f()
	}
}

func (b *Bar) clear() {
	if b.drawn {
		fmt.Fprint(b.terminal, erase)
		b.drawn = false
	}
}

func (b *Bar) draw() {
	b.locked(func() {
		if b.stopped {
			return
		}
		line := b.phase + "..."
		if b.total > 0 {
			full := width * b.done / b.total
			line = fmt.Sprintf("%s [%s%s] %d/%d", b.phase, strings.Repeat("#", full), strings.Repeat("-", width-full), b.done, b.total)
		}
		fmt.Fprint(b.terminal, erase+line)
		b.drawn = true
		b.timer.Reset(interval)
	})
}
