// Dist builds the release archives and their checksums into the folder that it
// is given. It runs from the root of a clone, as make dist does.
package main

import (
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: dist FOLDER")
	}
	if err := release(os.Args[1]); err != nil {
		log.Fatal("dist: ", err)
	}
}

func release(folder string) error {
	name, commit, date, err := describeCommit()
	if err != nil {
		return err
	}
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return err
	}
	common := []member{
		{"README.md", 0o644, readme},
		{"man/hiverewrite.1", 0o644, []byte(manPage(name, date))},
		{"completions/hiverewrite.bash", 0o644, []byte(bashCompletion())},
		{"completions/_hiverewrite", 0o644, []byte(zshCompletion())},
		{"completions/hiverewrite.fish", 0o644, []byte(fishCompletion())},
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			program, suffix, pack := "hiverewrite", ".tar.gz", packTar
			if system == "windows" {
				program, suffix, pack = "hiverewrite.exe", ".zip", packZip
			}
			binary, err := compile(system, arch, fmt.Sprintf("%s (commit %s)", name, commit), filepath.Join(folder, program))
			if err != nil {
				return err
			}
			root := strings.Join([]string{"hiverewrite", name, system, arch}, "_")
			archive, err := pack(root, date, append([]member{{program, 0o755, binary}}, common...))
			if err != nil {
				return err
			}
			if err := os.WriteFile(filepath.Join(folder, root+suffix), archive, 0o666); err != nil {
				return err
			}
			fmt.Println(filepath.Join(folder, root+suffix))
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), root+suffix)
		}
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o666)
}

// describeCommit gives the commit's own date, so that a rebuild gives the same bytes.
func describeCommit() (name, commit string, date time.Time, err error) {
	described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return "", "", date, fmt.Errorf("git describe: %w", err)
	}
	shown, err := exec.Command("git", "log", "-1", "--format=%H %ct").Output()
	if err != nil {
		return "", "", date, fmt.Errorf("git log: %w", err)
	}
	commit, stamp, _ := strings.Cut(strings.TrimSpace(string(shown)), " ")
	seconds, err := strconv.ParseInt(stamp, 10, 64)
	return strings.TrimSpace(string(described)), commit[:12], time.Unix(seconds, 0).UTC(), err
}

func compile(system, arch, version, scratch string) ([]byte, error) {
	flags := fmt.Sprintf("-s -w -X 'hiverewrite/cmd/hiverewrite/internal/cli.version=%s'", version)
	build := exec.Command("go", "build", "-trimpath", "-ldflags", flags, "-o", scratch, "./cmd/hiverewrite")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return nil, fmt.Errorf("building for %s/%s: %w", system, arch, err)
	}
	binary, err := os.ReadFile(scratch)
	if err != nil {
		return nil, err
	}
	return binary, os.Remove(scratch)
}
