#!/bin/sh
# Shows that a journal gives the same hashes whatever built the rules. It works in build-portable/.
# On Debian it needs clang, qemu-user, and gcc and libc6-dev for i686 and aarch64 as cross packages.
set -eu
top=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "$top/build-portable"
cd "$top/build-portable"

# inih and libmd for the other machines are only unpacked here, by an apt with lists of its own,
# so this needs no root and adds no architecture to the system.
foreign_apt() {
    apt-get -qq -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" \
        -o Dir::State::Status=/dev/null -o APT::Architecture=i386 -o APT::Architectures=i386,arm64 \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

fetch_libraries() {
    mkdir -p apt/lists/partial
    (
        cd apt
        foreign_apt update
        foreign_apt download libinih-dev:i386 libmd-dev:i386 libinih-dev:arm64 libmd-dev:arm64
        for package in *.deb; do
            dpkg-deb --extract "$package" unpacked
        done
    )
    mv apt/unpacked foreign
    rm -rf apt
}

ln -sfn "$top/src" src
sources=$(cd src && find base game content journal session input bot -name '*.c' | sed 's|^|src/|')

# build NAME COMPILER [FLAGS...]
build() {
    name=$1
    shift
    # shellcheck disable=SC2086
    "$@" -std=c11 -D_GNU_SOURCE -DPKGLIBEXECDIR='""' -I"$top/src" -I"$top/tests" -o "$name" \
        "$top/tests/portable.c" "$top/tests/support/describe_journal.c" \
        $sources embedded.c -linih -lmd -lm
}

# check_fixtures NAME EMULATOR. An expectation's first line is what the whole game prints.
check_fixtures() {
    for fixture in "$top"/tests/fixtures/rules-*/*.journal; do
        cat "$fixture" >"$1.copy"
        "$2" "./$1" -d "$1.copy" >"$1.description"
        sed 1d "$fixture.expected" | diff - "$1.description"
    done
}

# check NAME EMULATOR COMPILER [FLAGS...]
check() {
    name=$1 emulator=$2
    shift 2
    build "$name" "$@"
    "$emulator" "./$name" ./*.journal >"$name.txt"
    diff expected.txt "$name.txt"
    check_fixtures "$name" "$emulator"
    echo "$name agrees"
}

# check_foreign NAME EMULATOR TRIPLET LIBRARY_DIRECTORY
check_foreign() {
    check "$1" "$2" "$3-gcc" -O3 -static -Iforeign/usr/include -L"foreign/usr/lib/$4"
}

[ -d foreign ] || fetch_libraries
# shellcheck disable=SC2046 # the names of the data files have no spaces
sh "$top/tools/embed.sh" "$top" $(cd "$top" && find data -type f | LC_ALL=C sort) >embedded.c

rm -f ./*.journal
build gcc-O0 gcc -O0
./gcc-O0 -r
./gcc-O0 ./*.journal >expected.txt
cat expected.txt
check_fixtures gcc-O0 env

{
    check gcc-O3 env gcc -O3
    check_foreign i386 qemu-i386 i686-linux-gnu i386-linux-gnu
} &
check clang-O0 env clang -O0
check clang-O3 env clang -O3
check_foreign aarch64 qemu-aarch64 aarch64-linux-gnu aarch64-linux-gnu
wait $!
