package files

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// WorkTree returns the top of the git work tree that holds an absolute folder, or "".
func WorkTree(folder string) string {
	if _, err := os.Lstat(filepath.Join(folder, ".git")); err == nil {
		return folder
	}
	if parent := filepath.Dir(folder); parent != folder {
		return WorkTree(parent)
	}
	return ""
}

// An ignoreSet has the real paths of the files and folders that git ignores. It never has a tracked file.
type ignoreSet map[string]bool

// ignoredIn asks git about a folder of a work tree. One that is itself ignored hides nothing, since the user named it.
func ignoredIn(folder string) (ignoreSet, error) {
	set, err := listIgnored(folder)
	if err != nil {
		// Some versions of git fail to list what is deep inside an ignored folder.
		if _, kept := git(folder, "check-ignore", "--quiet", "."); kept == nil {
			return ignoreSet{}, nil
		}
	}
	return set, err
}

// ignoredOutsideGit asks about a folder that has a .gitignore and no repository, by lending it an empty one.
func ignoredOutsideGit(folder string) (ignoreSet, error) {
	repository, err := os.MkdirTemp("", "hiverewrite-git-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(repository) //nolint:errcheck // it holds nothing
	if _, err := git(repository, "init", "--quiet", "--bare", "--template="); err != nil {
		return nil, err
	}
	return listIgnored(folder, "--git-dir="+repository, "--work-tree=.")
}

func listIgnored(folder string, options ...string) (ignoreSet, error) {
	list, err := git(folder, append(options, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")...)
	if err != nil {
		return nil, err
	}
	set := ignoreSet{}
	for path := range strings.SplitSeq(list, "\x00") {
		set[filepath.Join(folder, path)] = true
	}
	return set, nil
}

// hookVariables point git at the repository whose hook is running, which need not be the folder's.
var hookVariables = []string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX"}

func git(folder string, args ...string) (string, error) {
	// A repository's config may name a program as its monitor. Without that it runs none here, so its owner does not matter.
	command := exec.Command("git", append([]string{"-c", "core.fsmonitor=false", "-c", "safe.directory=*"}, args...)...)
	command.Dir = folder
	command.Env = slices.DeleteFunc(command.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(hookVariables, name)
	})
	out, err := command.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		line, _, _ := bytes.Cut(exit.Stderr, []byte("\n"))
		err = fmt.Errorf("git: %s", line)
	}
	return string(out), err
}
