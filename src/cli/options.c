#include "cli/options.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "base/typos.h"
#include "base/util.h"

/* Pairs that make no sense together, beyond what the tasks rule out. */
static const enum option_id clashes[][2] = {
    {OPTION_LEVEL, OPTION_MAZE},         {OPTION_LEVEL, OPTION_DAILY},
    {OPTION_MAZE, OPTION_DAILY},         {OPTION_DAILY, OPTION_SEED},
    {OPTION_HOSTED, OPTION_RECORD},      {OPTION_HOSTED, OPTION_SOUND_PIPE},
    {OPTION_DEATHMATCH, OPTION_COOP},    {OPTION_DEATHMATCH, OPTION_MAZE},
    {OPTION_DEATHMATCH, OPTION_DAILY},   {OPTION_COOP, OPTION_MAZE},
    {OPTION_COOP, OPTION_DAILY},         {OPTION_DESCENT, OPTION_LEVEL},
    {OPTION_DESCENT, OPTION_MAZE},       {OPTION_DESCENT, OPTION_DAILY},
    {OPTION_DESCENT, OPTION_DEATHMATCH}, {OPTION_DESCENT, OPTION_COOP},
};

/* The first of each pair means nothing without the second. */
static const enum option_id needs[][2] = {
    {OPTION_SPAN, OPTION_CAST},
    {OPTION_SIZE, OPTION_CAST},
    {OPTION_FOLLOW, OPTION_CAST},
    {OPTION_CAST, OPTION_REPLAY},
};

/* What was typed for each option: its value, "" for a bare one, or NULL. */
struct given {
    const char *values[OPTION_COUNT];
};

static bool refuse_word(const char *word, struct problem *problem)
{
    if (word[0] != '-' || word[1] == '\0')
        return problem_set(problem, "unexpected argument '%s'", word);
    int length = (int)strcspn(word, "=");
    struct span name = {word + 2, word[1] == '-' ? length - 2 : 0};
    int matches = 0;
    for (int id = 0; id < OPTION_COUNT && name.length > 0; id++)
        matches += strncmp(option_rows[id].name, name.start, (size_t)name.length) == 0;
    if (matches > 1)
        return problem_set(problem, "ambiguous option '%.*s'", length, word);
    struct suggestion suggestion = {.typed = name};
    for (int id = 0; id < OPTION_COUNT; id++)
        suggestion_offer(&suggestion, option_rows[id].name);
    if (suggestion.word[0])
        return problem_set(problem, "unknown option '%.*s'; did you mean '--%s'?", length, word,
                           suggestion.word);
    return problem_set(problem, "unknown option '%.*s'", length, word);
}

static bool gather(int count, char **words, struct given *given, struct problem *problem)
{
    enum { FIRST_CODE = 256 }; /* above every short option */
    struct option longs[OPTION_COUNT + 1] = {0};
    for (int id = 0; id < OPTION_COUNT; id++)
        longs[id] = (struct option){option_rows[id].name, option_rows[id].argument != NULL, NULL,
                                    FIRST_CODE + id};

    optind = 0;
    for (int at = 1, code; (code = getopt_long(count, words, "+:h", longs, NULL)) != -1;
         at = optind) {
        bool misused = code == '?' || code == ':';
        int id = code == 'h' ? OPTION_HELP : (misused ? optopt : code) - FIRST_CODE;
        if (id < 0)
            return refuse_word(words[at], problem);
        const struct option_row *row = &option_rows[id];
        if (misused && !row->argument)
            return problem_set(problem, "--%s takes no value", row->name);
        /* A forgotten value would otherwise swallow the next option. */
        if (row->argument &&
            (misused || !*optarg || (optarg == words[optind - 1] && strncmp(optarg, "--", 2) == 0)))
            return problem_set(problem, "--%s needs a value: %s", row->name, row->argument);
        given->values[id] = row->argument ? optarg : "";
    }
    return optind >= count || problem_set(problem, "unexpected argument '%s'", words[optind]);
}

static bool refuse_pair(int one, int other, struct problem *problem)
{
    return problem_set(problem, "--%s cannot be used with --%s", option_rows[one].name,
                       option_rows[other].name);
}

