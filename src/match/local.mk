libglyphfire_a_SOURCES += \
	src/match/broadcast.h \
	src/match/career.h \
	src/match/chat.h \
	src/match/lobby.h \
	src/match/match.h
