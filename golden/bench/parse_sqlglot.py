"""Parses a folder of scripts with sqlglot, and prints the CPU seconds of the parsing alone."""

import sys
import time
from pathlib import Path

import sqlglot
import sqlglot.parser
from sqlglot import exp


def main(folder: str, build: str) -> None:
    if sqlglot.parser.__file__.endswith(".py") != (build == "pure"):
        sys.exit(f"this sqlglot is not {build}")
    scripts = [path.read_text() for path in sorted(Path(folder).iterdir())]
    sqlglot.parse("SELECT 1", read="hive")  # loads the dialect
    start = time.process_time()
    for script in scripts:
        if not any(isinstance(tree, exp.Query) for tree in sqlglot.parse(script, read="hive")):
            sys.exit(f"sqlglot found no query in:\n{script}")
    print(time.process_time() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
