#!/usr/bin/env bash
# Runs each language's usual linter and type checker on the sandbox's harnesses. One that is not installed is skipped.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
cd packages/sandbox/src/languages
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

check() {
  if command -v "$1" >/dev/null; then "$@"; else echo "$1 is skipped: it is not on PATH."; fi
}

check ruff check --no-cache python
check ruff format --no-cache --check python
check mypy --strict --cache-dir "$scratch" python/harness python/canary.py
check shellcheck ../*/*.sh script/canary.sh "$root/.ci/run" "$root/scripts/check-harnesses.sh"
check gcc -fsyntax-only -Wall -Wextra -Werror c/harness.c c/canary.c
check g++ -fsyntax-only -Wall -Wextra -Werror c/canary.cpp
check javac -Xlint:all -Werror -d "$scratch" java/orecart/*.java java/Canary.java
check rustc --crate-type lib --deny warnings --emit metadata --out-dir "$scratch" rust/parts.rs
check rustc --deny warnings --emit metadata --out-dir "$scratch" rust/canary.rs
# The harness has no main, and its files must be in one folder with one that has.
cp go/harness.go go/canary.go "$scratch"
CGO_ENABLED=0 check go vet "$scratch/harness.go" "$scratch/canary.go"
