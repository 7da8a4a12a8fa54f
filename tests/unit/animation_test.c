/* Which picture an actor shows, and what stands in for those that an art file lacks. */
#include <stdio.h>
#include <string.h>

#include "base/util.h"
#include "render/animation.h"
#include "support/test.h"

enum { EAST = 0, SOUTH = 90, WEST = 180, NORTH = 270 };

/* All that a released art file has for an enemy. */
#define FIRST_POSES "stand walk-1 walk-2 wind-up attack flinch dying dead"

static struct art *art;
static struct sprite_set set;
static struct tuning tuning = {.tactics[KIND_GUARD].speed = FIXED_ONE / 32,
                               .enemies.dying_ticks = 30};
static const struct world world = {.tuning = &tuning};

/* Art with a picture of `kind` for each word of `poses`. */
static void draw(const char *kind, const char *poses)
{
    char text[2000] = "color r red 20\n", pose[32];
    for (int used = 0; sscanf(poses, "%31s%n", pose, &used) == 1; poses += used)
        snprintf(text + strlen(text), sizeof text - strlen(text), "picture %s.%s\n|r\n", kind,
                 pose);
    struct problem problem;
    art_free(art);
    art = art_create();
    assert_true(art_read(art, (struct source){"test.art", text, strlen(text)}, &problem));
    sprite_set_prepare(&set, art);
}

/* The viewer is to the west, so that south is on the right. */
static void assert_shows(struct actor actor, const char *name, bool flipped)
{
    actor.position = (struct point){9 * FIXED_ONE, FIXED_ONE};
    struct actor_sprite sprite =
        animation_sprite(&set, &world, &actor, (struct point){FIXED_ONE, FIXED_ONE});
    if (sprite.picture != art_find(art, name) || sprite.flipped != flipped)
        fail_msg("pose %d at tick %d, facing %d, is not %s%s", actor.pose, actor.pose_ticks,
                 actor.facing, name, flipped ? ", flipped" : "");
}

static struct actor guard(enum pose pose, int ticks, int degrees)
{
    return (struct actor){.kind = KIND_GUARD,
                          .pose = (uint8_t)pose,
                          .pose_ticks = ticks,
                          .facing = (angle)(degrees * ANGLE_QUARTER / 90)};
}

static void the_view_follows_the_facing(void **state)
{
    (void)state;
    draw("guard", FIRST_POSES " side back");
    for (int off = -45; off <= 45; off += 45) {
        assert_shows(guard(POSE_STAND, 0, WEST + off), "guard.stand", false);
        assert_shows(guard(POSE_STAND, 0, EAST + off), "guard.back", false);
        assert_shows(guard(POSE_STAND, 0, NORTH + off / 2), "guard.side", false);
        assert_shows(guard(POSE_STAND, 0, SOUTH + off / 2), "guard.side", true);
    }
}

static void a_walk_goes_round_four_frames_at_the_walkers_pace(void **state)
{
    (void)state;
    static const char *const frames[] = {"guard.side.walk-1", "guard.side.walk-2",
                                         "guard.side.walk-3", "guard.side.walk-4"};
    draw("guard", FIRST_POSES " side side.walk-1 side.walk-2 side.walk-3 side.walk-4");
    /* A quarter of a tile takes 8 ticks. */
    for (int tick = 0; tick < 80; tick++)
        assert_shows(guard(POSE_WALK, tick, NORTH), frames[tick / 8 % 4], false);
}

static void a_death_takes_three_frames_from_any_side(void **state)
{
    (void)state;
    static const char *const frames[] = {"guard.dying", "guard.dying-2", "guard.dying-3"};
    draw("guard", FIRST_POSES " dying-2 dying-3 side back");
    for (int tick = 0; tick <= 30; tick++)
        assert_shows(guard(POSE_DYING, tick, 90 * tick), frames[int_min(tick / 10, 2)], false);
}

static void a_wind_up_is_never_lost_for_want_of_a_view(void **state)
{
    (void)state;
    draw("guard", FIRST_POSES " side side.attack back");
    assert_shows(guard(POSE_WIND_UP, 0, SOUTH), "guard.wind-up", false);
    assert_shows(guard(POSE_WIND_UP, 0, EAST), "guard.wind-up", false);
    assert_shows(guard(POSE_ATTACK, 0, SOUTH), "guard.side.attack", true);
}

static void released_art_stands_in_for_the_frames_that_it_lacks(void **state)
{
    (void)state;
    draw("guard", FIRST_POSES " back");
    for (int tick = 0; tick < 40; tick++) {
        const char *stride = tick / 8 % 2 ? "guard.walk-2" : "guard.walk-1";
        assert_shows(guard(POSE_WALK, tick, WEST), stride, false);
        assert_shows(guard(POSE_WALK, tick, SOUTH), stride, false);
        assert_shows(guard(POSE_WALK, tick, EAST), "guard.back", false);
        assert_shows(guard(POSE_DYING, tick, WEST), "guard.dying", false);
    }
}

static void a_later_phase_stands_in_with_its_own_pictures(void **state)
{
    (void)state;
    draw("warden", FIRST_POSES " dying.2");
    struct actor warden = {.kind = KIND_WARDEN, .pose = POSE_DYING, .pose_ticks = 29};
    assert_shows(warden, "warden.dying", false);
    for (warden.phase = 1; warden.phase < BOSS_PHASES; warden.phase++)
        assert_shows(warden, "warden.dying.2", false);
}

static int free_art(void **state)
{
    (void)state;
    art_free(art);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_follows_the_facing),
        cmocka_unit_test(a_walk_goes_round_four_frames_at_the_walkers_pace),
        cmocka_unit_test(a_death_takes_three_frames_from_any_side),
        cmocka_unit_test(a_wind_up_is_never_lost_for_want_of_a_view),
        cmocka_unit_test(released_art_stands_in_for_the_frames_that_it_lacks),
        cmocka_unit_test(a_later_phase_stands_in_with_its_own_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, free_art);
}
