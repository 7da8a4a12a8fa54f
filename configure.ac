AC_INIT([glyphfire], [2.0.0])
AC_CONFIG_SRCDIR([src/game/world.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_AWK
AM_PROG_AR
AC_PROG_RANLIB
AC_SYS_LARGEFILE

# PLATFORM_PROBE(NAME, HEADER, STATEMENT) defines HAVE_NAME, for src/base/platform*.c, if STATEMENT
# links. To try the code that stands in for one: ./configure gf_cv_NAME=no
AC_DEFUN([PLATFORM_PROBE], [
    AC_CACHE_CHECK([for $1], [gf_cv_$1],
        [AC_LINK_IFELSE([AC_LANG_PROGRAM([[#define _GNU_SOURCE
                                           #include <sys/types.h>
                                           #include <$2>]], [[$3;]])],
            [gf_cv_$1=yes], [gf_cv_$1=no])])
    AS_IF([test "$gf_cv_$1" = yes], [AC_DEFINE(AS_TR_CPP([HAVE_$1]))])])
PLATFORM_PROBE([ppoll], [poll.h], [return (&ppoll)(0, 0, 0, 0)])
PLATFORM_PROBE([memfd_create], [sys/mman.h], [return memfd_create("", MFD_CLOEXEC)])
PLATFORM_PROBE([setpipe_sz], [fcntl.h], [return F_SETPIPE_SZ])
PLATFORM_PROBE([linux_locks], [fcntl.h], [return F_OFD_SETLK + __linux__])
PLATFORM_PROBE([spawn_setsid], [spawn.h], [return POSIX_SPAWN_SETSID])
PLATFORM_PROBE([pdeathsig], [sys/prctl.h], [return prctl(PR_SET_PDEATHSIG, 0)])
PLATFORM_PROBE([sock_diag], [linux/tcp.h], [return sizeof ((struct tcp_info *)0)->tcpi_min_rtt])
AM_CONDITIONAL([SOCK_DIAG], [test "$gf_cv_sock_diag" = yes])
PLATFORM_PROBE([sys_random_h], [sys/random.h], [return 0])
PLATFORM_PROBE([executable_path], [mach-o/dyld.h], [return _NSGetExecutablePath(0, 0)])
PLATFORM_PROBE([proc_pathname], [sys/sysctl.h], [return KERN_PROC_PATHNAME])
AC_SEARCH_LIBS([timer_create], [rt])
# macOS has POSIX's file times under other names.
AC_CHECK_MEMBER([struct stat.st_mtim], [],
    [AC_DEFINE([st_mtim], [st_mtimespec]) AC_DEFINE([st_ctim], [st_ctimespec])],
    [[#include <sys/stat.h>]])

AC_CACHE_CHECK([whether the linker takes --as-needed], [gf_cv_as_needed], [
    saved=$LDFLAGS LDFLAGS="$LDFLAGS -Wl,--as-needed"
    AC_LINK_IFELSE([AC_LANG_PROGRAM()], [gf_cv_as_needed=yes], [gf_cv_as_needed=no])
    LDFLAGS=$saved])
AS_IF([test "$gf_cv_as_needed" = yes], [AC_SUBST([AS_NEEDED], [-Wl,--as-needed])])

# docs/installing.md says what sets each minimum. Older releases of inih give pkg-config no version.
PKG_CHECK_MODULES([NCURSES], [ncursesw >= 6.1])
PKG_CHECK_MODULES([INIH], [inih])
PKG_CHECK_MODULES([MD], [libmd])
PKG_CHECK_MODULES([SQLITE], [sqlite3 >= 3.31])
PKG_CHECK_MODULES([TESTING], [cmocka >= 1.1.1 vterm >= 0.1], [have_testing=yes], [have_testing=no])
AM_CONDITIONAL([TESTING], [test "$have_testing" = yes])

AC_ARG_WITH([portaudio],
    [AS_HELP_STRING([--without-portaudio], [build a silent game, for minimal servers])])
AS_IF([test "$with_portaudio" != no], [PKG_CHECK_MODULES([PORTAUDIO], [portaudio-2.0 >= 19])])
AM_CONDITIONAL([PORTAUDIO], [test "$with_portaudio" != no])

AC_ARG_WITH([libssh],
    [AS_HELP_STRING([--without-libssh], [leave out glyphfire-server @<:@default: if it is missing@:>@])])
AS_IF([test "$with_libssh" != no],
    [PKG_CHECK_MODULES([LIBSSH], [libssh >= 0.10], [with_libssh=yes], [
        AS_IF([test "$with_libssh" = yes], [AC_MSG_ERROR([$LIBSSH_PKG_ERRORS])])
        AC_MSG_NOTICE([without libssh 0.10 or later, glyphfire-server is left out])
        with_libssh=no])])
AM_CONDITIONAL([LIBSSH], [test "$with_libssh" = yes])

AC_ARG_ENABLE([shared-scores],
    [AS_HELP_STRING([--enable-shared-scores], [keep one leaderboard for all users])])
AM_CONDITIONAL([SHARED_SCORES], [test "$enable_shared_scores" = yes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make compiler warnings errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
