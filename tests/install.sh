#!/bin/bash
# Installs under a new prefix by way of DESTDIR, uses the game there, and uninstalls it.
set -eu
# shellcheck source=tests/support/tap.sh
. "${srcdir:?}/tests/support/tap.sh"
# shellcheck source=tests/support/installed.sh
. "$srcdir/tests/support/installed.sh"

build=$(pwd -P)
sources=$(cd "$srcdir" && pwd -P)
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch" && rm -r "$scratch"' EXIT
prefix=$scratch/prefix stage=$scratch/stage copy=$scratch/copy
unset MAKEFLAGS MAKELEVEL SSH_CONNECTION SSH_TTY "${!XDG_@}"

# A new prefix relinks the programs, which other tests are running. So that happens in a copy.
mkdir -p "$copy$sources"
make --silent distdir distdir="$copy$sources" >&2
chmod -R u+w "$copy"
mkdir -p "$copy$build"
cp -a Makefile config.status compiled-paths embedded.[co] libglyphfire.a src "$copy$build"

make_staged() {
    make --silent -C "$copy$build" "$1" DESTDIR="$stage" prefix="$prefix" bindir="$prefix/bin" \
        libexecdir="$prefix/libexec" datarootdir="$prefix/share" mandir="$prefix/share/man" \
        localstatedir="$scratch/var" SCORES_GROUP="$(id -g)"
}

has_files() {
    (cd "$stage$prefix" && ls -d "$@")
}

# What is in the prefix, less the folders that it shares with other programs.
leaves_nothing() {
    ! (cd "$stage$prefix" && find . ! -type d -o -name '*glyphfire*') | grep .
}

serves_as_data() {
    local data=$prefix/share/glyphfire/data
    diff -r "$sources/data" "$data" && echo nonsense >"$data/levels/01.level" &&
        glyphfire --autoplay --headless --data "$data" 2>&1 | grep -F "$data/levels/01.level"
}

check 'make install' make_staged install
check 'it writes only under DESTDIR' test ! -e "$prefix"
check 'it installs each kind of file' has_files bin/glyphfire{,-admin} libexec/glyphfire/glyphfire-scores \
    libexec/glyphfire/glyphfire-match \
    share/man/man6/glyphfire{,-scores}.6 share/bash-completion/completions/glyphfire \
    share/doc/glyphfire/{LICENSE,docs/hosting.md,hosting/sshd.conf}
[ ! -e glyphfire-audio ] ||
    check 'and the synthesizer' has_files bin/glyphfire-audio share/man/man6/glyphfire-audio.6
cp -a "$stage$prefix" "$prefix"
check 'make uninstall' make_staged uninstall
check 'it leaves nothing' leaves_nothing
rm -r "$copy"

export HOME=$scratch/home PATH=$prefix/bin:/usr/bin:/bin
mkdir "$HOME"
cd "$HOME"
check 'the installed game plays' plays
[ ! -e "$build/glyphfire-audio" ] || check 'it sounds' sounds
check 'it keeps scores' keeps_scores
check 'the installed data serves for --data' serves_as_data
plan
