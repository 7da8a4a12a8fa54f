#!/bin/sh
# A type's name means one thing throughout src/.
set -eu
# shellcheck source=tests/support/tap.sh
. "${srcdir:?}/tests/support/tap.sh"
cd "$srcdir/src"

no_two_types_share_a_name() {
    grep -rEo --include='*.[ch]' '(struct|enum|union) [a-z_0-9]+ [{]' . | awk '
        $2 in seen { sub(/:.*/, "", $1); print $2 " is in " seen[$2] " and " $1; clash = 1 }
        { sub(/:.*/, "", $1); seen[$2] = $1 }
        END { exit clash || NR == 0 }'
}

check 'no two types share a name' no_two_types_share_a_name
plan
