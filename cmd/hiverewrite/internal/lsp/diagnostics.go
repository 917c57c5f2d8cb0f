package lsp

import (
	"context"

	"go.lsp.dev/protocol"

	"hiverewrite/cmd/hiverewrite/internal/position"
	"hiverewrite/rewrite"
)

// publishUntil needs no timer: the changes that arrive during one analysis collapse into the next.
func (s *server) publishUntil(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.documents.wake:
			s.publishPending(ctx)
		}
	}
}

func (s *server) publishPending(ctx context.Context) {
	s.publishing.Lock()
	defer s.publishing.Unlock()
	for _, spelled := range s.documents.waiting() {
		params := &protocol.PublishDiagnosticsParams{URI: spelled, Diagnostics: []protocol.Diagnostic{}}
		if d := s.documents.take(spelled); d != nil {
			a := s.analyse(d)
			s.showProblem(ctx, a.project)
			params.Version, params.Diagnostics = protocol.NewOptional(d.version), diagnose(d, a)
		}
		// Not every editor looks at the version.
		if !s.documents.isPending(spelled) {
			s.notify(ctx, protocol.MethodTextDocumentPublishDiagnostics, params)
		}
	}
}

// showProblem tells the user of a broken config once for each time that it is read.
func (s *server) showProblem(ctx context.Context, p *project) {
	if p.err == nil {
		return
	}
	if message := name + ": " + p.err.Error(); s.shown[message] != p.generation {
		s.shown[message] = p.generation
		s.notify(ctx, protocol.MethodWindowShowMessage, &protocol.ShowMessageParams{Type: protocol.MessageTypeError, Message: message})
	}
}

func diagnose(d *document, a *analysis) []protocol.Diagnostic {
	index := position.NewUTF16(d.text)
	review, err := a.review()
	if err != nil {
		// A message soon vanishes, and a script with no findings would then look sound.
		return []protocol.Diagnostic{{
			Range: rangeOf(index, 0, index.Offset(0, len(d.text))), Severity: protocol.DiagnosticSeverityError,
			Source: protocol.NewOptional(name), Message: protocol.String("not checked: " + err.Error()),
		}}
	}
	diagnostics := make([]protocol.Diagnostic, len(review.Findings))
	for i, f := range review.Findings {
		diagnostics[i] = diagnosticOf(index, f)
	}
	return diagnostics
}

func diagnosticOf(index *position.UTF16, f rewrite.Finding) protocol.Diagnostic {
	severity := protocol.DiagnosticSeverityWarning
	switch f.Severity {
	case rewrite.Error:
		severity = protocol.DiagnosticSeverityError
	case rewrite.Info:
		severity = protocol.DiagnosticSeverityInformation
	}
	return protocol.Diagnostic{
		Range: rangeOf(index, f.Start, f.End), Severity: severity, Code: protocol.String(f.Rule),
		Source: protocol.NewOptional(name), Message: protocol.String(f.Message),
	}
}
