libglyphfire_a_SOURCES += \
	src/bot/bot.c src/bot/bot.h src/bot/fight.c src/bot/fight.h src/bot/goal.c src/bot/goal.h \
	src/bot/hands.c src/bot/hands.h src/bot/intent.h src/bot/route.c src/bot/route.h
