package all

import "testing"

func TestEveryFixSaysWhatItCovers(t *testing.T) {
	for _, rule := range Rules {
		if declared, fixes := rule.Covers.IsListed() || rule.Covers.Reason != "", rule.Example.After != ""; declared != fixes {
			t.Errorf("%s: has a fix: %t, but sets Covers: %t", rule.Name, fixes, declared)
		}
	}
}
