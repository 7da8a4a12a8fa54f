libglyphfire_a_SOURCES += \
	src/host/account.c src/host/account.h \
	src/host/bans.c src/host/bans.h \
	src/host/code.c src/host/code.h \
	src/host/control.c src/host/control.h \
	src/host/departure.c src/host/departure.h \
	src/host/disk.c src/host/disk.h \
	src/host/faults.c src/host/faults.h \
	src/host/fingerprint.c src/host/fingerprint.h \
	src/host/folder.c src/host/folder.h \
	src/host/guest.c src/host/guest.h \
	src/host/identity.c src/host/identity.h \
	src/host/ledger.c src/host/ledger.h \
	src/host/limits.c src/host/limits.h \
	src/host/log.c src/host/log.h \
	src/host/motd.c src/host/motd.h \
	src/host/origin.c src/host/origin.h \
	src/host/seats.c src/host/seats.h \
	src/host/survey.c src/host/survey.h

nobase_dist_doc_DATA = hosting/glyphfire-server.service hosting/sshd.conf
EXTRA_DIST += docs/hosting.md

if TESTING
check_PROGRAMS += tests/unit/guest_disk_test tests/unit/host_files_test tests/unit/hosting_test \
	tests/e2e/guest_key_test tests/e2e/hosted_test tests/e2e/operator_test
endif
