#!/bin/bash
# One step of tools/bare-root.sh, which runs this inside a throwaway root that has a clone in
# ~/glyphfire. /made holds what one step leaves for another. It speaks TAP.
set -eu
[ "$0" = /proof/bare-root.sh ] || { echo 'Run tools/bare-root.sh instead.' >&2 && exit 2; }
# shellcheck source=tests/support/tap.sh
. /proof/tap.sh
# shellcheck source=tests/support/installed.sh
. /proof/installed.sh

clone=~/glyphfire
board=/var/games/glyphfire/scores.db
# It lies below the ports that the kernel hands out.
port=$((20000 + RANDOM % 10000))
export DEBIAN_FRONTEND=noninteractive

apt_get() {
    apt-get -qq --yes "$@"
}

# as USER FUNCTION ARGUMENTS...: in that user's home.
as() {
    id "$1" >/dev/null 2>&1 || useradd --create-home "$1"
    # shellcheck disable=SC2016
    runuser -u "$1" -- bash -c 'cd && . /proof/installed.sh && "$@"' as "${@:2}"
}

# follow PAGE HEADING: runs the first block of commands under that heading, as written.
follow() {
    local commands
    commands=$(sed -n "/^## $2\$/,/^\`\`\`\$/p" "$1" | sed '1,/^```sh$/d; $d')
    test -n "$commands" && bash -euxc "$commands"
}

try_installed() {
    rm -rf "$clone"
    check 'it plays' as ann plays
    check 'it sounds' as ann sounds
    check 'it keeps scores' as ann keeps_scores
}

agree_then_play() {
    expect_text '[Y/n]' && press '\r' && patience_seconds=1800 expect_text 'New game' &&
        start_from_title
}

step_play() {
    check './bootstrap play' on_pty "$clone/bootstrap play" agree_then_play
}

name_failures() {
    grep -arh '^FAIL\|^ERROR' --include='*.log' "$1/build/tests" | sed 's/^/# /'
}

step_check() {
    check './bootstrap check' "$clone/bootstrap" check
    name_failures "$clone"
    useradd --create-home ann
    make -C "$clone/build" distclean >&2
    cp -a "$clone" ~ann
    chown -R ann: ~ann
    check 'and again, not as root' as ann glyphfire/bootstrap check
    name_failures ~ann/glyphfire
}

step_clone() {
    cd "$clone"
    check 'installing.md, from a clone' follow docs/installing.md 'From a git clone'
    cd /
    try_installed
}

make_tarball() {
    "$clone/tools/install-packages.sh" gcc libc6-dev make autoconf automake pkg-config \
        libncurses-dev libinih-dev libmd-dev libsqlite3-dev libssh-dev portaudio19-dev &&
        (cd "$clone" && autoreconf --install && ./configure && make dist) &&
        tar -xf "$clone"/glyphfire-*.tar.gz -C ~
}

step_tarball() {
    check 'make dist' make_tarball
    check 'autotools are gone' apt_get purge autoconf automake
    cd ~/glyphfire-*/
    check 'installing.md, from the tarball' follow docs/installing.md 'From the tarball'
    cd /
    rm -r ~/glyphfire-*/
    try_installed
}

