/* The built-in sprites: that none is missing, and that they tell the player what they must. */
#include <stdio.h>
#include <string.h>

#include "base/lines.h"
#include "base/util.h"
#include "content/art/art.h"
#include "game/kind.h"
#include "support/test.h"

static const char *const poses[] = {"stand",  "walk-1", "walk-2", "wind-up",
                                    "attack", "flinch", "dying",  "dead"};

static const struct picture *named(void **state, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

static const struct picture *named(void **state, const char *format, ...)
{
    char name[ART_NAME_LIMIT + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    const struct picture *picture = art_find(*state, name);
    if (!picture)
        fail_msg("there is no picture named %s", name);
    return picture;
}

static const struct picture *smallest(const struct picture *picture)
{
    while (picture->smaller)
        picture = picture->smaller;
    return picture;
}

/* `x` is from the middle and `y` from the bottom, as sprites are placed. */
static bool covers(const struct picture *picture, int x, int y)
{
    x += picture->width / 2;
    y = picture->height - 1 - y;
    return x >= 0 && x < picture->width && y >= 0 && picture_texel(picture, x, y) != INK_CLEAR;
}

/* Of the texels that either covers, the percentage that only one does. */
static int outline_difference(const struct picture *a, const struct picture *b)
{
    int reach = int_max(a->width, b->width), either = 0, one = 0;
    for (int y = 0; y < int_max(a->height, b->height); y++) {
        for (int x = -reach; x <= reach; x++) {
            either += covers(a, x, y) || covers(b, x, y);
            one += covers(a, x, y) != covers(b, x, y);
        }
    }
    return 100 * one / int_max(either, 1);
}

static int glow_of(const struct picture *picture)
{
    int count = 0;
    for (int i = 0; i < picture->width * picture->height; i++) {
        ink texel = picture->inks[picture_index(picture, i)];
        count += texel != INK_CLEAR && (texel & TEXEL_GLOWS);
    }
    return count;
}

static void every_pose_is_drawn_for_near_and_far(void **state)
{
    for (int pose = 0; pose < COUNT(poses); pose++) {
        for (int kind = 0; kind < KIND_COUNT; kind++) {
            if (!kind_is_enemy(kind))
                continue;
            const struct picture *picture = named(state, "%s.%s", kind_names[kind], poses[pose]);
            assert_in_range(smallest(picture)->height, 1, 10);
            assert_true(picture->size + picture->lift <= 1 || kind_is_boss(kind));
        }
        named(state, "warden.%s.2", poses[pose]);
        named(state, "warden.%s.3", poses[pose]);
    }
}

static bool are_alike(const struct picture *a, const struct picture *b)
{
    bool alike = a->width == b->width && a->height == b->height;
    for (int i = 0; alike && i < a->width * a->height; i++)
        alike = a->inks[picture_index(a, i)] == b->inks[picture_index(b, i)];
    return alike;
}

static void assert_moves(void **state, enum kind kind, const char *view, const char *from,
                         const char *to)
{
    const struct picture *a = named(state, "%s%s.%s", kind_names[kind], view, from);
    const struct picture *b = named(state, "%s%s.%s", kind_names[kind], view, to);
    for (; a && b; a = a->smaller, b = b->smaller)
        if (a->height != b->height || are_alike(a, b))
            fail_msg("%s%s, %d high: %s to %s", kind_names[kind], view, a->height, from, to);
}

static void the_rank_and_file_walk_and_die_in_moving_frames_at_every_size(void **state)
{
    static const enum kind kinds[] = {KIND_GUARD, KIND_SOLDIER,  KIND_HOUND,
                                      KIND_HEAVY, KIND_MARKSMAN, KIND_SCAVENGER};
    static const char *const views[] = {"", ".side", ".back"};
    static const char *const walk[] = {"walk-1", "walk-2", "walk-3", "walk-4"};
    for (int i = 0; i < COUNT(kinds); i++) {
        for (int view = 0; view < COUNT(views); view++)
            for (int frame = 0; frame < COUNT(walk); frame++)
                assert_moves(state, kinds[i], views[view], walk[frame],
                             walk[(frame + 1) % COUNT(walk)]);
        assert_moves(state, kinds[i], "", "dying", "dying-2");
        assert_moves(state, kinds[i], "", "dying-2", "dying-3");
    }
}

static int red_percent(const struct picture *picture)
{
    int red = 0, seen = 0;
    for (int i = 0; i < picture->width * picture->height; i++) {
        ink texel = picture->inks[picture_index(picture, i)];
        seen += texel != INK_CLEAR;
        red += texel != INK_CLEAR && ink_ramp((ink)(texel & ~TEXEL_GLOWS)) == RAMP_RED;
    }
    return 100 * red / int_max(seen, 1);
}

/* Brick and carpet are red. */
static void no_enemy_or_pickup_is_mostly_red(void **state)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (!kind_is_enemy(kind) && !kind_is_pickup(kind))
            continue;
        const struct picture *picture =
            named(state, "%s%s", kind_names[kind], kind_is_enemy(kind) ? ".stand" : "");
        for (; picture; picture = picture->smaller)
            if (red_percent(picture) > 50)
                fail_msg("%s, %d high, is %d%% red", kind_names[kind], picture->height,
                         red_percent(picture));
    }
}

