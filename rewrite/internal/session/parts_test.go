package session

import (
	"fmt"
	"slices"
	"testing"
)

func TestPartsComeInOrder(t *testing.T) {
	files := make([]File, 10*partFiles+1)
	for i := range files {
		files[i].Name = fmt.Sprint(i)
	}
	if got := slices.Concat(inParts(files, slices.Clone[[]File])...); !slices.Equal(got, files) {
		t.Errorf("got %v", got)
	}
}

func TestAPartsPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if got := recover(); got != "lost" {
			t.Errorf("recovered %v", got)
		}
	}()
	inParts(make([]File, 3*partFiles), func([]File) int { panic("lost") })
}

func TestOrderedReadsCrossParts(t *testing.T) {
	scripts := make([]File, 3*partFiles)
	scripts[0] = File{"load", "INSERT INTO middle SELECT * FROM first;"}
	scripts[partFiles] = File{"early", "SELECT collect_list(a) FROM middle;"}
	scripts[2*partFiles] = File{"late", "SELECT collect_list(a) FROM middle;"}
	const want = "early:1 reads middle with collect_list()"
	if got := NewWarehouse(Config{Scripts: scripts}).orderedRead("first"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
