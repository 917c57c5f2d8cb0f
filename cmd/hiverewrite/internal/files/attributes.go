package files

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/pkg/xattr"
)

// copyAttributes gives a new file just the extended attributes of the one at path. On Linux its ACL is one of them.
func copyAttributes(temp *os.File, path string) error {
	wanted, err := xattr.List(path)
	if errors.Is(err, errors.ErrUnsupported) {
		return nil
	}
	inherited, inheritedErr := xattr.FList(temp)
	if err = errors.Join(err, inheritedErr); err != nil {
		return fmt.Errorf("cannot list its extended attributes: %w", err)
	}
	for _, name := range inherited {
		if !slices.Contains(wanted, name) {
			if err := xattr.FRemove(temp, name); err != nil {
				return fmt.Errorf("cannot keep it from gaining the attribute %s: %w", name, errors.Unwrap(err))
			}
		}
	}
	for _, name := range wanted {
		value, err := xattr.Get(path, name)
		// Setting a security label may be forbidden, even to the value that it has.
		if has, missing := xattr.FGet(temp, name); err == nil && (missing != nil || !bytes.Equal(has, value)) {
			err = xattr.FSet(temp, name, value)
		}
		if err != nil {
			return fmt.Errorf("cannot keep its attribute %s: %w", name, errors.Unwrap(err))
		}
	}
	return nil
}
