# Real Apache Hive as the judge of the rewrites; docs/hive.md describes the variables.
HIVE ?= 2,4
export CACHE

.PHONY: hive-install test-hive

hive-install:
	go run ./golden/hive/cmd/hivesh -mode install -version $(HIVE)

test-hive: hive-install
	go test -count=1 -tags hive -timeout 20m -v ./golden/hive/...
