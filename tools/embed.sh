#!/bin/sh
# Prints C source that holds the named files: embed.sh ROOT data/NAME...
set -eu
root=$1
shift

echo '#include "content/embedded.h"'
echo 'const unsigned char embedded_bytes[] = {'
for file in "$@"; do
    test -r "$root/$file"
    od -An -v -tu1 "$root/$file" | sed 's/\([0-9][0-9]*\)/\1,/g; s/ //g'
    echo '0,'
done
echo '};'
echo 'const size_t embedded_size = sizeof embedded_bytes;'

echo 'const struct source embedded_files[] = {'
offset=0
for file in "$@"; do
    size=$(wc -c <"$root/$file")
    echo "{\"${file#data/}\", (const char *)embedded_bytes + $offset, $size},"
    offset=$((offset + size + 1))
done
echo '{0}};'
