#!/bin/sh
# Replays each fuzz target's corpus. A target without one fails.
set -eu
# shellcheck source=tests/support/tap.sh
. "${srcdir:?}/tests/support/tap.sh"

for source in "$srcdir"/tests/fuzz/*.c; do
    [ -e "$source" ] || continue
    name=$(basename "$source" .c)
    check "$name" "tests/fuzz/$name" "$srcdir/tests/fuzz/corpus/$name"/*
done
plan
