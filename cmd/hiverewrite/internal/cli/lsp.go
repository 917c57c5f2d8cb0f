package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"hiverewrite/cmd/hiverewrite/internal/config"
	"hiverewrite/cmd/hiverewrite/internal/lsp"
)

var lspCommands = []Subcommand{{"lsp", "[flags]", "serve an editor as a language server, on stdin and stdout", serveEditor}}

const lspUsage = "hiverewrite lsp is a language server, for an editor to start. It takes --config and every flag that is " +
	"also a key of hiverewrite.toml, such as --format, --unsafe and --catalog. Flags beat the config."

func serveEditor(args []string) error {
	var flags config.Flags
	set := pflag.NewFlagSet("hiverewrite lsp", pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	flags.Register(set)
	set.Bool("stdio", true, "the only transport; some editors pass it unasked")
	switch err := set.Parse(args); {
	case errors.Is(err, pflag.ErrHelp):
		_, err = fmt.Print(wrap(lspUsage, 0))
		return err
	case err != nil:
		return err
	case set.NArg() > 0:
		return errors.New("lsp takes no path; for a folder called lsp, write ./lsp")
	}
	if isTerminal(os.Stdin) {
		fmt.Fprint(os.Stderr, wrap(lspUsage, 0))
	}
	err := lsp.Serve(os.Stdin, os.Stdout, &flags, Version())
	if errors.Is(err, lsp.ErrNoShutdown) {
		os.Exit(1) // the status that the protocol asks for
	}
	return err
}
