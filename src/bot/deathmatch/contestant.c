#include "bot/deathmatch/contestant.h"

#include <stdlib.h>

#include "base/memory.h"
#include "bot/clearance.h"
#include "bot/deathmatch/duel.h"
#include "bot/deathmatch/itinerary.h"
#include "bot/pilot.h"
#include "game/match/query.h"

enum {
    USUAL_RANGE = 5 * FIXED_ONE,
    BLAST_MARGIN = FIXED_HALF,
    CLEAR_OF_A_BARREL = 3 * FIXED_ONE,
};

struct contestant {
    const struct talent *talent;
    struct hands *hands; /* or NULL */
    int next_tick;       /* any other tick means a new arena */
    bool alive;
    struct senses senses;
    struct recall recall;
    struct itinerary itinerary;
    struct duel duel;
    struct pilot pilot;
    struct bot_route route;
};

struct contestant *contestant_create(const struct talent *talent, const struct hands_setup *hands,
                                     uint64_t seed)
{
    struct contestant *bot = memory_new(1, sizeof *bot);
    struct random *streams[] = {&bot->senses.random, &bot->recall.random, &bot->itinerary.random,
                                &bot->duel.random, &bot->pilot.random};
    for (int i = 0; i < COUNT(streams); i++)
        *streams[i] = random_start(seed, (uint64_t)i + 1);
    bot->talent = talent;
    bot->hands = hands ? hands_create(*hands, seed) : NULL;
    bot->next_tick = -1;
    return bot;
}

void contestant_free(struct contestant *bot)
{
    if (bot)
        hands_free(bot->hands);
    free(bot);
}

static void begin_arena(struct contestant *bot, const struct world *world)
{
    itinerary_start(&bot->itinerary, bot->talent, world);
    route_start(&bot->route, world, ERRAND_REACH);
    bot->alive = false;
}

/* Of an earlier life it remembers only the pickups. */
static void begin_life(struct contestant *bot, const struct world *world,
                       const struct player *player)
{
    bot->senses.count = 0;
    bot->recall = (struct recall){.random = bot->recall.random};
    bot->duel = (struct duel){.random = bot->duel.random};
    bot->itinerary.trip.tile = NO_TILE;
    route_send(&bot->route, (struct errand){.kind = ERRAND_REACH, .tile = NO_TILE});
    pilot_start(&bot->pilot, world, player);
}

static void perceive(struct contestant *bot, const struct world *world, const struct player *player)
{
    senses_gather(&bot->senses, bot->talent, world, player);
    for (struct clue clue;
         senses_next(&bot->senses, world->ticks - bot->talent->delay_ticks, &clue);)
        recall_take(&bot->recall, bot->talent, &clue, player->position, world->ticks);
    depots_watch(&bot->itinerary.depots, bot->talent, world, player);
    route_watch(&bot->route, world, player);
}

/* The route's target is a barrel that bars the way. */
static struct intent clear_way(const struct bot_moment *now, struct intent walking)
{
    struct point here = now->stance.position, barrel = now->world->actors[walking.target].position;
    if (!world_sight(now->world, here, barrel)) {
        walking.target = NOBODY;
        return walking;
    }
    struct point back = point_toward(barrel, here, FIXED_ONE);
    bool backing = point_within(here, barrel, CLEAR_OF_A_BARREL) &&
                   clearance_has_room(now->world, now->player, here, back);
    return (struct intent){.look = point_bearing(here, barrel),
                           .way = point_scale(back, backing * FIXED_ONE),
                           .target = backing ? NOBODY : walking.target,
                           .slack = DEGREES(2),
                           .fighting = true};
}

static void avoid_grenade(const struct bot_moment *now, struct point grenade, struct intent *intent)
{
    struct point here = now->stance.position, away = point_toward(grenade, here, FIXED_ONE);
    fixed danger = now->world->tuning->grenade.blast.radius + BLAST_MARGIN;
    if (point_within(here, grenade, danger) && point_along(intent->way, away) < FIXED_HALF)
        intent->way = away;
}

static struct intent think(struct contestant *bot, const struct bot_moment *now)
{
    const struct world *world = now->world;
    const struct player *player = now->player;
    struct recall *recall = &bot->recall;
    const struct contact *foe = recall_choose_foe(recall, player->position, world->ticks);
    itinerary_steer(&bot->itinerary, world, player, &recall->quarry, &bot->route);
    struct intent walking = route_follow(&bot->route, world, player, now->stance), intent = walking;
    if (foe) {
        intent = duel_intent(&bot->duel, now, foe, walking,
                             itinerary_is_urgent(&bot->itinerary, bot->talent, world, player));
    } else if (world->ticks < recall->alarm.until) {
        intent =
            (struct intent){.look = point_bearing(now->stance.position, recall->alarm.position),
                            .way = walking.way,
                            .target = NOBODY,
                            .slack = BOT_HALF_VIEW / 2,
                            .fighting = true};
    } else if (walking.target != NOBODY) {
        intent = clear_way(now, walking);
    } else if (world->ticks % SENSES_LOOK_TICKS == 0 || bot->hands) {
        intent.weapon = duel_weapon(world, player, USUAL_RANGE);
    }
    if (bot->talent->seasoned && world->ticks < recall->grenade.until)
        avoid_grenade(now, recall->grenade.position, &intent);
    pilot_get_unstuck(&bot->pilot, world, player, foe || bot->route.waiting, &intent);
    pilot_mind_footing(world, now->stance, walking, &intent);
    return intent;
}

/* It shoots when it faces where it believes its target to be, right or wrong. */
static struct command obey(struct contestant *bot, const struct world *world,
                           const struct player *player, struct intent intent)
{
    intent.way = point_scale(intent.way, percent_of(FIXED_ONE, bot->talent->pace_percent));
    struct command command = pilot_command(&bot->pilot, world, player, intent);
    bool faced = abs(angle_difference(player->facing, intent.look)) <= intent.slack;
    command.buttons |= (bot->talent->assisted ? BUTTON_ASSIST : 0) |
                       (faced && intent.target != NOBODY ? BUTTON_FIRE : 0) |
                       (faced && intent.grenade ? BUTTON_GRENADE : 0);
    bot->duel.lobbing &= !(command.buttons & BUTTON_GRENADE);
    return command;
}

static struct intent decide(struct contestant *bot, const struct world *world,
                            const struct player *player, struct stance stance)
{
    if (bot->alive)
        return think(bot, &(struct bot_moment){world, player, bot->talent, stance});
    return (struct intent){
        .look = stance.facing, .target = NOBODY, .use = player_may_respawn(world, player)};
}

struct command contestant_command(struct contestant *bot, const struct world *world, int seat)
{
    const struct player *player = &world->players[seat];
    if (world->ticks == 0 || world->ticks != bot->next_tick)
        begin_arena(bot, world);
    bot->next_tick = world->ticks + 1;
    bool alive = player_is_standing(player);
    if (alive && !bot->alive)
        begin_life(bot, world, player);
    bot->alive = alive;
    if (alive)
        perceive(bot, world, player);
    struct stance stance = {player->position, player->facing};
    if (!bot->hands)
        return obey(bot, world, player, decide(bot, world, player, stance));
    if (!player_is_on_field(player))
        return (struct command){0};
    if (hands_ready(bot->hands)) {
        stance = hands_foresee(bot->hands, world, player);
        struct intent intent = decide(bot, world, player, stance);
        hands_act(bot->hands, stance, &intent);
    }
    return hands_command(bot->hands, world, player);
}
