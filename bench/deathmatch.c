/*
 * Whether a deathmatch is fair to a slow link and to a terminal with no key releases, how its bots
 * fare against models of people, and what they cost. Arguments: fairness, skills or crowd, for that
 * part alone; then the number of matches.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "support/contest.h"

enum {
    MATCHES = 200,
    FAR_PERCENT = 45, /* of the kills, at least */
    XTERM_PERCENT = 40,
};

static const struct hands_setup near_kitty = {20, .releases = true}, kitty = {80, .releases = true},
                                far_kitty = {150, .releases = true};
static const struct hands_setup near_xterm = {20, .releases = false},
                                xterm = {80, .releases = false},
                                far_xterm = {150, .releases = false};
static const struct hands_setup bare_kitty = {80, .releases = true, .unassisted = true},
                                bare_xterm = {80, .unassisted = true};

static struct venue *venue;
static int matches = MATCHES;
static bool failed;

struct bout {
    const char *label;
    struct entrant first, second;
    contest_watcher *watch;
};

static void hide_lag(const struct world *world, struct command *commands)
{
    for (int seat = 0; seat < world->player_count; seat++)
        commands[seat].lag_ticks = 0;
}

/* Returns the first's percentage of the kills. Each seed is played from both seats, and the arenas
 * take turns. */
static double play_bout(struct bout bout)
{
    int kills[2] = {0}, wins = 0;
    for (int match = 0; match < matches; match++) {
        int seat = match % 2;
        struct entrant entrants[2];
        entrants[seat] = bout.first;
        entrants[!seat] = bout.second;
        venue_load(venue, COURSE_ARENAS, 1 + match / 2 % ARENA_LEVELS);
        contest_play(venue, entrants, 2, 1 + match / 2, bout.watch);
        const struct player *players = venue->world.players;
        kills[0] += players[seat].standing.kills;
        kills[1] += players[!seat].standing.kills;
        wins += players[seat].carry.score > players[!seat].carry.score;
    }
    double percent = 100.0 * kills[0] / (kills[0] + kills[1]);
    printf("%s: %.1f%% of %d kills; won %d of %d\n", bout.label, percent, kills[0] + kills[1], wins,
           matches);
    fflush(stdout);
    return percent;
}

static void expect(bool met)
{
    if (!met)
        puts("  which is not as it should be");
    failed |= !met;
}

static struct entrant practised(const struct hands_setup *hands)
{
    return (struct entrant){&practised_talent, hands};
}

static double pit(const char *label, const struct hands_setup *first,
                  const struct hands_setup *second, contest_watcher *watch)
{
    return play_bout((struct bout){label, practised(first), practised(second), watch});
}

/* The last two take the game's help away, to show that each measure can fail. */
static void measure_fairness(void)
{
    expect(pit("150 against 20 ms, releases", &far_kitty, &near_kitty, NULL) >= FAR_PERCENT);
    expect(pit("150 against 20 ms, xterm", &far_xterm, &near_xterm, NULL) >= FAR_PERCENT);
    expect(pit("xterm against releases", &xterm, &kitty, NULL) >= XTERM_PERCENT);
    expect(pit("150 against 20 ms, releases, no allowance for lag", &far_kitty, &near_kitty,
               hide_lag) < FAR_PERCENT);
    expect(pit("xterm against releases, no aim assist", &bare_xterm, &bare_kitty, NULL) <
           XTERM_PERCENT);
}

static void measure_skills(void)
{
    const struct {
        const char *name;
        struct entrant entrant;
    } people[] = {{"a newcomer on xterm", {&newcomer_talent, &xterm}},
                  {"a practised player on xterm", practised(&xterm)},
                  {"a practised player with releases", practised(&near_kitty)}};
    for (size_t i = 0; i < sizeof people / sizeof *people; i++)
        for (enum skill skill = 0; skill < SKILL_COUNT; skill++) {
            char label[80];
            snprintf(label, sizeof label, "%s against %s", people[i].name, skill_names[skill]);
            play_bout((struct bout){label, people[i].entrant, {&talents[skill], NULL}, NULL});
        }
}

static struct loitering loitering;

static void watch_loitering(const struct world *world, struct command *commands)
{
    (void)commands;
    loitering_watch(&loitering, world);
}

static void measure_crowd(int arena)
{
    struct entrant entrants[WORLD_PLAYER_LIMIT];
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        entrants[seat] = (struct entrant){&talents[seat % SKILL_COUNT], NULL};
    venue_load(venue, COURSE_ARENAS, arena);
    loitering = (struct loitering){0};
    clock_t began = clock();
    venue->ticks = 0;
    int played = 0, deaths = 0, kills = 0;
    for (; played * ARENA_LEVELS < matches; played++) {
        contest_play(venue, entrants, WORLD_PLAYER_LIMIT, played, watch_loitering);
        for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++) {
            deaths += venue->world.players[seat].standing.deaths;
            kills += venue->world.players[seat].standing.kills;
        }
    }
    double seconds = (double)venue->ticks / TICKS_PER_SECOND;
    printf("8 bots in %s: %.3f%% of a core; %.0f s a match; %d accidents in %d deaths; "
           "%.1f s at most in one place, at %d,%d\n",
           venue->level.name, 100.0 * (double)(clock() - began) / CLOCKS_PER_SEC / seconds,
           seconds / played, deaths - kills, deaths,
           (double)loitering.worst_ticks / TICKS_PER_SECOND, fixed_floor(loitering.worst_place.x),
           fixed_floor(loitering.worst_place.y));
    expect(loitering.worst_ticks <= LONGEST_LOITER);
}

int main(int argc, char **argv)
{
    if (argc > 2)
        matches = (int)strtol(argv[2], NULL, 10);
    venue = venue_create();
    if (argc < 2 || strcmp(argv[1], "fairness") == 0)
        measure_fairness();
    if (argc < 2 || strcmp(argv[1], "skills") == 0)
        measure_skills();
    for (int arena = 1; arena <= ARENA_LEVELS && (argc < 2 || strcmp(argv[1], "crowd") == 0);
         arena++)
        measure_crowd(arena);
    free(venue);
    return failed;
}
