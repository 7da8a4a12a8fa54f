libglyphfire_a_SOURCES += \
	src/screens/boards.c \
	src/screens/code.c \
	src/screens/continue.c \
	src/screens/death.c \
	src/screens/delete_run.c \
	src/screens/descent/perks.c \
	src/screens/descent/shop.c \
	src/screens/help.c \
	src/screens/keys.c \
	src/screens/look.c \
	src/screens/map.c \
	src/screens/match/attendance.c src/screens/match/attendance.h \
	src/screens/match/chat.c \
	src/screens/match/interlude.c src/screens/match/interlude.h \
	src/screens/match/match.c \
	src/screens/match/match_view.c src/screens/match/match_view.h \
	src/screens/match/menu.c \
	src/screens/match/mute.c \
	src/screens/match/mutes.c src/screens/match/mutes.h \
	src/screens/match/private.c \
	src/screens/match/setup.c \
	src/screens/match/sitting.c src/screens/match/sitting.h \
	src/screens/match/watch_list.c \
	src/screens/match/word.c \
	src/screens/more.c \
	src/screens/name.c \
	src/screens/navigate.c src/screens/navigate.h \
	src/screens/new_key.c \
	src/screens/notice.c \
	src/screens/options.c \
	src/screens/pack.c \
	src/screens/packs.c \
	src/screens/parts/key_list.c src/screens/parts/key_list.h \
	src/screens/parts/results.c src/screens/parts/results.h \
	src/screens/parts/save_row.c src/screens/parts/save_row.h \
	src/screens/parts/saving.c src/screens/parts/saving.h \
	src/screens/parts/setting_rows.c src/screens/parts/setting_rows.h \
	src/screens/parts/start.c src/screens/parts/start.h \
	src/screens/parts/steering.c src/screens/parts/steering.h \
	src/screens/parts/test_card.c src/screens/parts/test_card.h \
	src/screens/parts/world_view.c src/screens/parts/world_view.h \
	src/screens/pause.c \
	src/screens/play.c \
	src/screens/progress.c src/screens/progress.h \
	src/screens/records/figures.c src/screens/records/figures.h \
	src/screens/records/level.c \
	src/screens/records/level_card.h \
	src/screens/records/level_select.c \
	src/screens/records/news.c src/screens/records/news.h \
	src/screens/records/racing.c src/screens/records/racing.h \
	src/screens/records/restart.c \
	src/screens/records/restarting.c src/screens/records/restarting.h \
	src/screens/replay.c \
	src/screens/samples.h \
	src/screens/saved_run.c \
	src/screens/screen.h \
	src/screens/show_code.c \
	src/screens/skill.c \
	src/screens/tally.c \
	src/screens/title.c \
	src/screens/unsaved.c \
	src/screens/victory.c \
	src/screens/welcome.c \
	src/screens/window.h