/* Starting a run gives way to any other task, which may then refuse it. */
static bool choose_task(const struct given *given, struct options *out, struct problem *problem)
{
    int chooser = -1;
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!given->values[id] || option_rows[id].task == TASK_MENU)
            continue;
        if (out->task > TASK_PLAY && option_rows[id].task > TASK_PLAY)
            return refuse_pair(id, chooser, problem);
        if (option_rows[id].task > out->task) {
            chooser = id;
            out->task = option_rows[id].task;
            out->file =
                option_rows[id].argument && out->task > TASK_PLAY ? given->values[id] : NULL;
        }
    }
    for (int i = 0; i < COUNT(needs); i++)
        if (given->values[needs[i][0]] && !given->values[needs[i][1]])
            return problem_set(problem, "--%s needs --%s", option_name(needs[i][0]),
                               option_name(needs[i][1]));
    for (int id = 0; id < OPTION_COUNT; id++)
        if (given->values[id] && option_rows[id].only_in &&
            !(option_rows[id].only_in & 1 << out->task))
            return chooser < 0 ? problem_set(problem, "--%s needs --scores", option_rows[id].name)
                               : refuse_pair(id, chooser, problem);
    for (int i = 0; i < COUNT(clashes); i++)
        if (given->values[clashes[i][0]] && given->values[clashes[i][1]])
            return refuse_pair(clashes[i][0], clashes[i][1], problem);
    return true;
}

/* The place of the value among the words of the row's argument. Keeps `*out` if none is given. */
static bool read_choice(const struct given *given, enum option_id id, int *out,
                        struct problem *problem)
{
    if (!given->values[id])
        return true;
    const char *word = option_rows[id].argument;
    for (*out = 0; *word; ++*out) {
        struct span choice = {word, (int)strcspn(word, "|")};
        if (span_is(choice, given->values[id]))
            return true;
        word += choice.length + (word[choice.length] == '|');
    }
    return problem_set(problem, "--%s must be one of %s, not '%s'", option_rows[id].name,
                       option_rows[id].argument, given->values[id]);
}

static bool is_digits(const char *text)
{
    return *text && text[strspn(text, "0123456789")] == '\0';
}

static bool read_level(const char *value, struct course *course, struct problem *problem)
{
    if (!is_digits(value + (*value == '-' || *value == '+'))) {
        course->mode = COURSE_FILE;
        course->path = value;
        return true;
    }
    long long number;
    int last = course_last_level(course);
    if (!span_to_integer(span_of(value), 1, last, &number))
        return problem_set(problem, "--level must be 1 to %d or a level file, not '%s'", last,
                           value);
    course->first_level = (int)number;
    return true;
}

static bool read_seed(const char *value, uint64_t *seed, struct problem *problem)
{
    errno = 0;
    *seed = strtoull(value, NULL, 10);
    return (is_digits(value) && errno == 0) ||
           problem_set(problem, "--seed must be 0 to %llu, not '%s'",
                       (unsigned long long)UINT64_MAX, value);
}

static bool read_plan(const struct given *given, struct options *out, struct problem *problem)
{
    const char *const *values = given->values;
    struct course *course = &out->launch.plan.course;
    course->first_level = 1;
    out->launch.plan.mode = values[OPTION_DEATHMATCH] ? MODE_DEATHMATCH
                            : values[OPTION_COOP]     ? MODE_COOP
                                                      : MODE_SOLO;
    course->mode = values[OPTION_DEATHMATCH] ? COURSE_ARENAS
                   : values[OPTION_DAILY]    ? COURSE_DAILY
                   : values[OPTION_DESCENT]  ? COURSE_DESCENT
                   : values[OPTION_MAZE]     ? COURSE_MAZE
                                             : COURSE_CAMPAIGN;
    out->launch.plan.bot = values[OPTION_AUTOPLAY] || values[OPTION_BOT];
    out->launch.seeded = values[OPTION_SEED];
    out->launch.names_skill = values[OPTION_SKILL];
    int skill = SKILL_NORMAL, style = BOT_DIRECT;
    if (!read_choice(given, OPTION_SKILL, &skill, problem) ||
        !read_choice(given, OPTION_BOT, &style, problem) ||
        (values[OPTION_LEVEL] && !read_level(values[OPTION_LEVEL], course, problem)) ||
        (out->launch.seeded && !read_seed(values[OPTION_SEED], &course->seed, problem)))
        return false;
    out->launch.plan.skill = skill;
    out->launch.plan.bot_style = style;

    if (course->mode == COURSE_DAILY && skill != SKILL_NORMAL)
        return problem_set(problem, "--daily is always played on normal, not with --skill %s",
                           values[OPTION_SKILL]);
    if (out->task == TASK_HEADLESS && !out->launch.plan.bot && out->launch.plan.mode == MODE_SOLO)
        return problem_set(problem, "--headless needs --autoplay");
    return true;
}

