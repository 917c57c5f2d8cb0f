//go:build editors

package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// neovimSetups returns the set-ups in the docs, so that those are what is tested.
func neovimSetups(t *testing.T) (server, onSave string) {
	page, err := os.ReadFile("../../docs/editors.md")
	check(t, err)
	blocks := regexp.MustCompile("(?s)```lua\n(.*?)```").FindAllStringSubmatch(string(page), 2)
	return blocks[0][1], blocks[1][1]
}

// inNeovim opens load.hql, takes the steps of testdata/editors/drive.lua, and saves.
func inNeovim(t *testing.T, dir, setup, steps string) {
	nvim := os.Getenv("TEST_NVIM")
	if nvim == "" {
		t.Fatal("TEST_NVIM names no Neovim; run make test-editors")
	}
	driver, err := os.ReadFile("testdata/editors/drive.lua")
	check(t, err)
	home := t.TempDir()
	writeFiles(t, home, map[string]string{
		"init.lua":  setup,
		"drive.lua": string(driver),
		"steps.lua": "local user = dofile(vim.env.HOME .. '/drive.lua')\nvim.cmd.edit('load.hql')\n" + steps + "\nvim.cmd.write()",
	})
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	editor := exec.CommandContext(ctx, nvim, "--headless", "-u", filepath.Join(home, "init.lua"), "-l", filepath.Join(home, "steps.lua"))
	editor.Dir, editor.Env = dir, []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8"}
	if output, err := editor.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

func TestEditorNeovim(t *testing.T) {
	const (
		head    = "-- 注文を読む 😀\nINSERT OVERWRITE TABLE t\n"
		sorted  = "SELECT '订单😀𠮷' AS s, id FROM orders ORDER BY id;\n"
		relaxed = "SELECT '订单😀𠮷' AS s, id FROM orders DISTRIBUTE BY id SORT BY id;\n"
		tables  = "CREATE TABLE orders (id INT) PARTITIONED BY (dt STRING); CREATE TABLE t (s STRING, id INT);"
		seeSort = `user.sees("order-by", "ORDER BY id") `
		config  = "select = ['order-by']\n[tables.orders]\npartitions = { dt = 'string' }\nrows = 400_000_000\n"
	)
	windows := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	server, onSave := neovimSetups(t)
	for _, row := range []struct{ name, setup, before, steps, after string }{
		{"fix", server, head + sorted, seeSort + `user.picks("Fix order-by") user.sees_nothing()`, head + relaxed},
		{"BOM and CRLF", server, windows(head + sorted), seeSort + `user.picks("Fix order-by")`, windows(head + relaxed)},
		{"unsafe fix", server, sorted, seeSort + `user.picks("Fix order-by (unsafe: ")`, relaxed},
		{"fix all", server, head + sorted + head + sorted, seeSort + `user.picks("Fix all")`, head + relaxed + head + relaxed},
		{"ignore", server, windows(sorted), seeSort + `user.picks("Ignore order-by") user.sees_nothing()`, windows("-- hiverewrite:ignore order-by\n" + sorted)},
		{"hover", server, sorted, seeSort + `user.types("b") user.reads_in_hover("400,000,000")`, sorted},
		{
			"typing", server, head + sorted,
			seeSort + `user.types("ggOSELECT '😀', 'a<Esc>") user.sees("syntax", "'")` + seeSort + `user.types("ggA';<Esc>")` + seeSort + `user.picks("Fix order-by")`,
			"SELECT '😀', 'a';\n" + head + relaxed,
		},
		{
			"new config", server, sorted,
			seeSort + `vim.fn.writefile({"select = ['join-order']"}, "hiverewrite.toml") user.sees_nothing()`, sorted,
		},
		{
			"format on save", server + onSave, head + sorted,
			seeSort + `user.types("b") vim.cmd.write() user.is_on("orders")`, head + relaxed,
		},
	} {
		t.Run(row.name, func(t *testing.T) {
			dir := t.TempDir()
			writeFiles(t, dir, map[string]string{"load.hql": row.before, "hiverewrite.toml": config, "tables.ddl": tables})
			inNeovim(t, dir, row.setup, row.steps)
			got, err := os.ReadFile(filepath.Join(dir, "load.hql"))
			if check(t, err); string(got) != row.after {
				t.Errorf("saved %q\nwant  %q", got, row.after)
			}
		})
	}
}
