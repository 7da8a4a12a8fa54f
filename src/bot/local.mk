libglyphfire_a_SOURCES += \
	src/bot/bot.c src/bot/bot.h \
	src/bot/evade.c src/bot/evade.h \
	src/bot/fight.c src/bot/fight.h \
	src/bot/goal.c src/bot/goal.h \
	src/bot/hands.c src/bot/hands.h \
	src/bot/holding.c src/bot/holding.h \
	src/bot/intent.h \
	src/bot/keyboard.c src/bot/keyboard.h \
	src/bot/match_bot.c src/bot/match_bot.h \
	src/bot/pilot.c src/bot/pilot.h \
	src/bot/receiver.c src/bot/receiver.h \
	src/bot/route.c src/bot/route.h \
	src/bot/typing.c src/bot/typing.h

dist_tests_libsupport_a_SOURCES += tests/support/playthrough.c tests/support/playthrough.h

EXTRA_PROGRAMS += bench/simulation
BENCHMARKS += bench/simulation
bench_simulation_SOURCES = bench/simulation.c bench/crowd.c bench/crowd.h

if TESTING
check_PROGRAMS += tests/unit/bot_test
endif
