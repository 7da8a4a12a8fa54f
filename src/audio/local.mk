libglyphfire_a_SOURCES += src/app/sound.h
