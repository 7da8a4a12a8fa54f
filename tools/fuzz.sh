#!/bin/sh
# `make fuzz` runs this from the build directory: fuzz.sh SOURCE_DIRECTORY SECONDS NAME...
# It builds in fuzz/, and leaves new inputs and any that crash in fuzz/found/NAME/.
set -eu
source=$1 seconds=$2
shift 2

mkdir -p fuzz
cd fuzz
sanitizers='-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
# Tracing comparisons would halve the speed, mostly over the checks that UBSan adds.
[ -f Makefile ] || "$source/configure" --quiet --without-portaudio CC=clang \
    CFLAGS="-O2 -g $sanitizers -fno-sanitize-coverage=trace-cmp"
for name; do
    make "tests/fuzz/$name" FUZZ_MAIN=-fsanitize=fuzzer
    mkdir -p "found/$name"
    srcdir=$source "tests/fuzz/$name" -max_total_time="$seconds" -timeout=10 \
        -entropic_scale_per_exec_time=1 -print_final_stats=1 \
        -artifact_prefix="found/$name/" "found/$name" "$source/tests/fuzz/corpus/$name"
done
