package report

import (
	"io"
	"net/url"
	"path/filepath"
	"strings"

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
}

// SARIF reports in SARIF 2.1.0, with the edits of each fix.
func SARIF(w io.Writer, version string) Reporter {
	driver := sarifDriver{Name: "hiverewrite", Version: version}
	for _, rule := range Rules() {
		driver.Rules = append(driver.Rules, sarifRule{rule.Name, sarifText{rule.Summary}, sarifText{rule.Doc}})
	}
	s := newStream(w)
	s.raw(`{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"columnKind":"unicodeCodePoints","tool":{"driver":`)
	put(s, driver)
	s.raw(`},"results":[` + "\n")
	return &sarifReporter{stream: s}
}

func (r *sarifReporter) Add(f *File) error {
	artifact := sarifArtifact{uri(f.Location)}
	if f.Err != nil && !f.Skipped {
		r.failures = append(r.failures, sarifResult{Level: "error", Message: sarifText{f.Err.Error()}, Locations: []sarifLocation{{sarifPlace{Artifact: artifact}}}})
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
			Message:    sarifText{explain(finding)},
			Locations:  []sarifLocation{{sarifPlace{artifact, region(finding.Start, finding.End)}}},
			Properties: sarifProperties{finding.Fix, finding.Applied},
		}
		if finding.Severity == rewrite.Info {
			result.Level = "note"
		}
		if len(finding.Edits) > 0 {
			change := sarifChange{Artifact: artifact}
			for _, edit := range finding.Edits {
				change.Replacements = append(change.Replacements, sarifReplacement{region(edit.Start, edit.End), sarifText{edit.Text}})
			}
			result.Fixes = []sarifFix{{sarifText{"The " + string(finding.Fix) + " fix of " + finding.Rule}, []sarifChange{change}}}
		}
		putItem(r.stream, result)
	}
	return r.err
}

func (r *sarifReporter) Close() error {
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
