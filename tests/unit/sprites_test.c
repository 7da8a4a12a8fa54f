/* Billboards, against figures worked out by hand from the rules of the view. */
#include "base/util.h"
#include "support/stage.h"
#include "support/test.h"

static const char hall[] = "########################"
                           "#......................#"
                           "#......................#"
                           "#......................#"
                           "#......................#"
                           "#....#.................#"
                           "#......................#"
                           "########################";

static const ink red = INK(RAMP_RED, 20), green = INK(RAMP_GREEN, 20);
static const struct picture red_square = PICTURE_OF_ONE(&red, 0.5f);
static const struct picture green_square = PICTURE_OF_ONE(&green, 0.5f);

static struct stage *stage_in_hall(double y)
{
    struct stage *stage = stage_build(24, hall);
    stage_stand(stage, 2, y, 0);
    return stage;
}

static struct box find(const struct stage *stage, int ramp)
{
    return stage_find(stage, ramp, 0, STAGE_WIDTH - 1);
}

static void assert_box(struct box box, int left, int top, int width, int height)
{
    assert_int_equal(box.left, left);
    assert_int_equal(box.top, top);
    assert_int_equal(box.width, width);
    assert_int_equal(box.height, height);
}

static void a_sprite_stands_on_the_floor_at_its_projected_size(void **state)
{
    (void)state;
    /* 17.32 pixels to a tile: 8.66 a side, centred on 40 - 17.32, its foot at 22 + 8.66. */
    struct stage *stage = stage_in_hall(3);
    stage_add(stage, KIND_HEALTH, &red_square, 6, 2);
    stage_draw(stage);
    assert_box(find(stage, RAMP_RED), 18, 22, 9, 9);
}

static void a_wall_hides_just_the_columns_in_which_it_is_nearer(void **state)
{
    (void)state;
    /* The pillar's edge is dead ahead, so of columns 37 to 42 the right half is lost. */
    struct stage *stage = stage_in_hall(5);
    struct actor *actor = stage_add(stage, KIND_HEALTH, &red_square, 8, 5);
    stage_draw(stage);
    assert_box(find(stage, RAMP_RED), 37, 22, 3, 6);

    actor->position = point_at(8, 5.6);
    stage_draw(stage);
    assert_int_equal(find(stage, RAMP_RED).width, 0);

    actor->position = point_at(4.5, 5);
    stage_draw(stage);
    assert_box(find(stage, RAMP_RED), 33, 22, 14, 14);
}

static void the_nearer_sprite_covers_the_farther_in_either_order(void **state)
{
    (void)state;
    for (int swap = 0; swap < 2; swap++) {
        struct stage *stage = stage_in_hall(3);
        stage_add(stage, KIND_HEALTH, &red_square, swap ? 5 : 7, 3);
        stage_add(stage, KIND_COIN, &green_square, swap ? 7 : 5, 3);
        stage_draw(stage);
        assert_int_equal(ink_ramp(stage->pixels[25][40]), swap ? RAMP_RED : RAMP_GREEN);
    }
}

static void what_is_behind_the_eye_is_not_drawn(void **state)
{
    (void)state;
    struct stage *stage = stage_in_hall(3);
    stage_add(stage, KIND_HEALTH, &red_square, 1.1, 3);
    stage_add(stage, KIND_HEALTH, &red_square, 2, 3);
    stage_draw(stage);
    assert_int_equal(find(stage, RAMP_RED).width, 0);
}

static void a_far_enemy_in_the_dark_keeps_its_size_light_and_eye(void **state)
{
    (void)state;
    const ink inks[] = {red, INK(RAMP_YELLOW, 25) | TEXEL_GLOWS};
    const uint8_t texels[16 * 16] = {[1 * 16 + 4] = 1};
    struct picture guard = {.width = 16,
                            .height = 16,
                            .texels = texels,
                            .inks = inks,
                            .ink_count = COUNT(inks),
                            .size = 0.8f};
    struct stage *stage = stage_in_hall(3);
    for (int i = 0; i < stage->level.width * stage->level.height; i++)
        stage->level.tiles[i].light = 0;
    stage_add(stage, KIND_GUARD, &guard, 22, 3);
    stage_draw(stage);
    assert_box(find(stage, RAMP_RED), 38, 20, 4, 4);
    assert_int_equal(stage->pixels[20][39], INK(RAMP_YELLOW, 25));
    assert_in_range(ink_level(stage->pixels[22][40]), 13, 20);
}

