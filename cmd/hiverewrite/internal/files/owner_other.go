//go:build !unix

package files

import (
	"io/fs"
	"os"
)

// On Windows a new file takes its owner and permissions from its folder.
func copyOwner(*os.File, fs.FileInfo) error { return nil }

func links(fs.FileInfo) int { return 1 }

func writable(string) bool { return true }
