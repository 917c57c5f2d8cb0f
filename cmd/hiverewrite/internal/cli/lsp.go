package cli

var lspCommands []Subcommand
