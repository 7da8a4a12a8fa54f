libglyphfire_a_SOURCES += \
	src/render/animation.c src/render/animation.h \
	src/render/bars.c src/render/bars.h \
	src/render/billboard.c src/render/billboard.h \
	src/render/blit.c src/render/blit.h \
	src/render/camera.c src/render/camera.h \
	src/render/canvas.c src/render/canvas.h \
	src/render/column.c src/render/column.h \
	src/render/detail.c src/render/detail.h \
	src/render/exit_labels.c src/render/exit_labels.h \
	src/render/face.h \
	src/render/figures/body.c src/render/figures/body.h \
	src/render/figures/figure.h \
	src/render/figures/labels.c src/render/figures/labels.h \
	src/render/figures/list.c src/render/figures/list.h \
	src/render/flames.c src/render/flames.h \
	src/render/flats.c \
	src/render/flecks.c src/render/flecks.h \
	src/render/foreground.c src/render/foreground.h \
	src/render/glowing_floor.c src/render/glowing_floor.h \
	src/render/hanging.c \
	src/render/hanging.h \
	src/render/light.c src/render/light.h \
	src/render/mark.h \
	src/render/marking.c src/render/marking.h \
	src/render/pad.c src/render/pad.h \
	src/render/particles.c src/render/particles.h \
	src/render/powers.h \
	src/render/ray.c src/render/ray.h \
	src/render/raycast.c \
	src/render/real.h \
	src/render/render.c src/render/render.h \
	src/render/sample.c src/render/sample.h \
	src/render/scanline.c src/render/scanline.h \
	src/render/scene.h \
	src/render/scenery.c src/render/scenery.h \
	src/render/seat_colors.c src/render/seat_colors.h \
	src/render/shading.c src/render/shading.h \
	src/render/shapes.c src/render/shapes.h \
	src/render/sky.c src/render/sky.h \
	src/render/sprite_set.c src/render/sprite_set.h \
	src/render/sprites.c src/render/sprites.h \
	src/render/texture.c src/render/texture.h \
	src/render/tile_run.h \
	src/render/trim.c src/render/trim.h \
	src/render/view.c src/render/view.h \
	src/render/walls.c src/render/walls.h

GAME_DATA += data/art/palette.txt data/art/flats.art data/art/walls-bunker.art \
	data/art/walls-caves.art data/art/walls-doors.art data/art/walls-fortress.art \
	data/art/walls-laboratory.art data/art/clinic.art data/art/snow.art data/art/player.art

EXTRA_DIST += docs/palette.md
EXTRA_PROGRAMS += bench/picture tools/frame
BENCHMARKS += bench/picture
bench_picture_LDADD = $(LDADD) $(NCURSES_LIBS)

if TESTING
check_PROGRAMS += tests/unit/animation_test \
	tests/unit/cells_test tests/unit/corners_test tests/unit/figures_test tests/unit/fit_test \
	tests/unit/elevation_test tests/unit/palette_test tests/unit/sketch_test \
	tests/unit/foreground_test tests/unit/render_test tests/unit/scenery_test tests/unit/sprites_test
tests_unit_elevation_test_SOURCES = tests/unit/elevation_test.c $(STAGE_SOURCES)
tests_unit_foreground_test_SOURCES = tests/unit/foreground_test.c $(RENDER_RIG_SOURCES)
tests_unit_render_test_SOURCES = tests/unit/render_test.c $(RENDER_RIG_SOURCES)
tests_unit_scenery_test_SOURCES = tests/unit/scenery_test.c $(STAGE_SOURCES)
tests_unit_sprites_test_SOURCES = tests/unit/sprites_test.c $(STAGE_SOURCES)
endif
STAGE_SOURCES = tests/support/stage.c tests/support/stage.h
RENDER_RIG_SOURCES = tests/support/fresh_renderer.h tests/support/render_rig.h $(STAGE_SOURCES)
