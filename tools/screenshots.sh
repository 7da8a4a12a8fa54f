#!/bin/sh
# Takes the pictures in docs/images/ from the real game, in xterm on a virtual display.
# usage: tools/screenshots.sh [SCENE...]; XVFB_NUMBER picks the display, and OUT the directory.
set -eu
top=$(cd "$(dirname "$0")/.." && pwd)

if [ -z "${SCREENSHOT_HOME-}" ]; then
    "$top/tools/install-packages.sh" xvfb xauth xterm xdotool imagemagick fonts-dejavu-core
    "$top/bootstrap" build
    SCREENSHOT_HOME=$(mktemp -d)
    export SCREENSHOT_HOME
    trap 'rm -rf "$SCREENSHOT_HOME"' EXIT
    xvfb-run --auto-servernum --server-num="${XVFB_NUMBER:-99}" \
        --server-args='-screen 0 2400x1400x24' "$0" "$@"
    exit
fi

out=${OUT:-$top/docs/images}
mkdir -p "$out"

# scene NAME COLUMNSxROWS STEPS OPTIONS...: STEPS are xdotool commands, run before the picture.
scene() {
    name=$1 size=$2 steps=$3
    shift 3
    mkdir "$SCREENSHOT_HOME/$name"
    env -i DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" HOME="$SCREENSHOT_HOME/$name" \
        PATH="$PATH" LANG=C.UTF-8 \
        xterm -title "$name" -geometry "$size+0+0" -tn xterm-256color -bg black -fg gray \
        -fa 'DejaVu Sans Mono' -fs 12 -b 0 -bw 0 \
        -e "$top/build/glyphfire" --sound off "$@" </dev/null &
    terminal=$!
    window=$(timeout 20 xdotool search --sync --onlyvisible --name "^$name\$")
    # With no window manager, keys go to the window under the pointer.
    # shellcheck disable=SC2086
    xdotool mousemove 5 5 $steps
    import -window "$window" -strip "PNG8:$out/$name.png"
    kill "$terminal"
    wait "$terminal" || true
    echo "$out/$name.png"
}

grep -v '^#' "$top/tools/screenshots.txt" | while IFS='|' read -r name size steps options; do
    name=${name%% *}
    case " ${*:-$name} " in
    *" $name "*)
        # shellcheck disable=SC2086
        [ -z "$name" ] || scene $name $size "$steps" $options
        ;;
    esac
done
