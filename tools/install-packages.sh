#!/bin/sh
# Installs those of the named Debian packages that are missing. On a tty it asks first.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "This system has no apt-get. It needs its own versions of these Debian packages: $*"
    exit
fi

missing=
for package; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
        grep -qx installed || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "These packages are missing:$missing"
sudo=
if [ "$(id -u)" != 0 ] && ! sudo=$(command -v sudo); then
    echo "There is no sudo here. As root, run: apt-get install$missing"
    exit 1
fi
if [ -t 0 ]; then
    printf 'Install them with apt-get? [Y/n] '
    read -r answer
    case $answer in
    '' | [Yy]*) ;;
    *) echo 'Nothing was installed.' && exit 1 ;;
    esac
fi

apt_get() {
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@" </dev/null
}

# One broken source fails the update, though the packages may well come from another.
apt_get update || echo 'Going on with the package lists as they are.'
# shellcheck disable=SC2086
apt_get install --no-install-recommends --no-remove $missing
