libglyphfire_a_SOURCES += \
	src/ui/backdrop.c src/ui/backdrop.h \
	src/ui/boss_gauge.c src/ui/boss_gauge.h \
	src/ui/crosshair.c src/ui/crosshair.h \
	src/ui/descent/perk_text.c src/ui/descent/perk_text.h \
	src/ui/descent/strip.c src/ui/descent/strip.h \
	src/ui/digits.c src/ui/digits.h \
	src/ui/field.c src/ui/field.h \
	src/ui/ghost_view.h \
	src/ui/hud.c src/ui/hud.h \
	src/ui/hud_line.c src/ui/hud_line.h \
	src/ui/hud_panel.c src/ui/hud_panel.h \
	src/ui/indicators.c src/ui/indicators.h \
	src/ui/match/banner.c src/ui/match/banner.h \
	src/ui/match/kill_feed.c src/ui/match/kill_feed.h \
	src/ui/match/lineup.c src/ui/match/lineup.h \
	src/ui/match/overlay.c src/ui/match/overlay.h \
	src/ui/match/podium.c src/ui/match/podium.h \
	src/ui/match/scoreboard.c src/ui/match/scoreboard.h \
	src/ui/match/standings.c src/ui/match/standings.h \
	src/ui/match/ticker.c src/ui/match/ticker.h \
	src/ui/menu.c src/ui/menu.h \
	src/ui/messages.c src/ui/messages.h \
	src/ui/map_symbol.c src/ui/map_symbol.h \
	src/ui/minimap.c src/ui/minimap.h \
	src/ui/page.c src/ui/page.h \
	src/ui/playfield.c src/ui/playfield.h \
	src/ui/power_bars.c src/ui/power_bars.h \
	src/ui/text.c src/ui/text.h \
	src/ui/theme.h

if TESTING
check_PROGRAMS += tests/unit/chat_screen_test tests/unit/match_ui_test tests/unit/ui_test
tests_unit_match_ui_test_SOURCES = tests/unit/match_ui_test.c tests/support/canvas_text.h
endif
