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
