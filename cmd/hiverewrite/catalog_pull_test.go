package main

import (
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	fake "hiverewrite/cmd/hiverewrite/internal/metastore/metastoretest"
)

// TestPull follows one file through its refreshes. golden/hive pulls from real metastores.
func TestPull(t *testing.T) {
	dir := t.TempDir()
	file := func() string {
		text, _ := os.ReadFile(filepath.Join(dir, "warehouse.toml"))
		return string(text)
	}
	var fault atomic.Int32
	serve := func(tables ...fake.Table) string {
		return "thrift://" + (&fake.Server{Tables: tables, Fault: func(call, arguments string) fake.Fault {
			if call == "get_table_objects_by_name_req" && strings.Contains(arguments, "users") {
				return fake.Fault(fault.Load())
			}
			return fake.None
		}}).Start(t)
	}
	pull := func(want string, args ...string) {
		t.Helper()
		if _, stderr := hiverewrite(t, dir, append([]string{"catalog", "pull"}, args...)...); !strings.Contains(stderr, want) {
			t.Errorf("pull %q: want %q in:\n%s", args, want, stderr)
		}
	}
	holds := func(want ...string) {
		t.Helper()
		for _, text := range want {
			if text, absent := strings.CutPrefix(text, "no "); strings.Contains(file(), text) == absent {
				t.Errorf("%s: want it absent: %t, in:\n%s", text, absent, file())
			}
		}
	}
	first := serve(fake.NewTable("shop.users", 11), fake.NewTable("shop.old", 12), fake.NewTable("shop.orders", 13, "dt=1"), fake.NewTable("hr.pay", 14))
	later := serve(fake.NewTable("shop.users", 21), fake.NewTable("shop.orders", 23, "dt=1"), fake.NewTable("hr.pay", 24))

	pull("wrote warehouse.toml: 4 tables (4 with a row count, 4 with distinct counts) and 0 views", first)
	pulled := file()
	if stdout, _ := hiverewrite(t, dir, "catalog", "pull", first, "-o", "-", "-j", "1"); stdout != pulled || !strings.Contains(pulled, "\nversion = 1\n") {
		t.Errorf("a second pull gives:\n%s\nand the first:\n%s", stdout, pulled)
	}

	fault.Store(int32(fake.HangUp))
	pull("closed the connection; nothing was written", later)
	fault.Store(int32(fake.StaySilent))
	pull("did not answer within 300ms; --timeout allows it longer; nothing was written", later, "--timeout", "300ms")
	pull("has no table shop.usres", later, "shop.usres")
	if entries, _ := os.ReadDir(dir); file() != pulled || len(entries) != 1 {
		t.Errorf("failed pulls left %v, with:\n%s", entries, file())
	}

	// An editor has been at the file.
	const promise = `time-partition = { column = "id", formats = { dt = "yyyyMMdd" } }`
	edited := strings.Replace(pulled, "rows = 13\n", "rows = 13\n"+promise+"\n", 1)
	writeFiles(t, dir, map[string]string{"warehouse.toml": "\ufeff" + strings.ReplaceAll(edited, "\n", "\r\n")})
	fault.Store(int32(fake.Refuse))
	pull("warning: shop.users was not read: Permission denied\nwrote warehouse.toml: 1 table", later, "shop")
	holds("rows = 11", "no shop.old", "rows = 23", promise, "rows = 14")
	pull("refused every table", later, "shop.users")

	fault.Store(int32(fake.None))
	pull("wrote", later)
	holds("rows = 21", "rows = 24", promise)

	for text, want := range map[string]string{
		"[tables.mine]\nrows = 1\n": "was not written by catalog pull",
		pulled + "<<<<<<< HEAD\n":   "not valid TOML",
	} {
		writeFiles(t, dir, map[string]string{"warehouse.toml": text})
		if pull(want, later); file() != text {
			t.Errorf("the file was replaced:\n%s", text)
		}
	}
	pull("ends in .toml, and is not hiverewrite.toml", later, "-o", "hiverewrite.toml")
	pull("ends in .toml", later, "-o", "load.sql")
	pull("there is no folder", later, "-o", "no/such.toml")
	pull("--sample must be more than 0", later, "--sample", "0")
}

func TestARefreshThatCannotListPartitionsKeepsOnlyTheCautiousFact(t *testing.T) {
	dir := t.TempDir()
	var fault atomic.Int32
	server := &fake.Server{
		Tables: []fake.Table{fake.NewTable("a.some", 1, "dt=__HIVE_DEFAULT_PARTITION__"), fake.NewTable("a.none", 1, "dt=1")},
		Fault: func(call, _ string) fake.Fault {
			if call == "get_partition_names" {
				return fake.Fault(fault.Load())
			}
			return fake.None
		},
	}
	address := "thrift://" + server.Start(t)
	for _, f := range []fake.Fault{fake.None, fake.Refuse} {
		fault.Store(int32(f))
		hiverewrite(t, dir, "catalog", "pull", address)
		shown, _ := hiverewrite(t, dir, "catalog", "show", "--catalog", "warehouse.toml")
		if !strings.Contains(shown, "null-partition = true") || strings.Contains(shown, "null-partition = false") != (f == fake.None) {
			t.Errorf("with fault %d:\n%s", f, shown)
		}
	}
}
