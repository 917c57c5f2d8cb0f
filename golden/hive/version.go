package hive

import (
	"fmt"
	"slices"
	"strings"
)

// Version is a release of Hive that the driver can run.
type Version int

// The releases, numbered as their profiles in driver/pom.xml.
const (
	Hive2 Version = 2
	Hive3 Version = 3
	Hive4 Version = 4
)

// Versions lists the releases, oldest first.
var Versions = []Version{Hive2, Hive3, Hive4}

// Release is the version as --hive-version takes it.
func (v Version) Release() string {
	return [...]string{Hive2: "2.3.10", Hive3: "3.1.3", Hive4: "4.1.0"}[v]
}

func (v Version) String() string { return "Hive " + v.Release() }

// Engine is the hive.execution.engine that people run the release with.
func (v Version) Engine() string {
	if v == Hive2 {
		return "mr"
	}
	return "tez"
}

// ParseVersions reads a comma-separated list such as "2,4".
func ParseVersions(list string) ([]Version, error) {
	var versions []Version
	for name := range strings.SplitSeq(list, ",") {
		i := slices.IndexFunc(Versions, func(v Version) bool { return strings.HasPrefix(v.Release()+".", name+".") })
		if i < 0 {
			return nil, fmt.Errorf("unknown Hive version %q: want 2, 3 or 4", name)
		}
		versions = append(versions, Versions[i])
	}
	return versions, nil
}

func (v Version) javaHomeVariable() string {
	if v == Hive4 {
		return "JAVA17_HOME"
	}
	return "JAVA8_HOME"
}

func (v Version) javaFlags() []string {
	// A run is too short for the optimizing compiler to repay its cost.
	flags := []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms1g", "-Xmx2g", "-Xmn600m", "-Xss4m",
		"-XX:ReservedCodeCacheSize=256m", "-XX:-UsePerfData", "-Duser.timezone=UTC", "-Dfile.encoding=UTF-8"}
	if v != Hive4 {
		return append(flags, "-Xverify:none")
	}
	flags = append(flags, "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote")
	for _, pkg := range []string{"lang", "lang.reflect", "net", "nio", "io", "util", "util.regex", "util.concurrent", "util.concurrent.atomic"} {
		flags = append(flags, "--add-opens=java.base/java."+pkg+"=ALL-UNNAMED")
	}
	return flags
}