static void loot_stays_below_the_line_of_fire(void **state)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const struct picture *loot =
            kind_is_pickup(kind) ? named(state, "%s", kind_names[kind]) : NULL;
        if (loot && loot->size + loot->lift > 0.405F)
            fail_msg("%s reaches %.2f of a tile", kind_names[kind], loot->size + loot->lift);
    }
    assert_true(named(state, "coin")->size < named(state, "guard.stand")->size / 5);
}

static void every_thing_is_drawn_and_fits_under_the_ceiling(void **state)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (kind == KIND_NONE || kind == KIND_PLAYER || kind_is_enemy(kind) ||
            kind_traits[kind].hazard)
            continue;
        const struct picture *picture = named(state, "%s", kind_names[kind]);
        assert_in_range(smallest(picture)->height, 1, 8);
        assert_true(picture->size + picture->lift < 1.001F);
    }
}

static void effects_and_emblems_are_drawn(void **state)
{
    static const char *const names[] = {
        "scavenger.rest", "nest.dead", "barrel.dead", "puff-1",      "puff-2",
        "blood-1",        "blood-2",   "explosion-1", "explosion-2", "explosion-3",
        "explosion-4",    "logo",      "trophy",      "skull"};
    for (int i = 0; i < COUNT(names); i++)
        assert_non_null(named(state, "%s", names[i])->smaller);
}

static void a_wind_up_glows_and_changes_the_outline_at_every_size(void **state)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (!kind_is_fighter(kind))
            continue;
        const struct picture *calm = named(state, "%s.stand", kind_names[kind]);
        const struct picture *tense = named(state, "%s.wind-up", kind_names[kind]);
        for (; calm && tense; calm = calm->smaller, tense = tense->smaller) {
            assert_int_equal(calm->height, tense->height);
            if (glow_of(tense) < glow_of(calm) + 3 || outline_difference(calm, tense) < 25)
                fail_msg("%s, %d high: glow %d to %d, outline differs by %d%%", kind_names[kind],
                         calm->height, glow_of(calm), glow_of(tense),
                         outline_difference(calm, tense));
        }
        assert_true(!calm && !tense);
    }
}

static void each_special_wind_up_has_its_own_outline_at_every_size(void **state)
{
    static const char *const sets[][5] = {{"warden.stand", "warden.wind-up", "warden.wind-up-wave",
                                           "warden.wind-up-marks", "warden.wind-up-glare"},
                                          {"behemoth.stand", "behemoth.wind-up",
                                           "behemoth.wind-up-wave", "behemoth.wind-up-marks",
                                           "behemoth.rest"}};
    for (int set = 0; set < COUNT(sets); set++)
        for (int i = 1; i < COUNT(sets[0]); i++)
            for (int j = 0; j < i; j++) {
                const struct picture *a = named(state, "%s", sets[set][i]);
                const struct picture *b = named(state, "%s", sets[set][j]);
                for (; a && b; a = a->smaller, b = b->smaller)
                    if (outline_difference(a, b) < 20 || glow_of(a) < 3)
                        fail_msg("%s and %s, %d high", sets[set][i], sets[set][j], a->height);
            }
}

static void far_enemies_differ_in_outline(void **state)
{
    for (int a = 0; a < KIND_COUNT; a++) {
        for (int b = 0; b < a; b++) {
            if (!kind_is_enemy(a) || !kind_is_enemy(b))
                continue;
            int difference = outline_difference(smallest(named(state, "%s.stand", kind_names[a])),
                                                smallest(named(state, "%s.stand", kind_names[b])));
            if (difference < 25)
                fail_msg("%s and %s differ by %d%%", kind_names[a], kind_names[b], difference);
        }
    }
}

