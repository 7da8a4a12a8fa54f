libglyphfire_a_SOURCES += src/app/board.h src/app/report.h src/scores/entry.h
