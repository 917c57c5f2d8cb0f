package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"hiverewrite/cmd/hiverewrite/internal/files"
)

// untilSignalled is for a run that writes files. The first signal ends the context, so that the work in
// hand can finish, and the second ends the process. Neither leaves a temporary file, nor does a closed pipe.
func untilSignalled() context.Context {
	signal.Ignore(syscall.SIGPIPE)
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT)
	// Under nohup a hangup stays ignored.
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(signals, syscall.SIGHUP)
	}
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		<-signals
		cancel()
		<-signals
		files.Abandon()
		os.Exit(exitError)
	}()
	return ctx
}
