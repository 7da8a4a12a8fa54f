# shellcheck shell=sh
# For tests in shell: source this, call `check NAME COMMAND...` for each, and end with `plan`.

checks=0

check() {
    checks=$((checks + 1))
    check_name=$1
    shift
    if "$@" >&2; then
        echo "ok $checks - $check_name"
    else
        echo "not ok $checks - $check_name"
    fi
}

plan() {
    echo "1..$checks"
}
