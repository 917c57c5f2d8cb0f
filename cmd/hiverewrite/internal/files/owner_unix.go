//go:build unix

package files

import (
	"io/fs"
	"os"
	"syscall"
)

func copyOwner(temp *os.File, old fs.FileInfo) error {
	info, err := temp.Stat()
	if err != nil {
		return err
	}
	has, want := info.Sys().(*syscall.Stat_t), old.Sys().(*syscall.Stat_t)
	if has.Uid == want.Uid && has.Gid == want.Gid {
		return nil
	}
	return temp.Chown(int(want.Uid), int(want.Gid))
}

func links(info fs.FileInfo) int { return int(info.Sys().(*syscall.Stat_t).Nlink) }

// writable asks about the file itself: a rename would need only its folder's permission.
func writable(path string) bool {
	const writeOK = 2
	return syscall.Access(path, writeOK) == nil
}
