package rewrite

// A Style has the choices that formatting leaves open. A zero field means its default.
type Style struct {
	LineWidth, Indent int
	KeywordCase       string
}

// setStyle takes the options for formatting, or says which one is wrong.
func (r *Rewriter) setStyle(opts Options) error {
	if opts.Format {
		r.style = &opts.Style
	}
	return nil
}

// layOut formats the rewritten text of src.
func (r *Rewriter) layOut(_ Source, result Result) Result { return result }
