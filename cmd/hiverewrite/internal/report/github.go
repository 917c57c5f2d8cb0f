package report

import (
	"fmt"
	"io"
	"strings"

	"hiverewrite/rewrite"
)

type githubReporter struct {
	out            io.Writer
	data, property *strings.Replacer
}

// GitHub reports as workflow commands, which GitHub Actions shows as annotations.
func GitHub(w io.Writer) Reporter {
	return githubReporter{
		out:      w,
		data:     strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A"),
		property: strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C"),
	}
}

func (r githubReporter) Add(f *File) error {
	var out []byte
	path := r.property.Replace(f.InRepository)
	for _, finding := range f.Findings {
		level := string(finding.Severity)
		if finding.Severity == rewrite.Info {
			level = "notice"
		}
		// Actions annotates ten findings of a level. For the rest there is only the log, which shows just the message.
		message := fmt.Sprintf("%s:%d:%d: %s: %s", f.InRepository, finding.Line, finding.Column, finding.Rule, explain(finding))
		out = fmt.Appendf(out, "::%s file=%s,line=%d,col=%d,title=hiverewrite (%s)::%s\n",
			level, path, finding.Line, finding.Column, finding.Rule, r.data.Replace(message))
	}
	if f.Err != nil && !f.Skipped {
		out = fmt.Appendf(out, "::error file=%s,title=hiverewrite::%s\n", path, r.data.Replace(f.InRepository+": "+f.Err.Error()))
	}
	_, err := r.out.Write(out)
	return err
}

func (githubReporter) Close() error { return nil }
