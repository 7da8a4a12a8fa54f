libglyphfire_a_SOURCES += src/render/canvas.c src/render/canvas.h
