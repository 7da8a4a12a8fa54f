libglyphfire_a_SOURCES += \
	src/board/board.c src/board/board.h \
	src/board/call.c src/board/call.h \
	src/board/expiry.c src/board/expiry.h \
	src/board/submission.c src/board/submission.h
