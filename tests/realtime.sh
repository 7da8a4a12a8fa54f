#!/bin/sh
# The audio callback runs only the converter and the mixer, which must not allocate, lock or do I/O.
set -eu
# shellcheck source=tests/support/tap.sh
. "${srcdir:?}/tests/support/tap.sh"

# Names that begin with an underscore are the compiler's: sanitizers and stack guards.
calls_only_arithmetic() {
    symbols=$(nm --undefined-only "$1") &&
        ! echo "$symbols" | grep -Ev '^$| (_.*|mixer_fill|memcpy|memset|fminf|fmaxf|fabsf)$'
}

allocates() {
    ! calls_only_arithmetic "$1"
}

check 'the mixer calls only arithmetic' calls_only_arithmetic src/audio/mixer.o
check 'and so does the converter' calls_only_arithmetic src/audio/converter.o
check 'the same check catches the sampler' allocates src/audio/sampler.o
plan
