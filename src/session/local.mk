libglyphfire_a_SOURCES += \
	src/session/follower.c src/session/follower.h \
	src/session/launch.c src/session/launch.h \
	src/session/playback.c src/session/playback.h \
	src/session/recorder.c src/session/recorder.h \
	src/session/replay.c src/session/replay.h \
	src/session/resume.c src/session/resume.h \
	src/session/run.c src/session/run.h \
	src/session/run_open.c src/session/run_save.c src/session/run_state.h \
	src/session/simulation.c src/session/simulation.h
