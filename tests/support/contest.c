#include "support/contest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bot/match_bot.h"
#include "content/level/reader.h"
#include "content/tuning_reader.h"
#include "support/playthrough.h"

const struct talent practised_talent = {.lead_ticks = HANDS_REACTION_TICKS,
                                        .notice_ticks = 10,
                                        .wobble = DEGREES(3),
                                        .trigger_percent = 100,
                                        .strafe_percent = 90,
                                        .retreat_percent = 35,
                                        .seasoned = true};

const struct talent newcomer_talent = {.delay_ticks = 12,
                                       .notice_ticks = 30,
                                       .wobble = DEGREES(8),
                                       .trigger_percent = 80,
                                       .strafe_percent = 10};

static struct problem problem;

static void need(bool done)
{
    if (!done) {
        fprintf(stderr, "%s\n", problem.text);
        abort();
    }
}

struct venue *venue_create(void)
{
    struct venue *venue = memory_new(1, sizeof *venue);
    struct assets *assets = assets_open(NULL, &problem);
    struct source source;
    need(assets_read(assets, "tuning.ini", &source, &problem) &&
         tuning_read(source, &venue->tuning, &problem));
    assets_close(assets);
    return venue;
}

void venue_load_text(struct venue *venue, const char *text)
{
    need(level_read((struct source){"venue", text, strlen(text)}, &venue->level, &problem));
}

void venue_load(struct venue *venue, enum course_mode mode, int number)
{
    struct assets *assets = assets_open(NULL, &problem);
    struct text text = {0};
    char *name;
    need(course_level_text(&(struct course){.mode = mode}, assets, number, &text, &name, &problem));
    need(level_load((struct source){name, text.bytes, text.size}, &venue->level, &problem));
    free(text.bytes);
    free(name);
    assets_close(assets);
}

uint64_t contest_seed(uint64_t seed, int part)
{
    return random_start(seed, (uint64_t)part).state;
}

static void empty_seats(struct command commands[WORLD_PLAYER_LIMIT])
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        commands[seat] = (struct command){.presence = PRESENCE_EMPTY};
}

void contest_play(struct venue *venue, const struct entrant *entrants, int count, uint64_t seed,
                  contest_watcher *watch)
{
    struct world *world = &venue->world;
    struct contestant *bots[WORLD_PLAYER_LIMIT];
    struct command commands[WORLD_PLAYER_LIMIT];
    for (int seat = 0; seat < count; seat++)
        bots[seat] = contestant_create(entrants[seat].talent, entrants[seat].hands,
                                       contest_seed(seed, seat));
    world_start(world, world_setup_match(MODE_DEATHMATCH, &venue->level, &venue->tuning,
                                         SKILL_NORMAL, seed));
    while (world->outcome == OUTCOME_PLAYING) {
        empty_seats(commands);
        for (int seat = 0; seat < count; seat++)
            commands[seat] = contestant_command(bots[seat], world, seat);
        if (watch)
            watch(world, commands);
        world_tick(world, commands);
    }
    venue->ticks += world->ticks;
    for (int seat = 0; seat < count; seat++)
        contestant_free(bots[seat]);
}

static bool is_trading_blows(const struct world *world, entity who)
{
    for (const struct event *at = world->events; at < world->events + world->event_count; at++)
        if (at->type == EVENT_PLAYER_HURT && entity_is_player(at->source) &&
            (at->source == who || at->target == who))
            return true;
    return false;
}

void loitering_watch(struct loitering *loitering, const struct world *world)
{
    for (int seat = 0; seat < world->player_count; seat++) {
        const struct player *player = &world->players[seat];
        if (world->ticks == 0 || !player_is_present(player) ||
            is_trading_blows(world, entity_of_seat(seat)) ||
            !point_within(player->position, loitering->anchors[seat], FIXED_ONE)) {
            loitering->anchors[seat] = player->position;
            loitering->ticks[seat] = 0;
        } else if (++loitering->ticks[seat] > loitering->worst_ticks) {
            loitering->worst_ticks = loitering->ticks[seat];
            loitering->worst_place = player->position;
        }
    }
}

static void play_coop_level(struct world *world, struct match_bot *const *bots, int count)
{
    struct command commands[WORLD_PLAYER_LIMIT];
    empty_seats(commands);
    while (world->outcome == OUTCOME_PLAYING && world->ticks < PLAYTHROUGH_LEVEL_TICKS) {
        for (int seat = 0; seat < count; seat++)
            commands[seat] = match_bot_command(bots[seat], world, seat, 0);
        world_tick(world, commands);
    }
}

bool contest_play_coop(struct venue *venue, int count, uint64_t seed)
{
    struct world *world = &venue->world;
    struct match_bot *bots[WORLD_PLAYER_LIMIT];
    for (int seat = 0; seat < count; seat++)
        bots[seat] = match_bot_create(SKILL_NORMAL, contest_seed(seed, seat));
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        venue_load(venue, COURSE_CAMPAIGN, number);
        struct world_setup setup = world_setup_match(MODE_COOP, &venue->level, &venue->tuning,
                                                     SKILL_NORMAL, contest_seed(seed, number));
        for (int seat = 0; seat < count && number > 1; seat++)
            setup.carries[seat] = world->players[seat].carry;
        world_start(world, setup);
        play_coop_level(world, bots, count);
        venue->ticks += world->ticks;
        if (world->outcome != OUTCOME_EXITED)
            break;
    }
    for (int seat = 0; seat < count; seat++)
        match_bot_free(bots[seat]);
    return world->outcome == OUTCOME_EXITED;
}
