libglyphfire_a_SOURCES += \
	src/input/bindings.c src/input/bindings.h \
	src/input/controls.c src/input/controls.h \
	src/input/decoder.c src/input/decoder.h \
	src/input/held.c src/input/held.h \
	src/input/homing.c src/input/homing.h \
	src/input/key.c src/input/key.h \
	src/input/layout.c src/input/layout.h \
	src/input/outlook.c src/input/outlook.h \
	src/input/presses.c src/input/presses.h \
	src/input/protocol.c src/input/protocol.h \
	src/input/push.c src/input/push.h \
	src/input/rhythm.c src/input/rhythm.h \
	src/input/sequence.c src/input/sequence.h \
	src/input/shift.c src/input/shift.h \
	src/input/threats.c src/input/threats.h \
	src/input/trigger.c src/input/trigger.h

if TESTING
check_PROGRAMS += tests/unit/bindings_test tests/unit/controls_test tests/unit/decoder_test \
	tests/unit/homing_test tests/unit/layout_test tests/unit/releases_test tests/unit/shift_test \
	tests/e2e/keys_test
endif
TYPIST = tests/unit/typist.c tests/unit/typist.h
tests_unit_controls_test_SOURCES = tests/unit/controls_test.c $(TYPIST)
tests_unit_releases_test_SOURCES = tests/unit/releases_test.c $(TYPIST)
tests_unit_shift_test_SOURCES = tests/unit/shift_test.c $(TYPIST)
tests_unit_homing_test_SOURCES = tests/unit/homing_test.c $(TYPIST)
tests_unit_homing_test_LDADD = $(SUPPORT_LIBS) $(LDADD)
tests_e2e_keys_test_LDADD = $(SUPPORT_LIBS) $(LDADD)
