libglyphfire_a_SOURCES += \
	src/game/actor.c src/game/actor.h \
	src/game/aim.c src/game/aim.h \
	src/game/arrival.c src/game/arrival.h \
	src/game/attack.c src/game/attack.h \
	src/game/beam.c src/game/beam.h \
	src/game/blast.c src/game/blast.h \
	src/game/boss.c src/game/boss.h \
	src/game/carry.c src/game/carry.h \
	src/game/charge.c src/game/charge.h \
	src/game/command.h \
	src/game/damage.c src/game/damage.h \
	src/game/debris.c src/game/debris.h \
	src/game/descent/descent.c src/game/descent/descent.h \
	src/game/descent/floor_tuning.c src/game/descent/floor_tuning.h \
	src/game/descent/perk_hits.c src/game/descent/perk_tick.c src/game/descent/perk.h \
	src/game/descent/shop.c src/game/descent/shop.h \
	src/game/descent/state.h \
	src/game/door.c src/game/door.h \
	src/game/enemy.c src/game/enemy.h \
	src/game/entity.h \
	src/game/event.h \
	src/game/exit.c src/game/exit.h \
	src/game/faces.h \
	src/game/fixed.c src/game/fixed.h \
	src/game/flame.c src/game/flame.h \
	src/game/foe.c src/game/foe.h \
	src/game/flood.c src/game/flood.h \
	src/game/footing.c src/game/footing.h \
	src/game/grenade.c src/game/grenade.h \
	src/game/ground.c src/game/ground.h \
	src/game/hash.c \
	src/game/injury.c src/game/injury.h \
	src/game/kind.c src/game/kind.h \
	src/game/level.h \
	src/game/match/deathmatch.c src/game/match/deathmatch.h \
	src/game/match/starts.c src/game/match/starts.h \
	src/game/match/query.h \
	src/game/match/rally.c src/game/match/rally.h \
	src/game/match/restock.c src/game/match/restock.h \
	src/game/match/revive.c src/game/match/revive.h \
	src/game/match/seats.c src/game/match/seats.h \
	src/game/match/state.h \
	src/game/match/tick.c src/game/match/tick.h \
	src/game/match/trail.c src/game/match/trail.h \
	src/game/missile.c src/game/missile.h \
	src/game/movement.c src/game/movement.h \
	src/game/mover.c src/game/mover.h \
	src/game/obstacle.c src/game/obstacle.h \
	src/game/passage.c src/game/passage.h \
	src/game/path.c src/game/path.h \
	src/game/pickup.c src/game/pickup.h \
	src/game/player.c src/game/player.h \
	src/game/power.c src/game/power.h \
	src/game/random.h \
	src/game/planner.c src/game/planner.h \
	src/game/rules.h \
	src/game/scavenger.c src/game/scavenger.h \
	src/game/sight.c src/game/sight.h \
	src/game/special.c src/game/special.h \
	src/game/start.c \
	src/game/terrain.h \
	src/game/tuning.h \
	src/game/use.c src/game/use.h \
	src/game/walk.c src/game/walk.h \
	src/game/weapon.c src/game/weapon.h \
	src/game/world.c src/game/world.h

GAME_DATA += data/tuning.ini
EXTRA_DIST += docs/tuning.md docs/matches.md docs/descent.md

dist_tests_libsupport_a_SOURCES = tests/support/arena.c tests/support/arena.h \
	tests/support/melee.c tests/support/melee.h tests/support/strip.h

if TESTING
check_PROGRAMS += tests/unit/enemy_test tests/unit/flood_test tests/unit/geometry_test tests/unit/player_test \
	tests/unit/scavenger_test tests/unit/tuning_test tests/unit/weapon_test tests/unit/world_test \
	tests/unit/equipment_test tests/unit/kind_test tests/unit/team_test tests/unit/team_play_test \
	tests/unit/heights_test tests/unit/snag_test tests/unit/terrain_test
check_PROGRAMS += tests/unit/boss_test tests/unit/special_test tests/unit/perk_test
check_PROGRAMS += tests/unit/coop_test tests/unit/deathmatch_test tests/unit/duel_test \
	tests/unit/match_play_test tests/unit/stranding_test
endif
