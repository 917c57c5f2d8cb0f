// Package tune holds the rules that add and check settings.
package tune

import "hiverewrite/rewrite/internal/rules"

// Rules are in the order in which their fixes are made.
var Rules = []*rules.Rule{sessionSettings, memorySettings}
