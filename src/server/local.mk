# The parts that need no libssh, for tests and fuzz targets to link.
libglyphfire_a_SOURCES += \
	src/server/address_pattern.c src/server/address_pattern.h \
	src/server/admission.c src/server/admission.h \
	src/server/endpoint.c src/server/endpoint.h \
	src/server/greeting.c src/server/greeting.h \
	src/server/key_line.c src/server/key_line.h

if LIBSSH
bin_PROGRAMS += glyphfire-server
dist_man6_MANS += man/glyphfire-server.6
endif
glyphfire_server_SOURCES = \
	src/server/allow_list.c src/server/allow_list.h \
	src/server/arguments.c src/server/arguments.h \
	src/server/farewell.c src/server/farewell.h \
	src/server/game_process.c src/server/game_process.h \
	src/server/handshake.c src/server/handshake.h \
	src/server/host_key.c src/server/host_key.h \
	src/server/listener.c src/server/listener.h \
	src/server/login.c src/server/login.h \
	src/server/main.c \
	src/server/programs.c src/server/programs.h \
	src/server/refusal.c src/server/refusal.h \
	src/server/relay.c src/server/relay_game.c src/server/relay.h src/server/relay_state.h \
	src/server/server.c src/server/server.h \
	src/server/transport.c src/server/transport.h \
	src/server/wakeup.c src/server/wakeup.h
glyphfire_server_LDADD = libglyphfire.a $(LIBSSH_LIBS) $(INIH_LIBS) $(MD_LIBS)

EXTRA_PROGRAMS += bench/server
if LIBSSH
BENCHMARKS += bench/server
endif
bench_server_SOURCES = bench/server.c bench/server.h bench/server_trouble.c \
	bench/slow_proxy.c bench/slow_proxy.h bench/terminals.c bench/terminals.h $(MEASURE_FILES)
bench_server_LDADD = $(LDADD) -lz

if TESTING
check_PROGRAMS += tests/unit/admission_test tests/unit/greeting_test tests/unit/key_line_test
if LIBSSH
check_PROGRAMS += tests/e2e/server_limits_test tests/e2e/server_login_test \
	tests/e2e/server_play_test tests/e2e/server_start_test
endif
endif
tests_e2e_server_login_test_LDADD = $(LDADD) $(LIBSSH_LIBS)
tests_e2e_server_limits_test_SOURCES = tests/e2e/server_limits_test.c $(TERMINAL_CHECKS)
tests_e2e_server_play_test_SOURCES = tests/e2e/server_play_test.c $(TERMINAL_CHECKS)
