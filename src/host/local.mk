libglyphfire_a_SOURCES += \
	src/host/disk.c src/host/disk.h \
	src/host/guest.c src/host/guest.h \
	src/host/limits.c src/host/limits.h \
	src/host/seats.c src/host/seats.h

nobase_dist_doc_DATA = hosting/sshd.conf
EXTRA_DIST += docs/hosting.md

if TESTING
check_PROGRAMS += tests/unit/hosting_test tests/e2e/hosted_test
endif
