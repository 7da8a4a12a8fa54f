libglyphfire_a_SOURCES += \
	src/base/address.c src/base/address.h \
	src/base/buffer.h \
	src/base/clock.c src/base/clock.h \
	src/base/config.c src/base/config.h \
	src/base/digest.c src/base/digest.h \
	src/base/directory.c src/base/directory.h \
	src/base/entries.c src/base/entries.h \
	src/base/file.c src/base/file.h src/base/file_write.c \
	src/base/helper.c src/base/helper.h \
	src/base/json.c src/base/json.h \
	src/base/key.c src/base/key.h \
	src/base/lines.c src/base/lines.h \
	src/base/memory.c src/base/memory.h \
	src/base/meter.c src/base/meter.h \
	src/base/name.c src/base/name.h \
	src/base/network.c src/base/network.h \
	src/base/platform.c src/base/platform.h \
	src/base/platform_lock.c \
	src/base/platform_process.c src/base/platform_process.h \
	src/base/platform_tcp.c src/base/platform_tcp.h \
	src/base/problem.c src/base/problem.h \
	src/base/rate.h \
	src/base/schema.c src/base/schema.h \
	src/base/status.h \
	src/base/typos.c src/base/typos.h \
	src/base/utf8.c src/base/utf8.h \
	src/base/util.h

TESTS += tests/names.sh tests/posix.sh
EXTRA_DIST += tests/names.sh tests/posix.sh

if TESTING
check_PROGRAMS += tests/unit/base_test tests/unit/platform_test tests/unit/schema_test
endif