/* A party that went on from where it was would ignore these. */
static bool names_a_start(const struct given *given, const struct run_plan *plan)
{
    return (given->values[OPTION_LEVEL] && plan->course.mode != COURSE_FILE) ||
           (plan->mode == MODE_COOP && (given->values[OPTION_SKILL] || given->values[OPTION_SEED]));
}

static bool read_wish(const struct given *given, struct options *out, struct problem *problem)
{
    const char *bots = given->values[OPTION_BOTS];
    long long count = BOTS_USUAL, least = out->task == TASK_HEADLESS;
    if (bots && out->task != TASK_MENU && out->launch.plan.mode == MODE_SOLO)
        return problem_set(problem, "--bots needs --deathmatch or --coop");
    if (bots && !span_to_integer(span_of(bots), least, WORLD_PLAYER_LIMIT, &count))
        return problem_set(problem, "--bots must be %lld to %d, not '%s'", least,
                           WORLD_PLAYER_LIMIT, bots);
    out->wish = (struct match_wish){
        .bots = (int)count,
        .afresh = names_a_start(given, &out->launch.plan),
        .data = out->data,
        .record = out->launch.record,
    };
    return true;
}

static bool read_overrides(const struct given *given, struct options *out, struct problem *problem)
{
    struct settings trial = settings_default();
    struct problem cause;
    if (given->values[OPTION_NAME] && !name_check(given->values[OPTION_NAME], &cause))
        return problem_set(problem, "--name: %s", cause.text);
    for (int id = 0; id < OPTION_COUNT; id++) {
        for (enum setting setting = 0; setting < SETTING_COUNT && given->values[id]; setting++) {
            if (strcmp(option_rows[id].name, setting_name(setting)) != 0)
                continue;
            if (!setting_parse(&trial, setting, given->values[id], &cause))
                return problem_set(problem, "--%s", cause.text);
            out->profile.overrides[setting] = given->values[id];
        }
    }
    if (out->sound_pipe && (trial.sound == SOUND_OFF || trial.sound == SOUND_BELL))
        return problem_set(problem, "--sound-pipe cannot be used with --sound %s",
                           given->values[OPTION_SOUND]);
    return true;
}

bool options_parse(int count, char **words, struct options *out, struct problem *problem)
{
    struct given given = {0};
    if (!gather(count, words, &given, problem))
        return false;
    *out = (struct options){
        .json = given.values[OPTION_JSON],
        .hosted = given.values[OPTION_HOSTED],
        .launch.record = given.values[OPTION_RECORD],
        .profile = {.config = given.values[OPTION_CONFIG], .database = given.values[OPTION_DB]},
        .cast = {given.values[OPTION_CAST], .follow = given.values[OPTION_FOLLOW]},
        .data = given.values[OPTION_DATA],
        .sound_pipe = given.values[OPTION_SOUND_PIPE],
    };
    if (given.values[OPTION_HELP] || given.values[OPTION_VERSION]) {
        out->task = given.values[OPTION_HELP] ? TASK_HELP : TASK_VERSION;
        return true;
    }
    return choose_task(&given, out, problem) && read_plan(&given, out, problem) &&
           read_wish(&given, out, problem) && read_overrides(&given, out, problem) &&
           cast_plan_read(&out->cast, given.values[OPTION_SPAN], given.values[OPTION_SIZE],
                          problem);
}
