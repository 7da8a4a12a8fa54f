/*
 * How each arena plays among equal bots: how soon a fight is found, whether kills are spread over
 * it, and whether any start is better than another. With the argument "map", it draws the spread.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "game/player.h"
#include "support/contest.h"

enum { MATCHES = 20, SIDE_LIMIT = 64, SPOT = 3 /* tiles across */, WAIT_LIMIT = 60 };

struct life {
    int start, ticks;
    bool found; /* an opponent in the view */
};

static struct survey {
    struct life lives[WORLD_PLAYER_LIMIT];
    int waits[WAIT_LIMIT + 1], wait_count; /* by whole seconds, rounded up */
    int kills_from[SIDE_LIMIT][SIDE_LIMIT], kills, mishaps;
    int start_lives[LEVEL_START_LIMIT], start_kills[LEVEL_START_LIMIT];
} survey;

static struct venue *venue;

static int nearest_start(const struct world *world, struct point position)
{
    int best = 0;
    for (int i = 1; i < world->level->start_count; i++)
        if (point_distance(position, world_tile_middle(world, level_start_tile(world->level, i))) <
            point_distance(position,
                           world_tile_middle(world, level_start_tile(world->level, best))))
            best = i;
    return best;
}

static bool sees_opponent(const struct world *world, const struct player *player)
{
    for (const struct player *other = world->players; other < world->players + world->player_count;
         other++) {
        int off =
            angle_difference(player->facing, point_bearing(player->position, other->position));
        if (other != player && player_is_present(other) && int_max(off, -off) < ANGLE_QUARTER / 3 &&
            world_sight(world, player->position, other->position))
            return true;
    }
    return false;
}

static void follow_life(const struct world *world, const struct player *player, struct life *life)
{
    if (life->ticks++ == 0) {
        life->start = nearest_start(world, player->position);
        survey.start_lives[life->start]++;
    }
    if (life->found || !sees_opponent(world, player))
        return;
    life->found = true;
    survey.waits[int_min(life->ticks / TICKS_PER_SECOND + 1, WAIT_LIMIT)]++;
    survey.wait_count++;
}

static void count_death(const struct world *world, const struct event *event)
{
    if (!entity_is_player(event->source) || event->source == event->target) {
        survey.mishaps++;
        return;
    }
    struct point from = entity_position(world, event->source);
    survey.kills_from[fixed_floor(from.y)][fixed_floor(from.x)]++;
    survey.start_kills[survey.lives[entity_seat(event->source)].start]++;
    survey.kills++;
}

static void watch(const struct world *world, struct command *commands)
{
    (void)commands;
    for (int i = 0; i < world->event_count; i++)
        if (world->events[i].type == EVENT_PLAYER_DIED)
            count_death(world, &world->events[i]);
    for (int seat = 0; seat < world->player_count; seat++)
        if (player_is_present(&world->players[seat]))
            follow_life(world, &world->players[seat], &survey.lives[seat]);
        else
            survey.lives[seat] = (struct life){.start = survey.lives[seat].start};
}

static int wait_within(int percent)
{
    int seconds = 0;
    for (int count = 0; count * 100 < survey.wait_count * percent;)
        count += survey.waits[++seconds];
    return seconds;
}

static int best_spot(void)
{
    int best = 0;
    for (int y = 0; y + SPOT <= SIDE_LIMIT; y++)
        for (int x = 0; x + SPOT <= SIDE_LIMIT; x++) {
            int kills = 0;
            for (int i = 0; i < SPOT * SPOT; i++)
                kills += survey.kills_from[y + i / SPOT][x + i % SPOT];
            best = int_max(best, kills);
        }
    return best;
}

/* A digit is that many times the kills of an average tile. */
static void draw_spread(const struct level *level)
{
    for (int y = 0; y < level->height; y++, putchar('\n'))
        for (int x = 0; x < level->width; x++) {
            int kills = survey.kills_from[y][x];
            int share = int_min(kills * level->width * level->height / survey.kills, 9);
            putchar(tile_is_solid(level_tile(level, x, y)) ? '#' : kills ? '0' + share : ' ');
        }
}

static void measure(int players)
{
    const struct level *level = &venue->level;
    struct entrant entrants[WORLD_PLAYER_LIMIT];
    for (int seat = 0; seat < players; seat++)
        entrants[seat] = (struct entrant){&talents[SKILL_NORMAL], NULL};
    survey = (struct survey){0};
    int ticks = 0;
    for (int match = 1; match <= MATCHES; match++) {
        memset(survey.lives, 0, sizeof survey.lives);
        contest_play(venue, entrants, players, (uint64_t)match, watch);
        ticks += venue->world.ticks;
    }
    printf("%-13s %7d %7d %5d %4d %8.1f%% %7.1f%% ", level->name, players,
           ticks / MATCHES / TICKS_PER_SECOND, wait_within(50), wait_within(90),
           100.0 * best_spot() / survey.kills, 100.0 * survey.mishaps / survey.kills);
    for (int i = 0; i < level->start_count; i++)
        printf(" %.1f", (double)survey.start_kills[i] / int_max(survey.start_lives[i], 1));
    putchar('\n');
}

int main(int argc, char **argv)
{
    venue = venue_create();
    puts("arena         players seconds  wait  90% best spot  mishaps  kills a life, by start");
    for (int number = 1; number <= ARENA_LEVELS; number++) {
        venue_load(venue, COURSE_ARENAS, number);
        assert(venue->level.width <= SIDE_LIMIT && venue->level.height <= SIDE_LIMIT);
        for (int players = 2; players <= WORLD_PLAYER_LIMIT; players *= 2)
            measure(players);
        if (argc > 1 && strcmp(argv[1], "map") == 0)
            draw_spread(&venue->level);
    }
    free(venue);
    return 0;
}
