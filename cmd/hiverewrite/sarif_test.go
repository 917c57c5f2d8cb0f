package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

type region struct{ StartLine, StartColumn, EndLine, EndColumn int }

type replacement struct {
	DeletedRegion   region
	InsertedContent struct{ Text string }
}

func TestSARIFFixesGiveTheRewrittenScript(t *testing.T) {
	for name, script := range map[string]string{
		"a.sql": "-- 订单\r\nINSERT OVERWRITE TABLE t\r\nSELECT id, '😀订' AS c FROM s ORDER BY id;\r\nINSERT INTO TABLE u SELECT id FROM s ORDER BY id",
		"a.sh":  "hive --database default -e \"INSERT OVERWRITE TABLE t SELECT \\`id\\` FROM s WHERE id > $n ORDER BY \\`id\\`\"\n",
	} {
		dir := t.TempDir()
		writeFiles(t, dir, map[string]string{name: script})
		check(t, withTables(dir))
		want, _ := hiverewrite(t, dir, name)
		stdout, _ := hiverewrite(t, dir, "--output-format", "sarif", name)
		var log struct {
			Runs []struct {
				Results []struct {
					Fixes []struct {
						ArtifactChanges []struct{ Replacements []replacement }
					}
				}
			}
		}
		check(t, json.Unmarshal([]byte(stdout), &log))
		var replacements []replacement
		for _, result := range log.Runs[0].Results {
			for _, fix := range result.Fixes {
				replacements = append(replacements, fix.ArtifactChanges[0].Replacements...)
			}
		}
		offset := func(line, column int) int {
			lines := strings.SplitAfter(script, "\n")
			return len(strings.Join(lines[:line-1], "")) + len(string([]rune(lines[line-1])[:column-1]))
		}
		got := script
		for _, r := range slices.Backward(replacements) {
			at := r.DeletedRegion
			got = got[:offset(at.StartLine, at.StartColumn)] + r.InsertedContent.Text + got[offset(at.EndLine, at.EndColumn):]
		}
		if got != want || got == script {
			t.Errorf("the fixes give\n%s\nwant\n%s", got, want)
		}
	}
}
