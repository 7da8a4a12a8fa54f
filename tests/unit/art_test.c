/* The built-in sprites: that none is missing, and that they tell the player what they must. */
#include <stdio.h>
#include <string.h>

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
            assert_true(picture->size + picture->lift <= 1);
        }
        named(state, "warden.%s.2", poses[pose]);
        named(state, "warden.%s.3", poses[pose]);
    }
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
        cmocka_unit_test(every_thing_is_drawn_and_fits_under_the_ceiling),
        cmocka_unit_test(effects_and_emblems_are_drawn),
        cmocka_unit_test(a_wind_up_glows_and_changes_the_outline_at_every_size),
        cmocka_unit_test(far_enemies_differ_in_outline),
        cmocka_unit_test(held_weapons_flash_and_stay_below_the_crosshair),
        cmocka_unit_test(no_far_prop_has_the_hot_glow_of_a_wind_up),
        cmocka_unit_test(the_built_in_text_outlives_being_paged_out),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
