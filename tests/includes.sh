#!/bin/sh
# Includes point one way, toward game/ and base/, and each library stays in its own folder.
set -eu
# shellcheck source=tests/support/tap.sh
. "${srcdir:?}/tests/support/tap.sh"
cd "$srcdir/src"

# What a folder may include, besides itself.
allowed() {
    case $1 in
    base) echo 'base/' ;;
    game) echo 'base/util\.h' ;;
    audio | pacing) echo 'base/' ;;
    input | content) echo 'base/|game/' ;;
    render | bot | journal) echo "$(allowed input)|input/|content/" ;;
    host) echo "$(allowed journal)|journal/" ;;
    session) echo "$(allowed host)|bot/" ;;
    scores) echo "$(allowed session)|session/|host/log\.h" ;;
    server) echo 'base/|host/' ;;
    tty) echo "$(allowed render)|render/|pacing/" ;;
    ui) echo "$(allowed render)|render/|journal/roster\.h" ;;
    cast) echo "$(allowed tty)|tty/|ui/text\\.h" ;;
    settings) echo "$(allowed ui)|tty/display\.h" ;;
    board) echo "$(allowed session)|session/|scores/" ;;
    sound) echo 'base/|game/|audio/|settings/' ;;
    profile) echo "$(allowed board)|board/|host/|settings/" ;;
    match) echo "$(allowed profile)|profile/|pacing/tick_clock\.h" ;;
    records) echo "$(allowed profile)|profile/" ;;
    race) echo "$(allowed records)|records/" ;;
    screens) echo "$(allowed match)|match/|records/|race/|sound/|render/|ui/" ;;
    workshop) echo "$(allowed screens)|screens/" ;;
    app) echo "$(allowed workshop)|workshop/starter\\.h|cast/|tty/|pacing/" ;;
    admin) echo 'base/|host/|match/lobby\.h|cli/scores\.h' ;;
    cli) echo "$(allowed match)|match/|cast/plan\\.h|app/app\\.h" ;;
    *) echo '"' ;;
    esac
}

includes_only_lower_folders() {
    ! grep -rn '^#include "' "$1" | grep -Ev "#include \"($1/|$(allowed "$1"))"
}

library_stays_in() {
    ! grep -rnE "^#include <$2" . | grep -v "^\./$1/"
}

keeps_out_of() {
    ! grep -rn "^#include \"$2/" "$1"
}

for folder in */; do
    check "includes of $folder" includes_only_lower_folders "${folder%/}"
done
check "a game's side of a match needs none of the process's" keeps_out_of match/client match/process
check "and the process none of a game's" keeps_out_of match/process match/client
check 'ncurses stays in tty/' library_stays_in tty '(n?curses|term\.h)'
check 'PortAudio stays in audio/' library_stays_in audio 'portaudio'
check 'libssh stays in server/' library_stays_in server 'libssh'
check 'SQLite stays in scores/' library_stays_in scores 'sqlite3'
plan
