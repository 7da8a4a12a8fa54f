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
        design_assert_left_alone(&levels[i], false);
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

/* The level that first has each enemy and gun. */
static const struct {
    const char *name;
    int level;
} debuts[] = {
    {"guard", 1},  {"shotgun", 1},       {"soldier", 2}, {"machine-gun", 2},  {"hound", 3},
    {"sniper", 4}, {"marksman", 5},      {"heavy", 6},   {"flamethrower", 6}, {"scavenger", 7},
    {"nest", 7},   {"assault-rifle", 8}, {"warden", 10}, {"behemoth", 5},
};

static int debut_of(enum kind kind)
{
    for (size_t i = 0; i < sizeof debuts / sizeof *debuts; i++)
        if (strcmp(debuts[i].name, kind_names[kind]) == 0)
            return debuts[i].level;
    return 0;
}

static void enemies_and_guns_come_in_their_turn(void **state)
{
    (void)state;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++)
        for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
            const struct level *level = &levels[number - 1];
            if (number < debut_of(kind) && count_on_hard(level, kind))
                fail_msg("%s is too early for a %s", level->name, kind_names[kind]);
            if (number == debut_of(kind) && !design_count(level, SKILL_EASY, kind, kind))
                fail_msg("%s has no %s", level->name, kind_names[kind]);
        }
}

static void a_kit_is_what_earlier_levels_gave(void **state)
{
    (void)state;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        int given = 0;
        for (enum kind kind = 0; kind < KIND_COUNT; kind++)
            if (kind_is_gun(kind) && debut_of(kind) < number)
                given |= 1 << kind_traits[kind].weapon;
        assert_int_equal(levels[number - 1].kit, given);
    }
}

static int worth(const struct tuning *tuning, enum kind kind)
{
    if (kind_is_mortal(kind))
        return tuning->bodies[kind].score + worth(tuning, (enum kind)tuning->bodies[kind].coin);
    return kind == KIND_COIN       ? tuning->score.coin
           : kind == KIND_TREASURE ? tuning->score.treasure
                                   : 0;
}

/* Everything killed and found, unhurt and in no time. */
static int perfect_score(const struct level *level, const struct tuning *tuning)
{
    int score = tuning->score.time + tuning->player.health * tuning->score.health +
                design_secrets(level) * tuning->score.secret;
    for (int i = 0; i < level->spawn_count; i++)
        score += worth(tuning, level->spawns[i].kind);
    return score;
}

static void a_perfect_run_fits_the_leaderboard(void **state)
{
    (void)state;
    const struct tuning *tuning = design_tuning();
    int total = 0;
    for (const struct level *level = levels; level < levels + CAMPAIGN_LEVELS; level++) {
        total += perfect_score(level, tuning);
        if (perfect_score(level, tuning) > 9400)
            fail_msg("%s is worth %d", level->name, perfect_score(level, tuning));
    }
    assert_in_range(total, 1, 99999);
}

static void every_level_has_secrets(void **state)
{
    (void)state;
    for (int i = 0; i < CAMPAIGN_LEVELS; i++)
        assert_in_range(design_secrets(&levels[i]), 1, 3);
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
        cmocka_unit_test(enemies_and_guns_come_in_their_turn),
        cmocka_unit_test(a_kit_is_what_earlier_levels_gave),
        cmocka_unit_test(a_perfect_run_fits_the_leaderboard),
        cmocka_unit_test(every_level_has_secrets),
        cmocka_unit_test(texts_fit_the_screen_and_name_real_keys),
    };
    return cmocka_run_group_tests(tests, read_campaign, NULL);
}