# Two honest runs for the shared board. The packages themselves are built without these libraries.
record_runs() {
    apt_get install libcmocka-dev libvterm-dev && mkdir build && cd build && autoreconf -i .. &&
        ../configure CFLAGS=-O0 && make -j"$(nproc)" tests/wander &&
        tests/wander 1 /made/ann.journal && tests/wander 2 /made/bob.journal &&
        chmod 644 /made/*.journal
}

step_deb() {
    rm -f /made/*
    apt_get update >&2
    cd "$clone"
    DEB_BUILD_OPTIONS=nocheck DEB_BUILD_PROFILES=nocheck \
        check 'installing.md, building the packages' follow docs/installing.md 'Debian packages'
    cp ../glyphfire{,-audio,-server}_*.deb /made
    apt_get install --no-install-recommends lintian >&2
    check 'lintian finds nothing' lintian --allow-root --pedantic --display-info \
        --fail-on error,warning,info,pedantic ../glyphfire_*.changes
    check 'two runs are recorded' record_runs
}

has_no_audio_libraries() {
    ! dpkg-query --show | grep -E 'portaudio|asound|jack|pulse'
}

only_the_keeper_is_privileged() {
    diff <(dpkg --listfiles glyphfire glyphfire-audio | grep ^/ |
        xargs -I FILE find FILE -maxdepth 0 -perm /6000 -printf '%m %u:%g %p\n') \
        <(echo 2755 root:games /usr/games/glyphfire-scores)
}

both_see_both() {
    as ann board_lists Bob && as bob board_lists Ann
}

step_package() {
    rm -rf "$clone"
    apt_get update >&2
    check 'the game installs' apt_get install /made/glyphfire_*.deb
    check 'with no audio libraries' has_no_audio_libraries
    check 'it plays' as ann plays
    check 'sound installs' apt_get install /made/glyphfire-audio_*.deb
    check 'it sounds' as ann sounds
    check 'only the keeper is privileged' only_the_keeper_is_privileged
    check 'one user submits' as ann glyphfire --submit /made/ann.journal --name Ann
    check 'and another' as bob glyphfire --submit /made/bob.journal --name Bob
    check 'each sees the other' both_see_both
    check 'neither can write the board' as ann test ! -w $board
    check 'root still owns it' test "$(stat -c '%a %U:%G' $board)" = '660 root:games'
    check 'an upgrade' dpkg --install /made/glyphfire_*.deb
    check 'keeps the board' both_see_both
    check 'removing and installing again' \
        sh -c 'dpkg --remove glyphfire && dpkg --install /made/glyphfire_*.deb'
    check 'keeps the board' both_see_both
    check 'purging' dpkg --purge glyphfire glyphfire-audio
    check 'leaves nothing' test -z "$(find /usr /etc /var/games -name '*glyphfire*' 2>/dev/null)"
}

# The root has no init, so this stands for the guide's `systemctl reload ssh`. It is Debian's own
# configuration with its PAM, but on loopback, and with the keys that were made for this root.
systemctl() {
    test "$*" = 'reload ssh' || return
    if [ -s /run/sshd.pid ]; then
        kill "$(cat /run/sshd.pid)" && await test ! -e /run/sshd.pid || return
    fi
    /usr/sbin/sshd -E /proof/sshd.log -o ListenAddress=127.0.0.1 -p "$port" &&
        await test -s /run/sshd.pid
}

refuses() {
    local reason=$1
    shift
    "$@" 2>&1 | grep -F "$reason"
}

su_gets_in() {
    runuser -u ann -- su -c true play </dev/null
}

su_is_refused() {
    refuses 'Authentication failure' su_gets_in
}

sshd_says() {
    /usr/sbin/sshd -T -C user=play | grep -x "$1"
}

step_hosting() {
    rm -rf "$clone"
    apt_get update >&2
    apt_get install --no-install-recommends /made/glyphfire_*.deb openssh-server >&2
    mkdir -p /run/sshd
    export port patience_seconds
    export -f systemctl await
    check 'hosting.md, under sshd' follow /usr/share/doc/glyphfire/docs/hosting.md 'Under sshd'
    echo "[127.0.0.1]:$port $(cat /etc/ssh/ssh_host_ed25519_key.pub)" >/etc/ssh/ssh_known_hosts
    local ssh=(ssh -p "$port" -o BatchMode=yes -o StrictHostKeyChecking=yes)
    check 'a guest plays, with no password' as ann on_pty "${ssh[*]} play@127.0.0.1" start_from_title
    check "a guest's command is ignored" \
        as ann on_pty "${ssh[*]} -t play@127.0.0.1 id" start_from_title
    check 'the operator reads the log' \
        sh -c 'runuser -u play -- /usr/games/glyphfire-admin log | grep "127.0.0.1 game .* arrives"'
    check 'a guest cannot forward' \
        refuses prohibited "${ssh[@]}" -W "127.0.0.1:$port" play@127.0.0.1
    check 'nor X11' sshd_says 'x11forwarding no'
    check 'nor an agent' sshd_says 'allowagentforwarding no'
    check 'a connection with no game is closed' \
        refuses 'closed by remote host' timeout 60 "${ssh[@]}" -N play@127.0.0.1
    check 'a local user cannot become the account' su_is_refused
    sed -i '/user = play/d' /etc/pam.d/sshd
    passwd --delete play >&2
    check 'as they could with an empty password' su_gets_in
    check 'hosting.md, locking it' \
        follow /usr/share/doc/glyphfire/docs/hosting.md 'Locking an empty password'
    check 'shuts them out' su_is_refused
    check 'but not a guest' as ann on_pty "${ssh[*]} play@127.0.0.1" start_from_title
    passwd --delete ann >&2
    check 'other accounts still need a password' \
        refuses 'Permission denied' "${ssh[@]}" ann@127.0.0.1 true
    cat /proof/sshd.log >&2
    kill "$(cat /run/sshd.pid)"
}

# start_server COMMAND...: sets `server` to its process, once it listens.
start_server() {
    "$@" >/proof/server.log 2>&1 &
    server=$!
    patience_seconds=1800 await sh -c "grep 'Host key' /proof/server.log || ! kill -0 $server"
    cat /proof/server.log
    grep -F "ssh -p $port 127.0.0.1" /proof/server.log
}

# The first visit learns the host key, and the later ones insist on it.
guest="ssh -p $port -o StrictHostKeyChecking=accept-new 127.0.0.1"

step_serve() {
    apt_get update >&2
    apt_get install --no-install-recommends openssh-client >&2
    check './bootstrap serve' start_server "$clone/bootstrap" serve --listen "127.0.0.1:$port"
    check 'a guest plays' as ann on_pty "$guest" start_from_title
    check 'it stops' "$clone/build/glyphfire-admin" stop
}

unit=/lib/systemd/system/glyphfire-server.service

# The root has no init, so this does what the unit says, but for its confinement.
run_unit() {
    local user variable command
    user=$(sed -n 's/^User=//p' $unit) variable=$(sed -n 's/^Environment=//p' $unit)
    command=$(sed -n 's/^ExecStart=//p' $unit)
    exec setpriv --reuid "$user" --regid "$user" --clear-groups --no-new-privs \
        env -i "$variable" sh -c ". /etc/default/glyphfire-server && exec $command"
}

step_server() {
    rm -rf "$clone"
    apt_get update >&2
    check 'the server installs' apt_get install --no-install-recommends \
        /made/glyphfire{,-server}_*.deb openssh-client systemd
    check 'its unit is sound' systemd-analyze verify --man=no $unit
    check 'and confined' systemd-analyze security --offline=true --threshold=20 $unit
    echo "OPTIONS='--listen 127.0.0.1:$port'" >>/etc/default/glyphfire-server
    check 'it starts' start_server run_unit
    check 'a guest with no key plays' as bob on_pty "$guest" start_from_title
    as ann mkdir -m 700 .ssh
    as ann ssh-keygen -q -t ed25519 -N '' -f .ssh/id_ed25519 </dev/null >&2
    check 'and one with a key' as ann on_pty "$guest" start_from_title
    check "root finds the guests' account" sh -c "glyphfire-admin who | grep 'process $server,'"
    check 'and bans' glyphfire-admin ban 127.0.0.1
    check 'which keeps a guest out' refuses banned as ann timeout 60 sh -c "$guest -v"
    check 'until it is lifted' glyphfire-admin unban 127.0.0.1
    check 'it stops' glyphfire-admin stop
    check 'an upgrade' dpkg --install /made/glyphfire{,-server}_*.deb
    check 'it starts again' start_server run_unit
    check 'with the same host key, and the run' as ann on_pty "$guest" is_offered_the_run
    check 'it stops again' glyphfire-admin stop
    glyphfire-admin log >&2
    check 'purging' dpkg --purge glyphfire-server glyphfire
    check 'leaves nothing' test -z "$(find /usr /etc /var/lib/glyph* -name '*glyphfire*' 2>/dev/null)"
}

cd
"step_$1"
plan
