libglyphfire_a_SOURCES += \
	src/app/board.c src/app/board.h \
	src/app/board_call.c src/app/board_call.h \
	src/app/report.c src/app/report.h \
	src/scores/database.c src/scores/database.h \
	src/scores/entry.h \
	src/scores/judge.c src/scores/judge.h \
	src/scores/keeper.c src/scores/keeper.h \
	src/scores/protocol.c src/scores/protocol.h \
	src/scores/store.c src/scores/store.h
