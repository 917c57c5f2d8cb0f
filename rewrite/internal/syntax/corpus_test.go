//go:build corpus

package syntax

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hiverewrite/grammar/base"
	"hiverewrite/rewrite/internal/script"
)

type corpusFile struct {
	// path is relative to the corpus.
	path, text string
}

func readCorpus(tb testing.TB, folders ...string) []corpusFile {
	tb.Helper()
	corpus := os.DirFS(filepath.Join(os.Getenv("SHARED"), "corpus"))
	var files []corpusFile
	for _, folder := range folders {
		err := fs.WalkDir(corpus, folder, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			text, err := fs.ReadFile(corpus, path)
			files = append(files, corpusFile{path, string(text)})
			return err
		})
		if err != nil {
			tb.Fatalf("SHARED must name the folder that holds the corpus: %v", err)
		}
	}
	return files
}

func (f corpusFile) statements() []script.Statement {
	statements, _ := script.Split(f.text)
	return slices.DeleteFunc(statements, func(st script.Statement) bool { return st.Command })
}

func TestCorpusQTests(t *testing.T) {
	total, refused := 0, 0
	for _, f := range readCorpus(t, "hive-qtests") {
		for _, st := range f.statements() {
			total++
			if _, err := Parse(&st); err != nil {
				refused++
				t.Logf("%s: offset %d: %s", f.path, st.Start+err.Span.Start, err.Message)
			}
		}
	}
	t.Logf("%d of %d statements parse", total-refused, total)
	if total < 39000 || refused*1000 > total*2 {
		t.Error("want at least 99.8% of 39,000 or more")
	}
}

// refusedByHive lists, by file, how many statements hold prose or a slip that no Hive accepts.
var refusedByHive = map[string]int{
	"q3_shipping_priority.hive":                                  1,
	"q5_local_supplier_volume.hive":                              6,
	"sample_hive_create_db_tbls_load_data_generic.hql":           11,
	"sample_hive_criteo_unique_values_multiple_categoricals.hql": 1,
	"sample_hive_queries_generic.hql":                            6,
	"comments.hql":                                               2,
	"load.hql":                                                   1,
	"migrate_popularity_score_add_page_namespace.hql":            1,
	"migrate_search_satisfaction_daily_add_providers.hql":        1,
}

func TestCorpusRealScripts(t *testing.T) {
	rejections := readCorpus(t, "rejected-by-hive-2.3.tsv")[0].text
	total, templates, invalid := 0, 0, 0
	for _, f := range readCorpus(t, "tpc", "production") {
		var refused []string
		for _, st := range f.statements() {
			total++
			if _, err := Parse(&st); err != nil && (st.Placeholders || st.Control) {
				templates++
			} else if err != nil {
				refused = append(refused, err.Message)
			}
		}
		invalid += len(refused)
		allowed := 0
		if strings.Contains(rejections, "\n"+f.path+"#") {
			allowed = refusedByHive[filepath.Base(f.path)]
		}
		if len(refused) > allowed {
			t.Errorf("%s: %d statements are refused, want at most %d: %q", f.path, len(refused), allowed, refused)
		}
	}
	t.Logf("of %d statements, %d parse, %d are templates and %d are invalid", total, total-templates-invalid, templates, invalid)
	if total < 2000 || templates*100 > total {
		t.Error("want at most 1% of 2,000 or more set aside as templates")
	}
}

func TestCorpusNegative(t *testing.T) {
	files := readCorpus(t, "hive-negative")
	caught := 0
	for _, f := range files {
		if slices.ContainsFunc(f.statements(), func(st script.Statement) bool { _, err := Parse(&st); return err != nil }) {
			caught++
		} else {
			t.Logf("%s has no syntax error", f.path)
		}
	}
	t.Logf("%d of %d files get a syntax error", caught, len(files))
	if caught < 44 {
		t.Error("want at least 44")
	}
}

func TestCorpusModesAgree(t *testing.T) {
	p := newParser()
	total := 0
	for _, f := range readCorpus(t, "hive-qtests", "hive-negative", "tpc", "production", "peer-fixtures") {
		for _, st := range f.statements() {
			total++
			checkModesAgree(t, p, &st)
		}
	}
	t.Logf("compiled, SLL and LL prediction were compared on %d statements", total)
}

func TestCorpusSpans(t *testing.T) {
	for _, f := range readCorpus(t, "hive-qtests", "tpc", "production", "peer-fixtures") {
		for _, st := range f.statements() {
			checkTrees(t, &st)
		}
	}
}

// Loading the ANTLR runtime costs a cold process milliseconds, so everyday SQL must not need it.
func TestCorpusNeedsNoRuntime(t *testing.T) {
	for _, f := range readCorpus(t, "tpc", "production") {
		for _, st := range f.statements() {
			p := newParser()
			if _, err := p.parse(&st); err == nil && p.UsedRuntime() {
				t.Errorf("%s: the statement at offset %d needs more than %d tokens of lookahead", f.path, st.Start, base.Lookahead)
			}
		}
	}
}

func BenchmarkCorpusTPCDS(b *testing.B) {
	files := readCorpus(b, "tpc/tpcds-queries")
	var texts []string
	for _, f := range files {
		texts = append(texts, f.text)
	}
	benchmarkScripts(b, texts...)
}
