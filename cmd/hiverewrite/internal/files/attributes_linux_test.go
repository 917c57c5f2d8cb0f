package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/pkg/xattr"
)

const accessACL = "system.posix_acl_access"

// acl is, as the kernel stores it: user::rw- user:1234:rw- group::r-- mask::rw- other::---
const acl = "\x02\x00\x00\x00" + "\x01\x00\x06\x00\xff\xff\xff\xff" + "\x02\x00\x06\x00\xd2\x04\x00\x00" +
	"\x04\x00\x04\x00\xff\xff\xff\xff" + "\x10\x00\x06\x00\xff\xff\xff\xff" + "\x20\x00\x00\x00\xff\xff\xff\xff"

func TestReplaceKeepsTheACLAndAttributes(t *testing.T) {
	path := script(t, "old")
	attributes := map[string]string{accessACL: acl, "user.origin": "etl"}
	for name, value := range attributes {
		must(t, xattr.Set(path, name, []byte(value)))
	}
	must(t, Replace(path, "old", "new"))
	holds(t, path, "new")
	for name, want := range attributes {
		if got, err := xattr.Get(path, name); string(got) != want {
			t.Errorf("%s is %q (%v), want %q", name, got, err, want)
		}
	}
}

func TestReplaceTakesNoACLFromTheFolder(t *testing.T) {
	path := script(t, "old")
	must(t, xattr.Set(filepath.Dir(path), "system.posix_acl_default", []byte(acl)))
	must(t, Replace(path, "old", "new"))
	info, err := os.Stat(path)
	must(t, err)
	if got, err := xattr.Get(path, accessACL); err == nil || info.Mode() != fs.FileMode(0o644) {
		t.Errorf("the file has mode %v and the ACL %q", info.Mode(), got)
	}
}
