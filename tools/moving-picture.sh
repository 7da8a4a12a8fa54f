#!/bin/bash
# Makes the README's moving picture: bots play a match, a span of it is written as a cast, and xterm
# shows each of its frames on a virtual display.
# usage: tools/moving-picture.sh [SEED [FROM-TO]]; OUT picks the directory.
set -eu
top=$(cd "$(dirname "$0")/.." && pwd)
fps=12

# In xterm. It has drawn all before a status query once it answers that.
take_frames() {
    stty raw -echo
    local count=0
    while IFS= read -r event <&3; do
        jq -j '.[2] + "\u001b[5n"' <<<"$event"
        read -r -dn _
        import -window "$WINDOWID" "frame-$((1000 + count++)).ppm"
    done 3< <(sed '1d;$d' match.cast)
}

if [ -n "${TAKING_FRAMES-}" ]; then
    take_frames
    exit
fi

"$top/tools/install-packages.sh" xvfb xauth xterm imagemagick fonts-dejavu-core jq
"$top/bootstrap" build
out=$(cd "${OUT:-$top/docs/images}" && pwd)/deathmatch.gif
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_STATE_HOME=$scratch LC_ALL=C.UTF-8

"$top/build/glyphfire" --deathmatch --bots 6 --headless --seed "${1:-1}" --record match.journal
"$top/build/glyphfire" --replay match.journal --cast match.cast --span "${2:-17-24}" --fps "$fps"
TAKING_FRAMES=1 xvfb-run --auto-servernum --server-args='-screen 0 1200x800x24' \
    xterm -geometry 80x24+0+0 -bg black -fg gray -fa 'DejaVu Sans Mono' -fs 11 -b 0 -bw 0 \
    -e "$top/tools/moving-picture.sh"
convert -delay "1x$fps" -loop 0 frame-*.ppm +dither +remap -layers Optimize "$out"
echo "$out"
