package resolve

// A queryMemo keeps a query's answers, so that a chain of CTEs that each read
// the one before twice is still analysed in linear time.
type queryMemo struct {
	types        map[outputID]string
	multiplicity map[string]Multiplicity
	size         *Size
	shows        *string
	feeds        []*Result
	scans        int
}

type outputID struct {
	name  string
	index int
}

func remember[K comparable, V string | float64 | Multiplicity](memo *map[K]V, key K, value V) {
	if *memo == nil {
		*memo = map[K]V{}
	}
	(*memo)[key] = value
}