static void a_far_enemy_is_larger_than_life_but_never_grows_as_it_leaves(void **state)
{
    (void)state;
    struct picture man = PICTURE_OF_ONE(&red, 0.9f);
    struct stage *stage = stage_in_hall(3);
    struct actor *guard = stage_add(stage, KIND_GUARD, &man, 4, 3);
    int heights[21] = {[1] = STAGE_HEIGHT};
    for (int tiles = 2; tiles < COUNT(heights); tiles++) {
        guard->position = point_at(2 + tiles, 3);
        stage_draw(stage);
        heights[tiles] = find(stage, RAMP_RED).height;
        assert_in_range(heights[tiles], 1, heights[tiles - 1]);
    }
    /* To scale he would be 62.4 pixels at one tile, 15.6 at four and 5.2 at twelve. */
    assert_int_equal(heights[4], 16);
    assert_int_equal(heights[12], 8);
}

static void a_side_view_points_the_way_that_the_enemy_faces(void **state)
{
    (void)state;
    const ink inks[] = {red, green};
    struct picture nose_and_tail = {.width = 2,
                                    .height = 1,
                                    .texels = (const uint8_t[]){0, 1},
                                    .inks = inks,
                                    .ink_count = COUNT(inks),
                                    .size = 0.5f};
    struct stage *stage = stage_in_hall(3);
    struct actor *hound = stage_add(stage, KIND_HOUND, &red_square, 6, 3);
    stage->sprites.set.figures[KIND_HOUND].frames[ROTATION_SIDE][POSE_STAND] = &nose_and_tail;
    for (int rightward = 0; rightward < 2; rightward++) {
        hound->facing = rightward ? ANGLE_QUARTER : 3 * ANGLE_QUARTER;
        stage_draw(stage);
        assert_int_equal(ink_ramp(stage->pixels[26][45]), rightward ? RAMP_RED : RAMP_GREEN);
        assert_int_equal(ink_ramp(stage->pixels[26][35]), rightward ? RAMP_GREEN : RAMP_RED);
    }
}

static void a_grenade_in_the_air_leaves_an_oval_shadow_beneath_it(void **state)
{
    (void)state;
    struct picture grenade = PICTURE_OF_ONE(&red, 0.25f);
    struct stage *stage = stage_in_hall(3);
    stage_add(stage, KIND_GRENADE, &grenade, 4, 3)->height = FIXED_HALF;
    stage_draw(stage);
    assert_box(find(stage, RAMP_RED), 36, 17, 9, 9);

    /* The floor under it is at row 22 + 17.3. */
    ink shadow = stage->pixels[39][40];
    assert_in_range(shadow, INK(STAGE_FLOOR, 0), INK(STAGE_FLOOR, STAGE_LEVEL / 2));
    assert_int_equal(stage->pixels[39][46], shadow);
    assert_int_not_equal(stage->pixels[37][46], shadow);
    assert_int_not_equal(stage->pixels[35][40], shadow);
}

static void a_scavenger_bears_its_load_on_top(void **state)
{
    (void)state;
    struct stage *stage = stage_in_hall(3);
    stage_add(stage, KIND_COIN, &green_square, 1.1, 3);
    stage_add(stage, KIND_SCAVENGER, &red_square, 6, 3)->load = KIND_COIN;
    stage_draw(stage);
    assert_in_range(find(stage, RAMP_GREEN).top, 1, find(stage, RAMP_RED).top - 3);
}

static void a_marksman_shows_a_beam_only_to_whom_he_aims_at(void **state)
{
    (void)state;
    struct stage *stage = stage_in_hall(3);
    struct actor *marksman = stage_add(stage, KIND_MARKSMAN, &green_square, 12, 3);
    marksman->facing = 2 * ANGLE_QUARTER;
    stage_draw(stage);
    assert_int_equal(find(stage, RAMP_RED).height, 0);

    marksman->pose = POSE_WIND_UP;
    stage_draw(stage);
    struct box beam = find(stage, RAMP_RED);
    assert_int_equal(beam.top + beam.height, STAGE_HEIGHT);

    marksman->facing = ANGLE_QUARTER;
    stage_draw(stage);
    assert_int_equal(find(stage, RAMP_RED).height, 3);
}

static void a_hit_pales_its_victim_alone_and_bleeds_for_a_while(void **state)
{
    (void)state;
    struct picture blood = PICTURE_OF_ONE(&red, 0.1f);
    struct stage *stage = stage_in_hall(3);
    stage->sprites.set.particles[PARTICLE_BLOOD][0] = &blood;
    stage->sprites.set.particle_frames[PARTICLE_BLOOD] = 1;
    stage_add(stage, KIND_GUARD, &green_square, 6, 2.3);
    struct actor *victim = stage_add(stage, KIND_GUARD, &green_square, 6, 3);
    stage->world.events[0] = (struct event){.type = EVENT_ACTOR_HURT,
                                            .target = (entity)(victim - stage->world.actors),
                                            .kind = KIND_GUARD,
                                            .position = victim->position};
    stage->world.event_count = 1;
    particles_follow(&stage->sprites.particles, &stage->world, stage->world.players);
    stage_draw(stage);
    assert_int_equal(stage->pixels[30][36], INK(RAMP_GREEN, 25));
    assert_in_range(stage->pixels[30][28], INK(RAMP_GREEN, 1), green);
    assert_int_equal(find(stage, RAMP_RED).width, 2);

    stage->world.event_count = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++)
        particles_follow(&stage->sprites.particles, &stage->world, stage->world.players);
    stage_draw(stage);
    assert_int_equal(stage->pixels[30][36], stage->pixels[30][28]);
    assert_int_equal(find(stage, RAMP_RED).width, 0);
}

