/* The design rules that the ten levels keep to. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "content/course.h"
#include "support/level_design.h"
#include "support/test.h"
#include "ui/messages.h"

static struct level levels[CAMPAIGN_LEVELS];

static int read_campaign(void **state)
{
    (void)state;
    struct problem problem;
    struct assets *assets = assets_open(NULL, &problem);
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        char *name = memory_format("levels/%02d.level", i + 1);
        struct source source;
        assert_true(assets_read(assets, name, &source, &problem));
        design_read(source, &levels[i]);
        free(name);
    }
    assets_close(assets);
    return 0;
}

static int count_on_hard(const struct level *level, enum kind kind)
{
    return design_count(level, SKILL_HARD, kind, kind);
}

static void every_level_is_fair_and_starts_safely(void **state)
{
    (void)state;
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        design_assert_fair(&levels[i]);
        design_assert_safe_start(&levels[i]);
        design_assert_left_alone(&levels[i]);
    }
}

static void each_skill_adds_enemies(void **state)
{
    (void)state;
    for (int i = 0; i < CAMPAIGN_LEVELS; i++)
        for (enum skill skill = SKILL_NORMAL; skill < SKILL_COUNT; skill++)
            assert_true(design_count(&levels[i], skill, KIND_GUARD, KIND_WARDEN) >
                        design_count(&levels[i], skill - 1, KIND_GUARD, KIND_WARDEN));
}

static void new_enemies_come_one_at_a_time(void **state)
{
    (void)state;
    bool met[KIND_COUNT] = {[KIND_GUARD] = true};
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        int new_kinds = 0;
        for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
            bool present = kind_is_enemy(kind) && count_on_hard(&levels[i], kind) > 0;
            new_kinds += present && !met[kind];
            met[kind] |= present;
        }
        assert_in_range(new_kinds, 0, 1);
        assert_int_equal(met[KIND_WARDEN], i == CAMPAIGN_LEVELS - 1);
    }
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        assert_int_equal(met[kind], kind_is_enemy(kind));
}

static void a_kit_is_what_earlier_levels_gave(void **state)
{
    (void)state;
    int found = 0;
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        assert_int_equal(levels[i].kit, found);
        for (enum kind kind = 0; kind < KIND_COUNT; kind++)
            if (kind_is_gun(kind) && count_on_hard(&levels[i], kind))
                found |= 1 << kind_traits[kind].weapon;
    }
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++)
        assert_int_equal(found >> weapon & 1, !weapon_traits[weapon].standard);
}

/* These keep a perfect run under the highest score that the leaderboard takes. */
static void the_campaign_keeps_to_its_score_budget(void **state)
{
    (void)state;
    int enemies = 0;
    int secrets = 0;
    int loot = 0;
    for (const struct level *level = levels; level < levels + CAMPAIGN_LEVELS; level++) {
        enemies += design_count(level, SKILL_HARD, KIND_GUARD, KIND_NEST);
        secrets += design_secrets(level);
        loot += 50 * count_on_hard(level, KIND_COIN) + 250 * count_on_hard(level, KIND_TREASURE);
    }
    assert_in_range(enemies, 1, 210);
    assert_in_range(secrets, CAMPAIGN_LEVELS, 20);
    assert_in_range(loot, 1, 12000);
}

/* The longest name of a default key is "Space". */
static int hint_columns(const char *hint)
{
    if (strstr(hint, HINT_NO_RELEASES) == hint)
        hint += strlen(HINT_NO_RELEASES);
    int columns = utf8_width(hint);
    for (const char *open = strchr(hint, '{'); open; open = strchr(open + 1, '{')) {
        size_t length = strcspn(open + 1, "}");
        enum action action = 0;
        while (action < ACTION_COUNT && (strlen(action_name(action)) != length ||
                                         strncmp(open + 1, action_name(action), length) != 0))
            action++;
        if (action == ACTION_COUNT)
            fail_msg("no such action: %s", open);
        columns += (int)strlen("Space") - (int)(length + 2);
    }
    return columns;
}

static void texts_fit_the_screen_and_name_real_keys(void **state)
{
    (void)state;
    for (const struct level *level = levels; level < levels + CAMPAIGN_LEVELS; level++) {
        assert_in_range(utf8_width(level->story), 1, 76);
        for (int i = 0; i < level->zone_count; i++)
            if (hint_columns(level->zones[i].hint) > 70)
                fail_msg("too long: %s", level->zones[i].hint);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_fair_and_starts_safely),
        cmocka_unit_test(each_skill_adds_enemies),
        cmocka_unit_test(new_enemies_come_one_at_a_time),
        cmocka_unit_test(a_kit_is_what_earlier_levels_gave),
        cmocka_unit_test(the_campaign_keeps_to_its_score_budget),
        cmocka_unit_test(texts_fit_the_screen_and_name_real_keys),
    };
    return cmocka_run_group_tests(tests, read_campaign, NULL);
}
