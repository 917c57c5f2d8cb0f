package report

import (
	"errors"
	"io"
	"strings"
	"testing"

	"hiverewrite/rewrite"
)

func TestSARIFWarnsPastWhatGitHubTakes(t *testing.T) {
	for results, want := range map[int]string{maxResults: "", maxResults + 1: "the report has 25,001 results"} {
		warning := ""
		r := SARIF(io.Discard, "test", func(text string) { warning = text })
		if err := errors.Join(r.Add(&File{Result: rewrite.Result{Findings: make([]rewrite.Finding, results)}}), r.Close()); err != nil {
			t.Fatal(err)
		}
		if got, _, _ := strings.Cut(warning, ", and"); got != want {
			t.Errorf("%d results: got the warning %q, want %q", results, warning, want)
		}
	}
}
