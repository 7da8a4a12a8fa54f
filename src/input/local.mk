libglyphfire_a_SOURCES += \
	src/input/bindings.c src/input/bindings.h \
	src/input/decoder.c src/input/decoder.h \
	src/input/key.c src/input/key.h \
	src/input/sequence.c src/input/sequence.h
