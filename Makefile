# Each folder keeps its own targets in a .mk file beside the code they serve.
BUILD := $(CURDIR)/.build
SHARED ?= $(abspath ../shared)
# Downloads that outlive a checkout: tools, jars and the benchmark's peers.
CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/hiverewrite-dev
export SHARED

GOLANGCI_VERSION := v2.15.0
GOLANGCI := $(CACHE)/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint

.PHONY: build test test-corpus lint

build:
	CGO_ENABLED=0 go build -o $(BUILD)/hiverewrite ./cmd/hiverewrite

test:
	go test ./...

test-corpus:
	go test -count=1 -tags corpus -run Corpus -v ./...

lint: $(GOLANGCI)
	$(GOLANGCI) run

$(GOLANGCI):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

include $(wildcard */*.mk */*/*.mk)
