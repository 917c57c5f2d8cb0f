package cli

var catalogCommands []Subcommand
