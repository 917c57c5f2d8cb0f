package rewrite

import (
	"cmp"
	"fmt"
	"strings"

	"hiverewrite/rewrite/internal/layout"
)

// A Style has the choices that formatting leaves open. A zero field means its default.
type Style struct {
	// LineWidth is from 20 to 1000 columns, by default 100. Indent is from 1 to 8 spaces, by default 2.
	LineWidth, Indent int
	// KeywordCase is "upper", the default, "lower" or "preserve".
	KeywordCase string
}

func (s Style) resolve() (layout.Style, error) {
	style := layout.Style{LineWidth: cmp.Or(s.LineWidth, 100), Indent: cmp.Or(s.Indent, 2)}
	switch {
	case style.LineWidth < 20 || style.LineWidth > 1000:
		return style, fmt.Errorf("line width %d is out of range: give 20 to 1000", s.LineWidth)
	case style.Indent < 1 || style.Indent > 8:
		return style, fmt.Errorf("indent %d is out of range: give 1 to 8", s.Indent)
	}
	switch strings.ToLower(s.KeywordCase) {
	case "", "upper":
	case "lower":
		style.KeywordCase = layout.Lower
	case "preserve":
		style.KeywordCase = layout.Preserve
	default:
		return style, fmt.Errorf("unknown keyword case %q: give upper, lower or preserve", s.KeywordCase)
	}
	return style, nil
}
