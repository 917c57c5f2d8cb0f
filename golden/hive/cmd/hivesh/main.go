// Hivesh runs HiveQL on a real, embedded Hive and prints each statement's rows or error.
//
//	go run ./golden/hive/cmd/hivesh -version 2,4 -setup schema.hql,rows.hql < script.hql
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"hiverewrite/golden/hive"
)

var (
	versions = flag.String("version", "4", "the Hives to run on: 2, 3, 4 or a list such as 2,4")
	engine   = flag.String("engine", "", "mr or tez (default: mr on Hive 2, and tez on the others)")
	setup    = flag.String("setup", "", "comma-separated scripts to run first, silently")
	mode     = flag.String("mode", "run", "run, compile (plan only), parse (print the tree) or install (fetch and build only)")
	verbose  = flag.Bool("v", false, "also print the partitions read and the counters")
	showLog  = flag.Bool("log", false, "print Hive's log at the end")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "hivesh:", err)
		os.Exit(1)
	}
}

func run() error {
	list, err := hive.ParseVersions(*versions)
	if err != nil {
		return err
	}
	if *mode == "install" {
		for _, v := range list {
			err = errors.Join(err, hive.Install(v))
		}
		return err
	}
	if *mode != "run" && *mode != "compile" && *mode != "parse" {
		return fmt.Errorf("unknown mode %q", *mode)
	}
	script, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	for _, v := range list {
		if err := runOn(v, string(script)); err != nil {
			return err
		}
	}
	return nil
}

func runOn(v hive.Version, script string) (err error) {
	h, err := hive.Start(v, cmp.Or(*engine, v.Engine()))
	if err != nil {
		return err
	}
	defer func() {
		if *showLog {
			fmt.Fprint(os.Stderr, h.Log())
		}
		err = errors.Join(err, h.Close())
	}()
	fmt.Println("==", v)
	for path := range strings.FieldsFuncSeq(*setup, func(r rune) bool { return r == ',' }) {
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if _, err := h.RunScript(string(text)); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	for _, statement := range hive.Split(script) {
		fmt.Printf("> %s\n", statement)
		if err := show(h, statement); hive.Refused(err) {
			line, _, _ := strings.Cut(err.Error(), "\n")
			fmt.Println("ERROR:", line)
		} else if err != nil {
			return err
		}
	}
	return nil
}

func show(h *hive.Hive, statement string) error {
	if *mode == "parse" {
		tree, err := h.Parse(statement)
		if err == nil {
			fmt.Println(tree)
		}
		return err
	}
	call := h.Run
	if *mode == "compile" {
		call = h.Compile
	}
	start := time.Now()
	result, err := call(statement)
	if err != nil {
		return err
	}
	for _, row := range result.Rows {
		fmt.Println(row)
	}
	if len(result.Columns) > 0 {
		fmt.Printf("-- %d rows %v %v, optimized %t, %d partitions, %d jobs, %d ms (CPU %d ms)\n", len(result.Rows), result.Columns,
			result.Types, result.Optimized, len(result.Partitions), result.Jobs, time.Since(start).Milliseconds(), result.CPU.Milliseconds())
	}
	if *verbose && len(result.Partitions)+len(result.Counters) > 0 {
		fmt.Println("--", result.Partitions, result.Counters)
	}
	return nil
}
