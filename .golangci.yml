version: "2"
run:
  build-tags: [corpus, hive, editors, browser]
  allow-parallel-runners: true
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, nilerr, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
  exclusions:
    generated: strict
formatters:
  enable: [gofmt]
