libglyphfire_a_SOURCES += \
	src/workshop/bar.c src/workshop/bar.h \
	src/workshop/catalogue.c src/workshop/catalogue.h \
	src/workshop/draft.c src/workshop/draft.h \
	src/workshop/draw.c \
	src/workshop/edited_file.c src/workshop/edited_file.h \
	src/workshop/fault_list.c src/workshop/fault_list.h \
	src/workshop/keys.c \
	src/workshop/starter.c src/workshop/starter.h \
	src/workshop/tour.c src/workshop/tour.h \
	src/workshop/workshop.c src/workshop/workshop.h

if TESTING
check_PROGRAMS += tests/e2e/workshop_test tests/unit/tour_test
endif
