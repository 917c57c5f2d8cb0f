// Package rewrites holds the rules that make a query cheaper and leave its shape.
package rewrites

import "hiverewrite/rewrite/internal/rules"

// Rules are in the order in which their fixes are made.
var Rules = []*rules.Rule{joinOrder, partitionFilter, partitionPolicy, orderBy, fullScan}