static const ink white_heat = INK(RAMP_FIRE, INK_BRIGHTEST) | TEXEL_GLOWS;
static const struct picture fireball = PICTURE_OF_ONE(&white_heat, 1);

static struct stage *stage_with_blast(double x, bool reduced_flashing)
{
    struct stage *stage = stage_in_hall(3);
    stage->reduced_flashing = reduced_flashing;
    stage->sprites.set.particles[PARTICLE_EXPLOSION][0] = &fireball;
    stage->sprites.set.particle_frames[PARTICLE_EXPLOSION] = 1;
    stage->world.events[0] = (struct event){.type = EVENT_EXPLOSION, .position = point_at(x, 3)};
    stage->world.event_count = 1;
    particles_follow(&stage->sprites.particles, &stage->world, stage->world.players);
    stage_draw(stage);
    return stage;
}

static void a_near_blast_is_held_to_a_size_and_dimmed(void **state)
{
    (void)state;
    assert_int_equal(stage_with_blast(8, false)->pixels[18][36], INK(RAMP_FIRE, INK_BRIGHTEST));

    struct stage *stage = stage_with_blast(2.6, false);
    assert_box(find(stage, RAMP_FIRE), 18, 0, STAGE_HEIGHT, STAGE_HEIGHT);
    assert_int_equal(stage->pixels[18][36], INK(RAMP_FIRE, 25));

    stage = stage_with_blast(2.6, true);
    assert_int_equal(find(stage, RAMP_ORANGE).width, 31);
    assert_int_equal(stage->pixels[18][36], INK(RAMP_ORANGE, 15));
}

static void a_rocket_in_the_face_leaves_most_of_the_view(void **state)
{
    (void)state;
    struct stage *stage = stage_in_hall(3);
    stage_add(stage, KIND_ROCKET, &fireball, 2.3, 3)->height = FIXED_HALF;
    stage_draw(stage);
    assert_box(find(stage, RAMP_FIRE), 29, 11, 22, 22);
}

static void a_sprite_just_short_of_its_drawing_keeps_every_texel(void **state)
{
    (void)state;
    const ink inks[] = {red, green};
    const uint8_t texels[7 * 11] = {[2 * 7 + 2] = 1, [2 * 7 + 4] = 1};
    struct picture face = {.width = 7,
                           .height = 11,
                           .texels = texels,
                           .inks = inks,
                           .ink_count = COUNT(inks),
                           .size = 10 / 17.32f};
    struct stage *stage = stage_in_hall(3);
    stage_add(stage, KIND_HEALTH, &face, 6, 3);
    stage_draw(stage);
    assert_box(find(stage, RAMP_RED), 37, 20, 7, 11);
    assert_box(find(stage, RAMP_GREEN), 39, 22, 3, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprite_stands_on_the_floor_at_its_projected_size),
        cmocka_unit_test(a_wall_hides_just_the_columns_in_which_it_is_nearer),
        cmocka_unit_test(the_nearer_sprite_covers_the_farther_in_either_order),
        cmocka_unit_test(what_is_behind_the_eye_is_not_drawn),
        cmocka_unit_test(a_far_enemy_in_the_dark_keeps_its_size_light_and_eye),
        cmocka_unit_test(a_far_enemy_is_larger_than_life_but_never_grows_as_it_leaves),
        cmocka_unit_test(a_side_view_points_the_way_that_the_enemy_faces),
        cmocka_unit_test(a_grenade_in_the_air_leaves_an_oval_shadow_beneath_it),
        cmocka_unit_test(a_scavenger_bears_its_load_on_top),
        cmocka_unit_test(a_marksman_shows_a_beam_only_to_whom_he_aims_at),
        cmocka_unit_test(a_hit_pales_its_victim_alone_and_bleeds_for_a_while),
        cmocka_unit_test(a_near_blast_is_held_to_a_size_and_dimmed),
        cmocka_unit_test(a_rocket_in_the_face_leaves_most_of_the_view),
        cmocka_unit_test(a_sprite_just_short_of_its_drawing_keeps_every_texel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
