libglyphfire_a_SOURCES += src/journal/replay.h src/journal/run.h src/journal/saves.h
