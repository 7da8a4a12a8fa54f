#include "journal/ranking.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/lines.h"
#include "journal/releases.h"

int ranking_day(int64_t time)
{
    struct tm date = {0};
    gmtime_r(&(time_t){(time_t)time}, &date);
    return (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
}

bool source_equals(struct source a, struct source b)
{
    return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

static bool unranked(struct problem *problem, const char *reason)
{
    return problem_set(problem, "the run is not ranked: %s", reason);
}

static bool check_plan(const struct header *header, struct problem *problem)
{
    const struct course *course = &header->plan.course;
    if (header->plan.mode != MODE_SOLO)
        return unranked(problem, "it is a match");
    if (!ranking_has_board(course->mode))
        return unranked(problem, "only the campaign, the descent and the daily mazes are");
    if (course->first_level != 1 || header->last_level != course_last_level(course))
        return unranked(problem, "it is not the whole course from level 1");
    if (course->mode == COURSE_CAMPAIGN)
        return true;
    if (course->mode == COURSE_DESCENT)
        return header->plan.skill == SKILL_NORMAL ||
               unranked(problem, "the descent counts only on normal");
    if (header->plan.skill != SKILL_NORMAL)
        return unranked(problem, "the daily mazes count only on normal");
    /* Midnight can fall between choosing the mazes and starting on them. */
    enum { GRACE_SECONDS = 600 };
    if (course->seed != (uint64_t)ranking_day(header->started) &&
        course->seed != (uint64_t)ranking_day(header->started - GRACE_SECONDS))
        return unranked(problem, "its mazes are not those of the day on which it began");
    return true;
}

/* A level or a tuning, read line by line without its comments. */
struct statements {
    struct lines lines;
    bool tuning;  /* where a comment may also end a line */
    bool in_grid; /* of a level, where '#' is a wall */
};

static struct span strip_comment(const struct statements *text, struct span line)
{
    for (int i = 0; i < line.length && (i == 0 || text->tuning); i++)
        if (line.start[i] == ';' || (line.start[i] == '#' && !text->in_grid))
            return span_trim((struct span){line.start, i});
    return line;
}

static bool next_statement(struct statements *text, struct span *line)
{
    while (lines_next(&text->lines, line)) {
        *line = strip_comment(text, span_trim(*line));
        if (line->length == 0)
            continue;
        text->in_grid =
            text->in_grid ? !span_is(*line, "end") : line->start[line->length - 1] == ':';
        return true;
    }
    return false;
}

static bool same_but_for_comments(struct source a, struct source b, bool tuning)
{
    struct statements these = {.lines = lines_start(a.bytes, a.size), .tuning = tuning};
    struct statements those = {.lines = lines_start(b.bytes, b.size), .tuning = tuning};
    struct span one, other;
    while (next_statement(&these, &one))
        if (!next_statement(&those, &other) || one.length != other.length ||
            memcmp(one.start, other.start, (size_t)one.length) != 0)
            return false;
    return !next_statement(&those, &other);
}

bool ranking_same_level(struct source a, struct source b)
{
    return same_but_for_comments(a, b, false);
}

bool ranking_find_built_in(struct assets *built_in, const char *name, struct source *text)
{
    struct problem none;
    struct source own;
    if (!assets_read(built_in, name, &own, &none) ||
        !same_but_for_comments(*text, own, strcmp(name, TUNING_ASSET) == 0))
        return false;
    *text = own;
    return true;
}

static bool is_built_in(const char *name, struct source text)
{
    struct problem none;
    struct assets *built_in = assets_open(NULL, &none);
    bool same = ranking_find_built_in(built_in, name, &text);
    assets_close(built_in);
    return same;
}

static bool is_own_tuning(int rules, struct source tuning)
{
    return (rules == RULES_CURRENT && is_built_in(TUNING_ASSET, tuning)) ||
           releases_had_tuning(rules, tuning);
}

bool ranking_is_own_campaign(int rules, struct source tuning, const struct checkpoint *checkpoint)
{
    char *name = course_campaign_asset(checkpoint->level);
    bool current = rules == RULES_CURRENT && is_built_in(TUNING_ASSET, tuning) &&
                   is_built_in(name, checkpoint->text);
    free(name);
    return current || releases_had_level(rules, tuning, checkpoint->level, checkpoint->text);
}

static bool is_own_maze(int rules, const struct course *course, const struct checkpoint *checkpoint)
{
    struct text maze = course_generate(course, rules, checkpoint->level);
    bool same = source_equals(checkpoint->text, (struct source){"", maze.bytes, maze.size});
    free(maze.bytes);
    return same;
}

static bool check_data(const struct header *header, const struct checkpoint *checkpoint,
                       struct source tuning, struct problem *problem)
{
    const struct course *course = &header->plan.course;
    int rules = header->version.rules;
    bool own = course->mode == COURSE_CAMPAIGN
                   ? ranking_is_own_campaign(rules, tuning, checkpoint)
                   : is_own_tuning(rules, tuning) && is_own_maze(rules, course, checkpoint);
    return own || unranked(problem, "its game data is altered, or is not that of any release");
}

bool ranking_check_level(const struct header *header, const struct checkpoint *checkpoint,
                         struct source tuning, struct problem *problem)
{
    if (checkpoint->cause == CAUSE_RETRY)
        return unranked(problem, "it is a retry of a level");
    if (checkpoint->cause == CAUSE_RELOAD)
        return unranked(problem, "its game data was altered during play");
    return check_plan(header, problem) && check_data(header, checkpoint, tuning, problem);
}

bool ranking_check(const struct journal *journal, struct problem *problem)
{
    if (journal->version.rules != journal->header.version.rules)
        return unranked(problem, "it went on under newer rules than it began with");
    if (journal->tuning_count > 1)
        return unranked(problem, "its game data was altered during play");
    for (int i = 0; i < journal->segment_count; i++)
        if (!ranking_check_level(&journal->header, &journal->segments[i].checkpoint,
                                 journal->tuning, problem))
            return false;
    return true;
}
