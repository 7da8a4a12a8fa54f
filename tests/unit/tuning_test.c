/* Reading tuning.ini, and the safety of the rules under any tuning that it accepts. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bot/bot.h"
#include "content/tuning_reader.h"
#include "content/tuning_table.h"
#include "support/arena.h"
#include "support/melee.h"

static struct problem problem;

static char *built_in_with(const char *old, const char *new)
{
    struct source source;
    struct assets *assets = assets_open(NULL, &problem);
    assert_true(assets_read(assets, "tuning.ini", &source, &problem));
    const char *place = strstr(source.bytes, old);
    assert_non_null(place);
    char *text = memory_format("%.*s%s%s", (int)(place - source.bytes), source.bytes, new,
                               place + strlen(old));
    assets_close(assets);
    return text;
}

/* Frees `text`. */
static bool read_text(char *text, struct tuning *out)
{
    bool read = tuning_read((struct source){"t.ini", text, strlen(text)}, out, &problem);
    free(text);
    return read;
}

static void human_units_become_tiles_and_ticks(void **state)
{
    (void)state;
    struct tuning tuning;
    assert_true(read_text(built_in_with("", ""), &tuning));
    assert_int_equal(tuning.player.speed, 3823);
    assert_int_equal(tuning.player.turn_start, 182);
    assert_int_equal(tuning.weapons[WEAPON_MACHINE_GUN].spread, 522);
    assert_int_equal(tuning.weapons[WEAPON_SNIPER].interval_ticks, 72);
    assert_int_equal(tuning.weapons[WEAPON_SNIPER].ammo, AMMO_ROUNDS);
    assert_int_equal(tuning.weapons[WEAPON_PISTOL].pellets, 1);
    assert_int_equal(tuning.grenade.gravity, 642253);
}

static void it_reads_the_same_however_it_was_saved(void **state)
{
    (void)state;
    struct tuning clean, messy;
    char *text = built_in_with("speed = 3.5", "speed:3.5000;quick"), *bytes;
    size_t size;
    FILE *stream = open_memstream(&bytes, &size);
    fprintf(stream, "\xEF\xBB\xBF# %0500d\n", 0);
    for (const char *next = text; *next; next++)
        if (*next == '\n')
            fputs(" \r\n\r\n\t  ", stream);
        else
            fputc(toupper((unsigned char)*next), stream);
    fclose(stream);
    free(text);
    assert_true(read_text(built_in_with("", ""), &clean));
    assert_true(read_text(bytes, &messy));
    assert_memory_equal(&clean, &messy, sizeof clean);
}

static void a_fault_is_named_with_its_line_and_changes_nothing(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"speed = 3.5", "speed = 3,5", "t.ini:5: speed must be tiles a second, from 0.5 to 10"},
        {"speed = 3.5", "speed = 10.001", "not '10.001'"},
        {"speed = 3.5", "speed = 3.5001", "at most 3 decimals"},
        {"speed = 3.5", "speed = -1", "t.ini:5: speed must"},
        {"speed = 3.5", "speed = 99999999999999999999999", "t.ini:5: speed must"},
        {"easing = 0.65", "easing =", "easing must"},
        {"speed = 3.5", "speed 3.5", "t.ini:5: expected 'name = value'"},
        {"speed = 3.5", "speed = .", "t.ini:5: speed must"},
        {"speed = 3.5", "speed = 3.5.", "t.ini:5: speed must"},
        {"[pistol]", "[pistol] spread = 0.1", "a [section] must have its line to itself"},
        {"speed = 3.5", "sped = 3.5", "t.ini:5: there is no setting 'sped'; did you mean 'speed'?"},
        {"speed = 3.5", "health = 5", "t.ini:5: health is already set on line 4"},
        {"speed = 3.5", "", "t.ini: [player] has no speed"},
        {"health = 100", "health = 1.5", "t.ini:4: health must be a whole number"},
        {"[player]", "[playa]", "t.ini:4: there is no section 'playa'; did you mean 'player'?"},
        {"[player]", "", "must come after a heading"},
        {"missile = slug", "missile = grenade", "must be shot, slug, rocket or none"},
        {"wind_up = 0.45", "wind_up = 0.4", "from 0.45"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        struct tuning tuning = {.player.health = 7};
        assert_false(read_text(built_in_with(cases[i][0], cases[i][1]), &tuning));
        if (!strstr(problem.text, cases[i][2]))
            fail_msg("%s", problem.text);
        assert_int_equal(tuning.player.health, 7);
    }
}

static void write_extreme(FILE *stream, const struct config_key *key, struct random *random)
{
    const struct config_word *words = key->type->words;
    int count = 0;
    while (words && words[count].word)
        count++;
    if (words)
        fprintf(stream, "%s = %s\n", key->name, words[random_between(random, 0, count - 1)].word);
    else
        fprintf(stream, "%s = %.3f\n", key->name, random_chance(random, 50) ? key->low : key->high);
}

static void read_extremes(struct random *random, struct tuning *out)
{
    char *bytes;
    size_t size;
    FILE *stream = open_memstream(&bytes, &size);
    for (int i = 0; i < tuning_schema.part_count; i++) {
        fprintf(stream, "[%s]\n", tuning_schema.parts[i].section);
        for (const struct config_key *key = tuning_schema.parts[i].keys; key->name; key++)
            write_extreme(stream, key, random);
    }
    fclose(stream);
    assert_true(read_text(bytes, out));
}

static void the_rules_hold_at_the_ends_of_every_range_even_when_swapped_in_play(void **state)
{
    (void)state;
    struct world *world = arena_start(melee_level);
    for (int seed = 0; seed < 150; seed++) {
        struct random random = random_start(seed, 0);
        read_extremes(&random, &arena.tuning);
        arena_restart(seed % SKILL_COUNT, seed);
        for (int swap = 0; swap < 3; swap++) {
            assert_string_equal(melee_play(world, &random, 300), "");
            read_extremes(&random, &arena.tuning);
            struct bot *bot = bot_create(swap, seed);
            for (int tick = 0; tick < 100; tick++)
                arena_run(bot_command(bot, world, 0), 1);
            bot_free(bot);
            /* A swap leaves health as it was, which may be over the new limit. */
            world->players[0].carry.health = arena.tuning.player.health;
        }
    }
}

static void the_manual_names_every_section_and_key(void **state)
{
    (void)state;
    struct text manual;
    char *path = memory_format("%s/docs/tuning.md", getenv("srcdir"));
    assert_true(file_read(path, ASSET_SIZE_LIMIT, &manual, &problem));
    for (int i = 0; i < tuning_schema.part_count; i++)
        for (const struct config_key *key = tuning_schema.parts[i].keys; key->name; key++) {
            char *heading = memory_format("`[%s]`", tuning_schema.parts[i].section);
            char *name = memory_format("`%s`", key->name);
            if (!strstr(manual.bytes, heading) || !strstr(manual.bytes, name))
                fail_msg("%s %s", heading, name);
            free(heading);
            free(name);
        }
    free(manual.bytes);
    free(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(human_units_become_tiles_and_ticks),
        cmocka_unit_test(it_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_fault_is_named_with_its_line_and_changes_nothing),
        cmocka_unit_test(the_rules_hold_at_the_ends_of_every_range_even_when_swapped_in_play),
        cmocka_unit_test(the_manual_names_every_section_and_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
