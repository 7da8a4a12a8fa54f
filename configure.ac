AC_INIT([glyphfire], [1.0.0])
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

PKG_CHECK_MODULES([NCURSES], [ncursesw])
PKG_CHECK_MODULES([INIH], [inih])
PKG_CHECK_MODULES([MD], [libmd])
PKG_CHECK_MODULES([SQLITE], [sqlite3])
PKG_CHECK_MODULES([TESTING], [cmocka vterm], [have_testing=yes], [have_testing=no])
AM_CONDITIONAL([TESTING], [test "$have_testing" = yes])

AC_ARG_WITH([portaudio],
    [AS_HELP_STRING([--without-portaudio], [build a silent game, for minimal servers])])
AS_IF([test "$with_portaudio" != no], [PKG_CHECK_MODULES([PORTAUDIO], [portaudio-2.0])])
AM_CONDITIONAL([PORTAUDIO], [test "$with_portaudio" != no])

AC_ARG_ENABLE([shared-scores],
    [AS_HELP_STRING([--enable-shared-scores], [keep one leaderboard for all users])])
AM_CONDITIONAL([SHARED_SCORES], [test "$enable_shared_scores" = yes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make compiler warnings errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
