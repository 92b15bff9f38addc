#!/usr/bin/env bash
# Runs each language's usual linter and type checker on the judge's harnesses. One that is not installed is skipped.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
cd packages/judge/src/harness
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

check() {
  if command -v "$1" >/dev/null; then "$@"; else echo "$1 is skipped: it is not on PATH."; fi
}

check ruff check --no-cache .
check ruff format --no-cache --check .
check mypy --strict --cache-dir "$scratch" python
check shellcheck shell/*.sh trials/run "$root/.ci/run" "$root/scripts/check-harnesses.sh"
check gcc -fsyntax-only -Wall -Wextra -Werror c/harness.c trials/trial.c
check g++ -fsyntax-only -Wall -Wextra -Werror trials/trial.cpp
check javac -Xlint:all -Werror -d "$scratch" java/orecart/*.java trials/Trial.java
check rustc --crate-type lib --deny warnings --emit metadata --out-dir "$scratch" rust/parts.rs
check rustc --deny warnings --emit metadata --out-dir "$scratch" trials/trial.rs
# The harness has no main, and its files must be in one folder with one that has.
cp go/harness.go trials/trial.go "$scratch"
CGO_ENABLED=0 check go vet "$scratch/harness.go" "$scratch/trial.go"
