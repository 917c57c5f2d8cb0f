package report

import (
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"hiverewrite/cmd/hiverewrite/internal/position"
	"hiverewrite/rewrite"
)

// The parts of SARIF 2.1.0 that the report uses.
type (
	sarifText struct {
		Text string `json:"text"`
	}
	sarifRule struct {
		ID      string    `json:"id"`
		Summary sarifText `json:"shortDescription"`
		Full    sarifText `json:"fullDescription"`
		Help    sarifText `json:"help"`
	}
	sarifDriver struct {
		Name    string      `json:"name"`
		Version string      `json:"version"`
		Rules   []sarifRule `json:"rules"`
	}
	sarifArtifact struct {
		URI string `json:"uri"`
	}
	sarifRegion struct {
		StartLine   int `json:"startLine"`
		StartColumn int `json:"startColumn"`
		EndLine     int `json:"endLine"`
		EndColumn   int `json:"endColumn"`
	}
	sarifPlace struct {
		Artifact sarifArtifact `json:"artifactLocation"`
		Region   sarifRegion   `json:"region,omitzero"`
	}
	sarifLocation struct {
		Place sarifPlace `json:"physicalLocation"`
	}
	sarifReplacement struct {
		Deleted  sarifRegion `json:"deletedRegion"`
		Inserted sarifText   `json:"insertedContent"`
	}
	sarifChange struct {
		Artifact     sarifArtifact      `json:"artifactLocation"`
		Replacements []sarifReplacement `json:"replacements"`
	}
	sarifFix struct {
		Description sarifText     `json:"description"`
		Changes     []sarifChange `json:"artifactChanges"`
	}
	sarifProperties struct {
		Fix     rewrite.Fix `json:"fix"`
		Applied bool        `json:"applied"`
	}
	// A sarifResult with no rule is a notification.
	sarifResult struct {
		Rule       string          `json:"ruleId,omitempty"`
		Level      string          `json:"level"`
		Message    sarifText       `json:"message"`
		Locations  []sarifLocation `json:"locations"`
		Fixes      []sarifFix      `json:"fixes,omitempty"`
		Properties sarifProperties `json:"properties,omitzero"`
	}
	sarifInvocation struct {
		Successful    bool          `json:"executionSuccessful"`
		Notifications []sarifResult `json:"toolExecutionNotifications,omitempty"`
	}
)

type sarifReporter struct {
	*stream
	failures []sarifResult
	results  int
	warn     func(string)
}

// maxResults is the most that GitHub's code scanning takes in one run.
const maxResults = 25_000

var doubleBraces = strings.NewReplacer("{", "{{", "}", "}}")

// sarifMessage doubles the braces, which in SARIF would mark a message's arguments.
func sarifMessage(text string) sarifText { return sarifText{doubleBraces.Replace(text)} }

// SARIF reports in SARIF 2.1.0, with the edits of each fix.
func SARIF(w io.Writer, version string, warn func(string)) Reporter {
	driver := sarifDriver{Name: "hiverewrite", Version: version}
	for _, rule := range Rules() {
		opening, _, _ := strings.Cut(rule.Doc, "\n\n")
		full := strings.ReplaceAll(opening, "\n", " ")
		driver.Rules = append(driver.Rules, sarifRule{rule.Name, sarifMessage(rule.Summary), sarifMessage(full), sarifMessage(rule.Doc)})
	}
	s := newStream(w)
	s.raw(`{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"columnKind":"unicodeCodePoints","tool":{"driver":`)
	put(s, driver)
	s.raw(`},"results":[` + "\n")
	return &sarifReporter{stream: s, warn: warn}
}

func (r *sarifReporter) Add(f *File) error {
	artifact := sarifArtifact{uri(f.InRepository)}
	if f.Err != nil && !f.Skipped {
		r.failures = append(r.failures, sarifResult{Level: "error", Message: sarifMessage(f.Err.Error()), Locations: []sarifLocation{{sarifPlace{Artifact: artifact}}}})
	}
	index := position.NewIndex(f.Source)
	region := func(start, end int) (r sarifRegion) {
		r.StartLine, r.StartColumn = index.Locate(start)
		r.EndLine, r.EndColumn = index.Locate(max(start, end))
		return r
	}
	for _, finding := range f.Findings {
		result := sarifResult{
			Rule:       finding.Rule,
			Level:      string(finding.Severity),
			Message:    sarifMessage(explain(finding)),
			Locations:  []sarifLocation{{sarifPlace{artifact, region(finding.Start, finding.End)}}},
			Properties: sarifProperties{finding.Fix, finding.Applied},
		}
		if finding.Severity == rewrite.Info {
			result.Level = "note"
		}
		// JSON cannot hold the bytes of a file that is not UTF-8, and a fix with others in their place would damage it.
		if len(finding.Edits) > 0 && !slices.ContainsFunc(finding.Edits, func(e rewrite.Edit) bool { return !utf8.ValidString(e.Text) }) {
			change := sarifChange{Artifact: artifact}
			for _, edit := range finding.Edits {
				change.Replacements = append(change.Replacements, sarifReplacement{region(edit.Start, edit.End), sarifText{edit.Text}})
			}
			result.Fixes = []sarifFix{{sarifText{"The " + string(finding.Fix) + " fix of " + finding.Rule}, []sarifChange{change}}}
		}
		putItem(r.stream, result)
		r.results++
	}
	return r.err
}

func (r *sarifReporter) Close() error {
	if r.results > maxResults {
		r.warn("the report has " + digits(r.results) + " results, and GitHub refuses more than " + digits(maxResults) + "; narrow it with --baseline, --select or fewer paths")
	}
	r.raw(`],"invocations":[`)
	put(r.stream, sarifInvocation{r.failures == nil, r.failures})
	return r.end("]}]}\n")
}

func uri(location string) string {
	if filepath.IsAbs(location) {
		return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(location, "/")}).String()
	}
	return (&url.URL{Path: location}).String()
}
