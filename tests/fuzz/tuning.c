/*
 * Whatever the reader accepts must be safe to play by. The input is completed with those built-in
 * settings that it leaves out, so that a short one gets as far as the rules.
 */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/memory.h"
#include "content/level/reader.h"
#include "content/tuning_reader.h"
#include "support/fuzz.h"
#include "support/melee.h"

/* Blanks the line of `text` on which the reader met a setting again; false for any other fault. */
static bool blank_repeat(char *text, size_t size, const struct problem *problem)
{
    if (!strstr(problem->text, " is already set on line ") || strchr(problem->text, '\''))
        return false;
    long number = strtol(problem->text + 2, NULL, 10);
    struct lines lines = lines_start(text, size);
    struct span line = {text, 0};
    while (lines.number < number && lines_next(&lines, &line))
        ;
    memset(text + (line.start - text), ' ', (size_t)line.length);
    return true;
}

static void play(const struct tuning *tuning)
{
    static struct level level;
    static struct world world;
    struct problem problem;
    if (level.width == 0)
        level_read((struct source){"melee", melee_level, strlen(melee_level)}, &level, &problem);
    struct random random = random_start(1, 0);
    world_start(&world, world_setup_solo(&level, tuning, SKILL_NORMAL, 1));
    assert(!*melee_play(&world, &random, 600));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct problem problem;
    struct source built_in;
    struct assets *assets = assets_open(NULL, &problem);
    assets_read(assets, "tuning.ini", &built_in, &problem);
    size_t total = size + 1 + built_in.size;
    char *text = memory_new(total + 1, 1);
    memcpy(text, data, size);
    text[size] = '\n';
    memcpy(text + size + 1, built_in.bytes, built_in.size);

    struct tuning tuning;
    bool read;
    do
        read = tuning_read((struct source){"t", text, total}, &tuning, &problem);
    while (!read && blank_repeat(text, total, &problem));
    if (read)
        play(&tuning);
    else
        assert(problem.text[0] && !strchr(problem.text, '\033'));
    free(text);
    assets_close(assets);
    return 0;
}
