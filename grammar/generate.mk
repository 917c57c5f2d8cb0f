ANTLR_VERSION := 4.13.2
ANTLR_JAR := $(CACHE)/antlr4-$(ANTLR_VERSION)-complete.jar
ANTLR := java -jar $(ANTLR_JAR) -Werror -encoding UTF-8 -Dlanguage=Go -package gen -no-listener -o $(BUILD)/antlr

.PHONY: generate check-generated fresh-parser

generate: fresh-parser
	rm -rf gen
	cp -R $(BUILD)/gen gen

check-generated: fresh-parser
	@diff -rq $(BUILD)/gen gen || { echo "gen/ is stale: run make generate"; exit 1; }

# FINISH_FLAGS=-v lists the decisions that may need the ANTLR runtime.
fresh-parser: $(ANTLR_JAR)
	rm -rf $(BUILD)/antlr $(BUILD)/gen
	mkdir -p $(BUILD)/gen
	cd grammar && $(ANTLR) HiveTokens.g4 Hive.g4
	go run ./grammar/finish $(FINISH_FLAGS) $(BUILD)/antlr $(BUILD)/gen

$(ANTLR_JAR):
	mvn -q -B dependency:copy -Dartifact=org.antlr:antlr4:$(ANTLR_VERSION):jar:complete -DoutputDirectory=$(@D)
