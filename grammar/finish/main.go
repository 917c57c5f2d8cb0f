// Finish turns ANTLR's output for Hive.g4 into package gen. It fits the rule
// functions to their superclass, base.Parser, and works out each decision's
// lookahead, which the runtime would otherwise learn anew in every process.
//
// Usage:
//
//	finish [-v] ANTLR-OUTPUT-FOLDER GEN-FOLDER
package main

import (
	"flag"
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"
)

const header = "// Code generated from Hive.g4 by ANTLR 4.13.2 and grammar/finish. DO NOT EDIT.\n\n"

func main() {
	log.SetFlags(0)
	verbose := flag.Bool("v", false, "list the decisions that may need the runtime, each with tokens that lead there")
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("usage: finish [-v] ANTLR-OUTPUT-FOLDER GEN-FOLDER")
	}
	if err := run(flag.Arg(0), flag.Arg(1), *verbose); err != nil {
		log.Fatal(err)
	}
}

func run(in, out string, verbose bool) error {
	interp, err := os.ReadFile(filepath.Join(in, "Hive.interp"))
	if err != nil {
		return err
	}
	parser, err := os.ReadFile(filepath.Join(in, "hive_parser.go"))
	if err != nil {
		return err
	}
	g, err := readGrammar(string(interp))
	if err != nil {
		return err
	}
	look := newLookahead(g)
	rules := ruleFunctions(string(parser), look)
	if verbose {
		for _, line := range look.undecided {
			fmt.Println(line)
		}
	}
	for name, body := range map[string]string{
		"parser.go":     rules,
		"lookahead.go":  look.source(),
		"vocabulary.go": g.vocabularySource(),
		"atn.go":        g.atnSource(),
	} {
		source, err := format.Source([]byte(header + body))
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), source, 0o666); err != nil {
			return err
		}
	}
	return nil
}
