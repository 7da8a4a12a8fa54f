#!/bin/sh
# Prints C source that holds the named files: embed.sh ROOT data/NAME...
set -eu
root=$1
shift

echo '#include "content/embedded.h"'
index=0
for file in "$@"; do
    test -r "$root/$file"
    echo "static const unsigned char file_${index}[] = {"
    od -An -v -tu1 "$root/$file" | sed 's/\([0-9][0-9]*\)/\1,/g; s/ //g'
    echo '0};'
    index=$((index + 1))
done

echo 'const struct source embedded_files[] = {'
index=0
for file in "$@"; do
    echo "{\"${file#data/}\", (const char *)file_$index, sizeof file_$index - 1},"
    index=$((index + 1))
done
echo '{0}};'
