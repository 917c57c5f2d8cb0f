version: "2"
run:
  build-tags: [corpus, hive, editors, browser]
  allow-parallel-runners: true
linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, nilerr, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    # Imports point one way: each layer names the packages of the project that it may not import.
    depguard:
      rules:
        parser:
          files: ["**/rewrite/**", "**/cmd/**", "!**/rewrite/internal/syntax/*"]
          deny: [{ pkg: hiverewrite/gen, desc: only syntax sees the generated parser }]
        resolve:
          files: ["**/rewrite/internal/resolve/*", "!$test"]
          deny: [{ pkg: hiverewrite/rewrite/internal/session }, { pkg: hiverewrite/rewrite/internal/rules }, { pkg: hiverewrite/rewrite/internal/printer }]
  exclusions:
    generated: strict
formatters:
  enable: [gofmt]
