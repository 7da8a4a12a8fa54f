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

enum { MATCHES = 200 };

static const struct hands_setup near_kitty = {20, true}, far_kitty = {150, true};
static const struct hands_setup near_xterm = {20, false}, far_xterm = {150, false};
static const struct hands_setup kitty = {80, true}, xterm = {80, false};

static struct venue *venue;
static int matches = MATCHES;
static bool failed;

struct bout {
    const char *label;
    struct entrant first, second;
    int least_percent; /* of the kills, that the first must take */
    contest_watcher *watch;
};

static void forbid_looking_back(const struct world *world, struct command *commands)
{
    for (int seat = 0; seat < world->player_count; seat++)
        commands[seat].lag_ticks = 0;
}

static void forbid_assist(const struct world *world, struct command *commands)
{
    for (int seat = 0; seat < world->player_count; seat++)
        commands[seat].buttons &= (uint8_t)~BUTTON_ASSIST;
}

/* Each seed is played from both seats, and the arenas take turns. */
static void play_bout(struct bout bout)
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
    printf("%s: %.1f%% of %d kills; won %d of %d%s\n", bout.label, percent, kills[0] + kills[1],
           wins, matches, percent >= bout.least_percent ? "" : "; TOO FEW");
    fflush(stdout);
    failed |= !(percent >= bout.least_percent);
}

static struct entrant practised(const struct hands_setup *hands)
{
    return (struct entrant){&practised_talent, hands};
}

static void measure_fairness(void)
{
    const struct bout bouts[] = {
        {"150 against 20 ms, releases", practised(&far_kitty), practised(&near_kitty), 45, NULL},
        {"150 against 20 ms, xterm", practised(&far_xterm), practised(&near_xterm), 45, NULL},
        {"xterm against releases, 80 ms", practised(&xterm), practised(&kitty), 40, NULL},
        {"150 against 20 ms, releases, with no look-back", practised(&far_kitty),
         practised(&near_kitty), 0, forbid_looking_back},
        {"150 against 20 ms, xterm, with no look-back", practised(&far_xterm),
         practised(&near_xterm), 0, forbid_looking_back},
        {"xterm against releases, with no bending of shots", practised(&xterm), practised(&kitty),
         0, forbid_assist},
    };
    for (const struct bout *bout = bouts; bout < bouts + sizeof bouts / sizeof *bouts; bout++)
        play_bout(*bout);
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
            play_bout((struct bout){label, people[i].entrant, {&talents[skill], NULL}, 0, NULL});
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
    double seconds = 0;
    int played = 0, deaths = 0, kills = 0;
    for (; played * ARENA_LEVELS < matches; played++) {
        contest_play(venue, entrants, WORLD_PLAYER_LIMIT, played, watch_loitering);
        seconds += (double)venue->world.ticks / TICKS_PER_SECOND;
        for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++) {
            deaths += venue->world.players[seat].standing.deaths;
            kills += venue->world.players[seat].standing.kills;
        }
    }
    printf("8 bots in %s: %.3f%% of a core; %.0f s a match; %d accidents in %d deaths; "
           "%.1f s at most in one place, at %d,%d\n",
           venue->level.name, 100.0 * (double)(clock() - began) / CLOCKS_PER_SEC / seconds,
           seconds / played, deaths - kills, deaths,
           (double)loitering.worst_ticks / TICKS_PER_SECOND, fixed_floor(loitering.worst_place.x),
           fixed_floor(loitering.worst_place.y));
    failed |= loitering.worst_ticks > LONGEST_LOITER;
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
