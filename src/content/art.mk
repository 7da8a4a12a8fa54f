libglyphfire_a_SOURCES += src/content/art.c src/content/art.h src/content/art_reader.c \
	src/content/art_store.h
EXTRA_DIST += docs/art.md
