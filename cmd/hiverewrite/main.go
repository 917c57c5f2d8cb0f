// Hiverewrite rewrites HiveQL scripts so that they run faster and return the
// same rows. Run hiverewrite --help for its usage.
package main

import (
	"os"
	// A catalog may name a time zone, and not every system has the database.
	_ "time/tzdata"

	"hiverewrite/cmd/hiverewrite/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
