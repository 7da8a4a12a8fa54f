libglyphfire_a_SOURCES += \
	src/bot/arms.c src/bot/arms.h \
	src/bot/bot.c src/bot/bot.h \
	src/bot/clearance.c src/bot/clearance.h \
	src/bot/deathmatch/contestant.c src/bot/deathmatch/contestant.h \
	src/bot/deathmatch/depots.c src/bot/deathmatch/depots.h \
	src/bot/deathmatch/duel.c src/bot/deathmatch/duel.h \
	src/bot/deathmatch/itinerary.c src/bot/deathmatch/itinerary.h \
	src/bot/deathmatch/recall.c src/bot/deathmatch/recall.h \
	src/bot/deathmatch/senses.c src/bot/deathmatch/senses.h \
	src/bot/deathmatch/talent.c src/bot/deathmatch/talent.h \
	src/bot/descent/shopper.c src/bot/descent/shopper.h \
	src/bot/evade.c src/bot/evade.h \
	src/bot/fight.c src/bot/fight.h \
	src/bot/goal.c src/bot/goal.h \
	src/bot/hands.c src/bot/hands.h \
	src/bot/holding.c src/bot/holding.h \
	src/bot/intent.h \
	src/bot/keyboard.c src/bot/keyboard.h \
	src/bot/match_bot.c src/bot/match_bot.h \
	src/bot/party.c src/bot/party.h \
	src/bot/pilot.c src/bot/pilot.h \
	src/bot/receiver.c src/bot/receiver.h \
	src/bot/route.c src/bot/route.h \
	src/bot/typing.c src/bot/typing.h

dist_tests_libsupport_a_SOURCES += \
	tests/support/contest.c tests/support/contest.h \
	tests/support/playthrough.c tests/support/playthrough.h

EXTRA_PROGRAMS += bench/simulation bench/deathmatch bench/coop bench/descent
BENCHMARKS += bench/simulation bench/deathmatch bench/coop bench/descent
bench_simulation_SOURCES = bench/simulation.c bench/crowd.c bench/crowd.h

if TESTING
check_PROGRAMS += tests/unit/bot_test tests/unit/contestant_test tests/unit/party_test
endif