static void held_weapons_flash_and_stay_below_the_crosshair(void **state)
{
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        const struct picture *idle = named(state, "held.%s", weapon_names[weapon]);
        const struct picture *firing = named(state, "held.%s.fire", weapon_names[weapon]);
        assert_true(idle->size < 0.5F && firing->size < 0.5F);
        if (weapon != WEAPON_KNIFE)
            assert_true(glow_of(smallest(firing)) > glow_of(smallest(idle)) + 20);
    }
}

static void no_far_prop_has_the_hot_glow_of_a_wind_up(void **state)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (!kind_is_prop(kind))
            continue;
        const struct picture *far = smallest(named(state, "%s", kind_names[kind]));
        for (int i = 0; i < far->width * far->height; i++)
            assert_not_in_range(far->inks[picture_index(far, i)], INK(RAMP_FIRE, 20) | TEXEL_GLOWS,
                                INK(RAMP_FIRE, INK_BRIGHTEST) | TEXEL_GLOWS);
    }
}

static void the_built_in_text_outlives_being_paged_out(void **state)
{
    (void)state;
    struct problem problem;
    struct source source;
    struct assets *assets = assets_open(NULL, &problem);
    assert_true(assets_read(assets, "art/weapons.art", &source, &problem));
    assets_page_out();
    assert_int_equal(strlen(source.bytes), source.size);
    assets_close(assets);
}

/* Those that `source` names. Returns how many there are. */
static int compare_pictures(const struct art *one, const struct art *other, struct source source)
{
    int count = 0;
    struct lines lines = lines_start(source.bytes, source.size);
    for (struct span line; lines_next(&lines, &line);) {
        struct span word = span_take_word(&line), given = span_take_word(&line);
        if (!span_is(word, "picture") && !span_is(word, "copy"))
            continue;
        char name[ART_NAME_LIMIT + 1];
        snprintf(name, sizeof name, "%.*s", given.length, given.start);
        const struct picture *a = art_find(one, name), *b = art_find(other, name);
        for (; a && b; a = a->smaller, b = b->smaller)
            if (!are_alike(a, b) || a->size != b->size || a->lift != b->lift)
                fail_msg("%s differs", name);
        assert_true(!a && !b);
        count++;
    }
    return count;
}

/* The game reads them only on demand, and has no way then to report a fault. */
static void every_built_in_picture_is_faultless_and_the_same_when_deferred(void **state)
{
    struct problem problem;
    struct source source;
    struct assets *assets = assets_open(NULL, &problem);
    struct art *whole = art_create();
    int compared = 0;
    for (int i = 0; assets_name(assets, i); i++) {
        if (!strstr(assets_name(assets, i), ".art"))
            continue;
        assert_true(assets_read(assets, assets_name(assets, i), &source, &problem));
        if (!art_read(whole, source, &problem))
            fail_msg("%s", problem.text);
        compared += compare_pictures(whole, *state, source);
    }
    assert_true(compared > 200);
    art_free(whole);
    assets_close(assets);
}

static int load(void **state)
{
    struct problem problem;
    struct assets *assets = assets_open(NULL, &problem);
    *state = art_load(assets, &problem);
    assets_close(assets);
    if (!*state)
        print_error("%s\n", problem.text);
    return *state ? 0 : -1;
}

static int unload(void **state)
{
    art_free(*state);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pose_is_drawn_for_near_and_far),
        cmocka_unit_test(the_rank_and_file_walk_and_die_in_moving_frames_at_every_size),
        cmocka_unit_test(no_enemy_or_pickup_is_mostly_red),
        cmocka_unit_test(loot_stays_below_the_line_of_fire),
        cmocka_unit_test(every_thing_is_drawn_and_fits_under_the_ceiling),
        cmocka_unit_test(effects_and_emblems_are_drawn),
        cmocka_unit_test(a_wind_up_glows_and_changes_the_outline_at_every_size),
        cmocka_unit_test(each_special_wind_up_has_its_own_outline_at_every_size),
        cmocka_unit_test(far_enemies_differ_in_outline),
        cmocka_unit_test(held_weapons_flash_and_stay_below_the_crosshair),
        cmocka_unit_test(no_far_prop_has_the_hot_glow_of_a_wind_up),
        cmocka_unit_test(every_built_in_picture_is_faultless_and_the_same_when_deferred),
        cmocka_unit_test(the_built_in_text_outlives_being_paged_out),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
