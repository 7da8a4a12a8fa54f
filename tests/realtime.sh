#!/bin/sh
# The audio callback runs only the mixer, which must not allocate, lock or do I/O.
set -eu
# shellcheck source=tests/support/tap.sh
. "${srcdir:?}/tests/support/tap.sh"

# Names that begin with an underscore are the compiler's: sanitizers and stack guards.
calls_only_arithmetic() {
    symbols=$(nm --undefined-only "$1") &&
        ! echo "$symbols" | grep -Ev '^$| (_.*|memcpy|memset|fminf|fmaxf|fabsf)$'
}

allocates() {
    ! calls_only_arithmetic "$1"
}

check 'the mixer calls only arithmetic' calls_only_arithmetic src/audio/mixer.o
check 'the same check catches the sampler' allocates src/audio/sampler.o
plan
