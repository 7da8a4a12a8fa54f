libglyphfire_a_SOURCES += \
	src/tty/buffer.h src/tty/description.c src/tty/description.h src/tty/device.c src/tty/device.h \
	src/tty/link.c src/tty/link.h src/tty/loop.c src/tty/loop.h \
	src/tty/metronome.c src/tty/metronome.h src/tty/pen.c src/tty/pen.h \
	src/tty/presenter.c src/tty/presenter.h src/tty/quality.c src/tty/quality.h \
	src/tty/screen.c src/tty/screen.h src/tty/signals.c src/tty/signals.h \
	src/tty/terminfo.c src/tty/terminfo.h
