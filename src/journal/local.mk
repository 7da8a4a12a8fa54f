libglyphfire_a_SOURCES += \
	src/journal/format.c src/journal/format.h \
	src/journal/outline.c src/journal/outline.h \
	src/journal/ranking.c src/journal/ranking.h \
	src/journal/record.c src/journal/record.h \
	src/journal/replay.c src/journal/replay.h \
	src/journal/run.c src/journal/run.h \
	src/journal/saves.c src/journal/saves.h \
	src/journal/scribe.c src/journal/scribe.h \
	src/journal/stage.c src/journal/stage.h \
	src/journal/tape.c src/journal/tape.h \
	src/journal/writer.c src/journal/writer.h
