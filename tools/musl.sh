#!/bin/sh
# Builds the game against musl in build-musl/, without sound. The arguments are for make:
#     tools/musl.sh check
# The libraries come from Debian's packages, and stay in build-musl/libraries/ for next time.
set -eu
top=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
prefix=$top/build-musl/libraries
jobs=$(nproc)
export CC=musl-gcc PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig" PKG_CONFIG_PATH=

# apt with lists of its own, so that the system's stay as they are and root is not needed.
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$prefix/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$prefix/apt/lists" -o Dir::Cache="$prefix/apt" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    mkdir -p "$prefix/apt/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" |
        sort -u >"$prefix/apt/sources.list"
    private_apt update
}

# The libraries are not under test, so they are built for speed of building.
configure() {
    ./configure --prefix="$prefix" --disable-shared CFLAGS=-O0 "$@"
}

# describe NAME VERSION: tells pkg-config of a library that has no build system here.
describe() {
    printf 'Name: %s\nDescription:\nVersion: %s\nCflags: -I%s\nLibs: -L%s -l%s\n' \
        "$1" "$2" "$prefix/include" "$prefix/lib" "$1" >"$PKG_CONFIG_LIBDIR/$1.pc"
}

# compile NAME ARGUMENTS_OF_CC...
compile() {
    name=$1
    shift
    $CC -w -c "$@"
    ar cr "$prefix/lib/lib$name.a" ./*.o
    describe "$name" "$(dpkg-parsechangelog -SVersion)"
}

build_ncurses() {
    configure --enable-widec --disable-db-install --without-cxx --without-cxx-binding --without-ada \
        --without-progs --without-tests --without-manpages --without-debug --enable-pc-files \
        --with-pkg-config-libdir="$PKG_CONFIG_LIBDIR" --with-default-terminfo-dir=/etc/terminfo \
        --with-terminfo-dirs=/etc/terminfo:/lib/terminfo:/usr/share/terminfo
    make -C include install
    make -C ncurses -j"$jobs" libs
    make -C ncurses install
    make -C misc install.libs
}

build_libmd() {
    configure
    make -j"$jobs" install
}

build_sqlite3() {
    configure --disable-tcl --disable-readline
    make sqlite3.c
    compile sqlite3 -DSQLITE_OMIT_LOAD_EXTENSION sqlite3.c
    cp sqlite3.h "$prefix/include"
}

build_cmocka() {
    compile cmocka -Iinclude -DHAVE_SIGNAL_H -DHAVE_STRINGS_H -DHAVE_INTTYPES_H -DHAVE_SIGLONGJMP \
        -DHAVE_STRSIGNAL src/cmocka.c
    cp include/cmocka.h "$prefix/include"
}

build_libvterm() {
    compile vterm -Iinclude src/*.c
    cp include/*.h "$prefix/include"
}

build_library() (
    mkdir "$prefix/src/$1" && cd "$prefix/src/$1"
    private_apt source "$1"
    cd ./*/
    "build_$1"
)

# Debian's own archive of inih calls nothing that musl lacks, but for this one name.
borrow_inih() {
    objcopy --redefine-sym fopen64=fopen "$(gcc -print-file-name=libinih.a)" "$prefix/lib/libinih.a"
    cp /usr/include/ini.h "$prefix/include"
    describe inih "$(dpkg-query --show --showformat='${Version}' libinih-dev)"
}

build_libraries() {
    rm -rf "$prefix"
    mkdir -p "$prefix/src" "$prefix/include" "$PKG_CONFIG_LIBDIR"
    list_sources
    borrow_inih
    builders='' failed=false
    for package in ncurses sqlite3 libmd cmocka libvterm; do
        build_library "$package" >"$prefix/src/$package.log" 2>&1 &
        builders="$builders $!:$package"
    done
    for builder in $builders; do
        wait "${builder%:*}" || { failed=true && tail -n 30 "$prefix/src/${builder#*:}.log" >&2; }
    done
    ! $failed || exit 1
    rm -rf "$prefix/src" "$prefix/apt"
    touch "$prefix/complete"
}

"$top/tools/install-packages.sh" musl-tools gcc make autoconf automake pkg-config dpkg-dev tcl \
    libinih-dev
[ -e "$prefix/complete" ] || build_libraries

[ -f "$top/configure" ] || (cd "$top" && autoreconf --install)
cd "$top/build-musl"
[ -f Makefile ] || ../configure --quiet --enable-werror --without-portaudio CFLAGS="${CFLAGS--O1}" \
    PKG_CONFIG_LIBDIR="$PKG_CONFIG_LIBDIR"
exec make --silent -j"$jobs" "$@"
