libglyphfire_a_SOURCES += \
	src/input/bindings.c src/input/bindings.h \
	src/input/controls.c src/input/controls.h \
	src/input/decoder.c src/input/decoder.h \
	src/input/held.c src/input/held.h \
	src/input/key.c src/input/key.h \
	src/input/push.c src/input/push.h \
	src/input/rhythm.c src/input/rhythm.h \
	src/input/sequence.c src/input/sequence.h
