package hive

import (
	"fmt"
	"strings"
)

// Version is a release of Hive that the driver can run.
type Version int

// The releases, numbered as their profiles in driver/pom.xml.
const (
	Hive2 Version = 2
	Hive4 Version = 4
)

// Release is the version as --hive-version takes it.
func (v Version) Release() string {
	if v == Hive2 {
		return "2.3.10"
	}
	return "4.1.0"
}

func (v Version) String() string { return "Hive " + v.Release() }

// ParseVersions reads a comma-separated list such as "2,4".
func ParseVersions(list string) ([]Version, error) {
	var versions []Version
	for name := range strings.SplitSeq(list, ",") {
		switch name {
		case "2", "2.3", Hive2.Release():
			versions = append(versions, Hive2)
		case "4", "4.1", Hive4.Release():
			versions = append(versions, Hive4)
		default:
			return nil, fmt.Errorf("unknown Hive version %q: want 2 or 4", name)
		}
	}
	return versions, nil
}

func (v Version) javaHomeVariable() string {
	if v == Hive2 {
		return "JAVA8_HOME"
	}
	return "JAVA17_HOME"
}

func (v Version) javaFlags() []string {
	// A run is too short for the optimizing compiler to repay its cost.
	flags := []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms1g", "-Xmx2g", "-Xmn600m", "-Xss4m",
		"-XX:ReservedCodeCacheSize=256m", "-XX:-UsePerfData", "-Duser.timezone=UTC", "-Dfile.encoding=UTF-8"}
	if v == Hive2 {
		return append(flags, "-Xverify:none")
	}
	flags = append(flags, "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote")
	for _, pkg := range []string{"lang", "lang.reflect", "net", "nio", "io", "util", "util.regex", "util.concurrent", "util.concurrent.atomic"} {
		flags = append(flags, "--add-opens=java.base/java."+pkg+"=ALL-UNNAMED")
	}
	return flags
}
