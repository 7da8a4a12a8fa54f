#!/bin/sh
# Outside src/base/platform*.c, the programs use only C11, POSIX.1-2008 and their libraries.
set -eu
# shellcheck source=tests/support/tap.sh
. "${srcdir:?}/tests/support/tap.sh"

sources() {
    find "$srcdir/src" -name "$1" ! -name 'platform*.c'
}

# The last two are not POSIX, but every Unix has them.
headers='assert ctype errno float inttypes limits locale math setjmp signal stdalign stdarg stdatomic
    stdbool stddef stdint stdio stdlib stdnoreturn string time wchar wctype
    arpa/inet dirent fcntl fnmatch ftw glob grp langinfo libgen netdb netinet/in netinet/tcp poll
    pthread pwd search spawn strings sys/mman sys/resource sys/select sys/socket sys/stat
    sys/statvfs sys/types sys/un sys/wait syslog termios unistd utime
    curses term ini md5 sha2 libssh/callbacks libssh/libssh libssh/server portaudio sqlite3
    getopt sys/ioctl'

headers_are_standard() {
    # shellcheck disable=SC2086
    pattern=$(printf '%s|' $headers)
    ! sources '*.[ch]' | xargs grep -n '^ *# *include *<' | grep -Ev "<(${pattern%|})\.h>"
}

# SHARED_BOARD is the installer's choice, not the system's.
nothing_is_conditional() {
    ! sources '*.[ch]' | xargs grep -nE '^ *# *(if|elif)|"/(proc|sys)/|"C\.UTF-8"' | grep -v SHARED_BOARD
}

# The C library hides its extensions when it is asked for POSIX alone. Only what was built is
# tried, since the rest may need a library that is missing. NSIG is on every Unix.
calls_are_standard() {
    built=$(find src -name '*.o' ! -name 'platform*.o' | sed "s|[a-z_]*-||; s|o\$|c|; s|^|$srcdir/|")
    # shellcheck disable=SC2046,SC2086
    ${CC:?} -std=c11 -fsyntax-only -Werror=implicit-function-declaration -I"$srcdir/src" \
        ${LIBRARY_CFLAGS-} -U_GNU_SOURCE -U_DEFAULT_SOURCE -U_XOPEN_SOURCE -D_XOPEN_SOURCE=700 \
        -DNSIG=65 -DPKGLIBEXECDIR='""' -DPACKAGE_VERSION='""' -DPACKAGE_STRING='""' \
        $(sources '*.c' | grep -Fx "$built")
}

check 'only standard headers' headers_are_standard
check 'no code for one system' nothing_is_conditional
check 'only standard calls' calls_are_standard
plan
