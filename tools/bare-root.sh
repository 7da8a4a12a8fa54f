#!/bin/bash
# Proves the README, each way of installing and the hosting guide, in bare Debian roots.
# It tries the last commit. The steps themselves are in tests/bare-root.sh.
set -eu

usage() {
    cat <<'END'
usage: tools/bare-root.sh [--mirror URL] [--suite NAME] [--cache DIR] [STEP]...
Run it as root. The mirror and the suite default to this machine's, from apt.
The steps, all by default: play check serve clone tarball deb package server hosting
The last three use the packages from the latest deb step.
END
}

# Mounts and processes then end with this script, however it ends.
if [ $$ != 1 ] && [ "$(id -u)" = 0 ]; then
    exec unshare --mount --pid --fork --kill-child --mount-proc "$0" "$@"
fi

top=$(cd "$(dirname "$0")/.." && pwd)
cache=${TMPDIR:-/tmp}/glyphfire-bare-root mirror='' suite='' steps=()
while (($#)); do
    case $1 in
    --mirror) mirror=${2:?needs a URL} && shift ;;
    --suite) suite=${2:?needs a name} && shift ;;
    --cache) cache=$(realpath -m "${2:?needs a directory}") && shift ;;
    play | check | serve | clone | tarball | deb | package | server | hosting) steps+=("$1") ;;
    -h | --help) usage && exit ;;
    *) usage >&2 && exit 2 ;;
    esac
    shift
done
((${#steps[@]})) || steps=(play check serve clone tarball deb package server hosting)

fail() {
    echo "bare-root: $*" >&2
    exit 1
}

[ $$ = 1 ] || fail 'only root can make and enter a Debian root'
mkdir -p "$cache"
if [ -L "$cache" ] || [ ! -O "$cache" ]; then fail "$cache is not root's own directory"; fi
chmod 700 "$cache"
exec 9>"$cache/lock"
flock --nonblock 9 || fail "another run is using $cache"
mkdir -p "$cache"/{archives/partial,logs,made}

# shellcheck disable=SC2016
from_apt() {
    apt-get indextargets --format "\$($1)" 'Label: Debian' 'Created-By: Packages' | sort | head -n1
}
: "${mirror:=$(from_apt REPO_URI)}" "${suite:=$(from_apt CODENAME)}"
if [ -z "$mirror" ] || [ -z "$suite" ]; then
    fail 'apt knows no Debian mirror: run apt-get update, or give --mirror and --suite'
fi

base=$cache/base-$suite
if [ ! -d "$base" ]; then
    "$top/tools/install-packages.sh" debootstrap
    rm -rf "$base.new"
    debootstrap --variant=minbase --cache-dir="$cache/archives" "$suite" "$base.new" "$mirror" \
        >"$cache/logs/debootstrap" 2>&1 || fail "debootstrap failed: see $cache/logs/debootstrap"
    mv "$base.new" "$base"
fi

# Copies the base, which itself stays bare.
make_root() {
    rm -rf "$root"
    cp -a "$base" "$root"
    echo "deb $mirror $suite main" >"$root/etc/apt/sources.list"
    cp /etc/resolv.conf /etc/hosts "$root/etc/"
    # The root shares this machine's network, so no package may start its service.
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
    mkdir "$root"/{made,proof}
    git clone --quiet --no-hardlinks "$top" "$root/proof/glyphfire"
    mount --bind "$root" "$root"
    mount --bind "$cache/archives" "$root/var/cache/apt/archives"
    mount --bind "$cache/made" "$root/made"
    mount -t proc proc "$root/proc"
    mount -t devpts -o newinstance,gid=5,mode=620,ptmxmode=666 devpts "$root/dev/pts"
    cp "$top"/tests/{bare-root.sh,support/tap.sh,support/installed.sh} "$root/proof"
    mv "$root/proof/glyphfire" "$root/root/"
}

# Only `play` and `check` share a root, as a reader of the README would.
root=$cache/root previous='' failures=''
for step in "${steps[@]}"; do
    if [ "$previous $step" != 'play check' ]; then
        [ -z "$previous" ] || umount --recursive --lazy "$root"
        make_root
    fi
    previous=$step started=$SECONDS log=$cache/logs/$step
    echo "== $step (log: $log)"
    env -i HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin:/usr/games \
        chroot "$root" bash /proof/bare-root.sh "$step" </dev/null 2>"$log" 9>&- |
        tee "$log.tap"
    if grep -q '^not ok' "$log.tap" || ! grep -q '^1\.\.' "$log.tap"; then
        failures="$failures $step"
    fi
    echo "== $step took $((SECONDS - started)) s"
done
[ -z "$failures" ] || fail "failed steps:$failures"
echo 'Every step passed.'
