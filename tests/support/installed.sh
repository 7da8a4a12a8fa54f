# shellcheck shell=bash
# Tries an installed game with only what a minimal Debian has. Each function writes in the current
# directory, and fails with a reason. The game is the `glyphfire` on PATH.

patience_seconds=20
either_half_block=$'▀\n▄'

# await COMMAND...: waits until it succeeds.
await() {
    local end=$((SECONDS + patience_seconds))
    until "$@"; do
        ((SECONDS < end)) || { echo "waited in vain for: $*" && return 1; }
        sleep 0.05
    done
}

# pty_start COMMAND_LINE: `press` types to it, and its output gathers in the file `screen`.
pty_start() {
    rm -f keys && mkfifo keys && : >screen || return
    TERM=xterm-256color LANG=C.UTF-8 SHELL=/bin/sh env --default-signal \
        script -qefc "stty rows 24 cols 80; exec $1" /dev/null <keys >screen &
    pty=$!
    exec 7>keys
}

press() {
    (printf %b "$1" >&7)
}

pty_has_ended() {
    ! kill -0 "$pty" 2>/dev/null
}

shows_or_has_ended() {
    grep -aqF "$1" screen || pty_has_ended
}

expect_text() {
    await shows_or_has_ended "$1" && grep -aqF "$1" screen && return
    echo "no '$1' on the screen, whose last bytes are:" && tail -c 2000 screen | cat -v
    return 1
}

# Fails unless the program still runs, and Ctrl-C ends it.
pty_end() {
    local status=0
    ! pty_has_ended && press '\003' && await pty_has_ended || status=1
    pty_has_ended || { tail -c 1000 screen | cat -v && kill "$pty"; }
    exec 7>&-
    wait "$pty" || echo "it ended with status $?"
    return $status
}

# on_pty COMMAND_LINE STEPS...: runs the command STEPS meanwhile, and always cleans up.
on_pty() {
    local status=0
    pty_start "$1" || return
    "${@:2}" || status=1
    pty_end && return $status
}

start_from_title() {
    expect_text 'New game' && press '\r' && expect_text Normal && press '\r' &&
        expect_text HP && expect_text "$either_half_block" && press p && expect_text Paused
}

is_offered_the_run() {
    expect_text 'Welcome back' && press '\r' && expect_text Paused
}

plays() {
    on_pty 'glyphfire --sound off' start_from_title
}

shot_was_heard() {
    cmp -s shot heard
}

fire() {
    expect_text HP && press ' ' || return
    await shot_was_heard || { grep -ao 'No sound[[:print:]]*' screen && false; }
}

# ALSA's file device has no clock, so silence pours out of it. Zeros are left out of the comparison.
sounds() {
    local status=0 listener wall=##################################
    # A shot up this hall lands out of earshot, so nothing is mixed with it.
    printf '%s\n' map: "$wall" '#>...............................X' "$wall" >hall.level
    printf '[sound]\nvolume = 100\n' >loud.ini
    echo "pcm.default { type file; slave.pcm { type null }; file \"$PWD/speaker\"; format raw }" \
        >alsa.conf
    glyphfire-audio --render pistol | tr -d '\0' >shot
    test -s shot && rm -f speaker && mkfifo speaker || return
    stdbuf -o0 tr -d '\0' <>speaker >heard &
    listener=$!
    ALSA_CONFIG_PATH=$PWD/alsa.conf \
        on_pty 'glyphfire --level hall.level --sound on --config loud.ini' fire || status=1
    kill $listener
    return $status
}

board_lists() {
    glyphfire --scores --json | grep -F "\"$1\""
}

keeps_scores() {
    glyphfire --bot walker --headless --skill hard --seed 1 --record run.journal &&
        ! board_lists Tester && glyphfire --submit run.journal --name Tester && board_lists Tester
}
