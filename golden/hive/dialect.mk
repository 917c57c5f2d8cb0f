.PHONY: generate-dialect

# Takes the reserved words and the settings of each release of Hive from its jar.
generate-dialect:
	go test -count=1 -tags hive ./golden/hive -run TestDialectTables -update
