libglyphfire_a_SOURCES += \
	src/content/maze/carve.c \
	src/content/maze/frame.c \
	src/content/maze/layout.h \
	src/content/maze/maze.c src/content/maze/maze.h \
	src/content/maze/plan.c \
	src/content/maze/relief.c \
	src/content/maze/stock.c \
	src/content/maze/write.c
