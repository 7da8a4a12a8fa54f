#include "bot/deathmatch/senses.h"

#include <stdlib.h>

#include "base/util.h"
#include "bot/intent.h"
#include "game/power.h"

enum {
    SIGHT = 24 * FIXED_ONE,       /* beyond this a body is a speck */
    SMALL_SIGHT = 10 * FIXED_ONE, /* and a thing on the floor */
    UNDERFOOT = FIXED_HALF,
    WOUND_GUESS = 4 * FIXED_ONE, /* the screen shows a wound's direction, but not its distance */
    BLUR_PERCENT = 20,           /* of a noise's distance */
};

static void note(struct senses *senses, const struct world *world, struct clue clue)
{
    clue.tick = world->ticks;
    if (senses->count < CLUE_LIMIT)
        senses->queue[(senses->first + senses->count++) % CLUE_LIMIT] = clue;
}

bool senses_next(struct senses *senses, int tick, struct clue *clue)
{
    if (senses->count == 0 || senses->queue[senses->first].tick > tick)
        return false;
    *clue = senses->queue[senses->first];
    senses->first = (senses->first + 1) % CLUE_LIMIT;
    senses->count--;
    return true;
}

static bool is_in_view(const struct world *world, const struct player *player, struct point place,
                       fixed range)
{
    return point_within(player->position, place, range) &&
           abs(angle_difference(player->facing, point_bearing(player->position, place))) <=
               BOT_HALF_VIEW &&
           world_sight(world, player->position, place);
}

static void look(struct senses *senses, const struct world *world, const struct player *player)
{
    for (int seat = 0; seat < world->player_count; seat++) {
        const struct player *other = &world->players[seat];
        if (other != player && player_is_standing(other) &&
            is_in_view(world, player, other->position, SIGHT))
            note(senses, world,
                 (struct clue){.kind = CLUE_OPPONENT,
                               .seat = seat,
                               .shielded =
                                   other->safe_ticks > 0 || powers_taken(world, other, 100) == 0,
                               .position = other->position});
    }
    for (const struct actor *actor = world->actors + world->placed_count;
         actor < world->actors + world->actor_count; actor++)
        if (actor->kind == KIND_GRENADE && is_in_view(world, player, actor->position, SMALL_SIGHT))
            note(senses, world, (struct clue){.kind = CLUE_GRENADE, .position = actor->position});
}

static fixed earshot(const struct talent *talent, const struct world *world,
                     const struct event *event)
{
    if (event->type == EVENT_FIRED)
        return weapon_traits[event->weapon].melee
                   ? int_min(talent->shot_earshot, world->tuning->weapons[event->weapon].noise)
                   : talent->shot_earshot;
    return event->type == EVENT_FOOTSTEP || event->type == EVENT_LANDED ? talent->step_earshot : 0;
}

static struct point blur(struct senses *senses, const struct player *player, struct point source)
{
    fixed most = percent_of(point_distance(player->position, source), BLUR_PERCENT);
    source.x += random_between(&senses->random, -most, most);
    source.y += random_between(&senses->random, -most, most);
    return source;
}

static void follow(struct senses *senses, const struct talent *talent, const struct world *world,
                   const struct player *player, const struct event *event)
{
    entity self = player_entity(world, player);
    struct point here = player->position;
    if (event->type == EVENT_PLAYER_DIED || event->type == EVENT_LEFT) {
        entity who = event->type == EVENT_LEFT ? event->source : event->target;
        note(senses, world, (struct clue){.kind = CLUE_GONE, .seat = entity_seat(who)});
    } else if (event->source == self || !entity_is_player(event->source)) {
        return;
    } else if (event->type == EVENT_PLAYER_HURT && event->target == self) {
        struct point guess = point_add(here, point_toward(here, event->position, WOUND_GUESS));
        note(senses, world, (struct clue){.kind = CLUE_WOUND, .position = guess});
    } else if (point_within(here, event->position, earshot(talent, world, event))) {
        struct point guess = blur(senses, player, event->position);
        note(senses, world, (struct clue){.kind = CLUE_NOISE, .position = guess});
    }
}

void senses_gather(struct senses *senses, const struct talent *talent, const struct world *world,
                   const struct player *player)
{
    for (int i = 0; i < world->event_count; i++)
        follow(senses, talent, world, player, &world->events[i]);
    if (world->ticks % SENSES_LOOK_TICKS == 0)
        look(senses, world, player);
}

enum stock senses_check_stock(const struct world *world, const struct player *player, int tile)
{
    struct point place = world_tile_middle(world, tile);
    if (!point_within(player->position, place, UNDERFOOT) &&
        !is_in_view(world, player, place, SMALL_SIGHT))
        return STOCK_UNSEEN;
    return world->occupants[tile].pickup == NO_ACTOR ? STOCK_TAKEN : STOCK_PRESENT;
}
