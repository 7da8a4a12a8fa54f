#!/bin/bash
# Runs the bash completion, and compares what it offers with what --help lists.
set -eu
# shellcheck source=tests/support/tap.sh
. "${srcdir:?}/tests/support/tap.sh"
# shellcheck source=completion/glyphfire
. "$srcdir/completion/glyphfire"

help=$(./glyphfire --help | grep '^  --')
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"
mkdir dir
touch 'a file'

# offers EXPECTED WORD...: the last word is the one being completed.
offers() {
    local expected=$1 offered
    shift
    COMP_WORDS=(glyphfire "$@") COMP_CWORD=$#
    _glyphfire glyphfire "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    offered=$(printf '%s\n' "${COMPREPLY[@]}" | sort)
    diff <(tr '|' '\n' <<<"$expected" | sort) - <<<"$offered"
}

options=$(awk '{ print $1 }' <<<"$help")
check 'every option' offers "$options" ''
while IFS= read -r line; do
    # The description starts at column 36, or on the next line if the argument reaches that far.
    [[ ${line:35:1} == [^\ ] ]] || line=${line:0:35}
    read -r option argument <<<"$line"
    case $argument in
    '') expected=$options ;;
    'N|FILE|DIR') expected="$(seq 10)|a file|dir" ;;
    FILE | FIFO | 'FILE|DIR') expected='a file|dir' ;;
    DIR) expected=dir ;;
    *'|'*) expected=$argument ;;
    *) expected= ;;
    esac
    check "after $option" offers "$expected" "$option" ''
done <<<"$help"
check 'after an equals sign' offers 'easy|normal|hard' --skill =
check 'a word begun after one' offers hard --skill = h
plan
