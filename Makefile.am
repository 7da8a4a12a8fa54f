# Each folder's local.mk adds its files to the lists below.

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
	-Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef -Wwrite-strings \
	-Werror=implicit-function-declaration
AM_CFLAGS = -std=c11 $(WARNINGS) $(WERROR)
AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src -I$(srcdir)/tests \
	-DPKGLIBEXECDIR='"$(pkglibexecdir)"' $(LIBRARY_CFLAGS) $(TESTING_CFLAGS)
LIBRARY_CFLAGS = $(NCURSES_CFLAGS) $(INIH_CFLAGS) $(MD_CFLAGS) $(SQLITE_CFLAGS) \
	$(PORTAUDIO_CFLAGS) $(LIBSSH_CFLAGS)
AM_LDFLAGS = $(AS_NEEDED)
ARFLAGS = cr

# All but the programs' main files. The linker takes from it only what a program calls, so each
# program and test names just the libraries that it really needs.
noinst_LIBRARIES = libglyphfire.a
libglyphfire_a_SOURCES =

bin_PROGRAMS =
pkglibexec_PROGRAMS =
EXTRA_PROGRAMS =
check_PROGRAMS =
check_LIBRARIES =
dist_man6_MANS =
TESTS =
BENCHMARKS =
# Automake takes GAME_DATA for a list to install flat. packaging.mk installs it with its folders.
GAMEdir =
GAME_DATA =
CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = $(GAME_DATA) LICENSE NEWS README bootstrap tools/install-packages.sh tools/musl.sh \
	tools/moving-picture.sh tools/screenshots.sh tools/screenshots.txt $(wildcard $(srcdir)/docs/images)
doc_DATA = NEWS

# What a unit test links, unless it sets its own _LDADD.
LDADD = $(SUPPORT_LIBS) libglyphfire.a $(INIH_LIBS) $(MD_LIBS) $(TESTING_LIBS) -lm

include src/base/local.mk
include src/game/local.mk
include src/content/local.mk
include src/content/level/local.mk
include src/content/maze/local.mk
include src/content/art/local.mk
include src/journal/local.mk
include src/session/local.mk
include src/input/local.mk
include src/bot/local.mk
include src/render/local.mk
include src/pacing/local.mk
include src/tty/local.mk
include src/ui/local.mk
include src/cast/local.mk
include src/settings/local.mk
include src/host/local.mk
include src/board/local.mk
include src/sound/local.mk
include src/profile/local.mk
include src/records/local.mk
include src/race/local.mk
include src/match/local.mk
include src/screens/local.mk
include src/workshop/local.mk
include src/app/local.mk
include src/cli/local.mk
include src/audio/local.mk
include src/scores/local.mk
include src/admin/local.mk
include src/server/local.mk
include tests/local.mk
include packaging.mk

# Runs every benchmark, one at a time so that they do not disturb each other. PEER and PEER_MARK
# reach bench/link through the environment.
bench: all benchmarks
	@for program in $(BENCHMARKS); do \
		echo "== $$program"; srcdir=$(srcdir) ./$$program || exit; \
	done

benchmarks: $(BENCHMARKS)

.PHONY: bench benchmarks
