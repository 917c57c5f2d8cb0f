package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

var (
	errReadOnly = errors.New("it is read-only")
	errEdited   = errors.New("it was changed by someone else during the run")
)

// Replace puts after in the place of before, which the file at the real path
// must still hold. The file keeps its mode, owner and extended attributes, and at every
// moment it is wholly old or wholly new.
func Replace(path, before, after string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return plain(err)
	case !info.Mode().IsRegular():
		return fmt.Errorf("it %w", errNotRegular)
	case info.Mode().Perm()&0o222 == 0 || !writable(path):
		return errReadOnly
	case links(info) > 1:
		return fmt.Errorf("it has %d hard links, and the others would keep the old text", links(info))
	}
	write := func(w io.Writer) error {
		_, err := io.WriteString(w, after)
		return err
	}
	return swap(path, info, write, func() error {
		now, err := Read(path)
		if err == nil && now != before {
			return errEdited
		}
		return err
	})
}

// Write creates or replaces an output file, which is never seen half written.
func Write(path string, write func(io.Writer) error) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = swap(path, nil, write, func() error { return nil })
	case err == nil && !info.Mode().IsRegular():
		err = errNotRegular
	case err == nil:
		var real string
		if real, err = filepath.EvalSymlinks(path); err == nil {
			err = swap(real, info, write, func() error { return nil })
		}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, plain(err))
	}
	return nil
}

// swap writes a new file beside path and renames it into place, if lastCheck
// still agrees once the slow work is done. old is nil when there is no file yet.
func swap(path string, old fs.FileInfo, write func(io.Writer) error, lastCheck func() error) (err error) {
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = 0o600
	}
	// The name has no script's extension, so one left by a crash is never taken for a script.
	name := filepath.Join(filepath.Dir(path), fmt.Sprintf(".hiverewrite-%x.tmp", rand.Uint64()))
	temp, err := createTemporary(name, mode)
	if err != nil {
		return fmt.Errorf("cannot create a file in its folder: %w", plain(err))
	}
	defer func() {
		if err != nil {
			_ = os.Remove(name)
			err = plain(err)
		}
		forgetTemporary(name)
	}()
	err = fill(temp, path, old, write)
	if closeErr := temp.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = lastCheck()
	}
	if err != nil {
		return err
	}
	return os.Rename(name, path)
}

func fill(temp *os.File, path string, old fs.FileInfo, write func(io.Writer) error) error {
	if err := write(temp); err != nil {
		return err
	}
	if old != nil {
		// A change of owner clears the set-user-ID bit, so it comes first.
		if err := copyOwner(temp, old); err != nil {
			return fmt.Errorf("cannot keep its owner: %w", plain(err))
		}
		if err := copyAttributes(temp, path); err != nil {
			return err
		}
		if err := temp.Chmod(old.Mode()); err != nil {
			return err
		}
	}
	return temp.Sync()
}
