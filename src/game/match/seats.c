#include "game/match/seats.h"

#include "game/carry.h"
#include "game/ground.h"
#include "game/match/deathmatch.h"
#include "game/match/query.h"
#include "game/match/rally.h"
#include "game/player.h"

/* The press that asked for a respawn is still on its way, and must not end the safe time. */
enum { HOLD_FIRE_TICKS = TICKS_PER_SECOND / 2 };

/* All that an occupant keeps from one life to the next. */
static struct player renewed(const struct player *player)
{
    return (struct player){
        .carry = player->carry,
        .position = player->position,
        .height = player->height,
        .facing = player->facing,
        .keys = player->keys,
        .shot_ticks = WORLD_TICK_LIMIT,
        .target = NOBODY,
        .zones_entered = player->zones_entered,
        .standing = player->standing,
    };
}

void seat_begin_life(struct world *world, struct player *player)
{
    const struct tuning *tuning = world->tuning;
    *player = renewed(player);
    player->safe_ticks =
        world->mode == MODE_COOP ? tuning->coop.safe_ticks : tuning->deathmatch.safe_ticks;
}

static void take_field(struct world *world, struct player *player)
{
    if (world->mode == MODE_COOP)
        rally_place(world, player);
    else
        deathmatch_place(world, player);
}

static void respawn(struct world *world, struct player *player)
{
    int score = player->carry.score;
    seat_begin_life(world, player);
    player->carry = carry_join(world);
    player->carry.score = score;
    player->ready_ticks = HOLD_FIRE_TICKS;
    player->trigger_held = true;
    take_field(world, player);
    player_emit(world, player, EVENT_RESPAWNED);
}

/* What they set going must not count for whoever takes the seat next. */
static void disown(struct world *world, entity leaver)
{
    for (int index = 0; index < world->actor_count; index++) {
        struct actor *actor = &world->actors[index];
        actor->mind.taken_by &= (uint8_t) ~(1 << entity_seat(leaver));
        if (actor->lit_by == leaver)
            actor->burn_ticks = 0;
        if (actor->kind == KIND_GRENADE && actor->flight.thrower == leaver)
            actor_remove(world, actor);
        else if (actor->kind == KIND_BARREL && actor->mind.attacker == leaver)
            actor->mind.attacker = index;
    }
    for (int seat = 0; seat < world->player_count; seat++)
        if (world->players[seat].lit_by == leaver)
            world->players[seat].burn_ticks = 0;
}

static void vacate(struct world *world, struct player *player)
{
    player_emit(world, player, EVENT_LEFT);
    disown(world, player_entity(world, player));
    *player = renewed(player);
    player->presence = PRESENCE_EMPTY;
    player->carry = (struct carry){0};
    player->standing = (struct standing){0};
    player->zones_entered = 0;
}

void seat_fill(struct world *world, struct player *player, struct carry carry)
{
    seat_begin_life(world, player);
    player->carry = world->mode == MODE_COOP ? carry_admit(world, carry) : carry_join(world);
    take_field(world, player);
}

static void join(struct world *world, struct player *player)
{
    seat_fill(world, player, carry_join(world));
    player_emit(world, player, EVENT_JOINED);
    player_emit(world, player, EVENT_RESPAWNED);
}

static void step_away(struct world *world, struct player *player)
{
    int dead_ticks = player->dead_ticks;
    player_emit(world, player, EVENT_LEFT)->amount = 1;
    *player = renewed(player);
    player->presence = PRESENCE_AWAY;
    player->dead_ticks = dead_ticks;
}

/* The dead lie where they fell, to be revived or to respawn. */
static void come_back(struct world *world, struct player *player)
{
    player->presence = PRESENCE_PLAYING;
    player->height = ground_under(world, player->position);
    player_emit(world, player, EVENT_JOINED)->amount = 1;
    if (player->carry.health > 0) {
        seat_begin_life(world, player);
        take_field(world, player);
        player_emit(world, player, EVENT_RESPAWNED);
    }
}

static bool is_due_back(const struct world *world, const struct player *player,
                        struct command command)
{
    return player_is_on_field(player) && player_may_respawn(world, player) &&
           ((command.buttons & (BUTTON_FIRE | BUTTON_USE)) ||
            player->dead_ticks >= world->tuning->deathmatch.forced_respawn_ticks);
}

/* Nobody can be away from a seat that they never had. */
void seat_follow(struct world *world, struct player *player, struct command command)
{
    bool stays = command.presence == PRESENCE_PLAYING || command.presence == PRESENCE_AWAY;
    bool plays = command.presence == PRESENCE_PLAYING || command.presence == PRESENCE_NEW;
    if (!stays && player->presence != PRESENCE_EMPTY)
        vacate(world, player);
    if (plays && player->presence == PRESENCE_EMPTY)
        join(world, player);
    else if (plays && player->presence == PRESENCE_AWAY)
        come_back(world, player);
    else if (!plays && player_is_on_field(player))
        step_away(world, player);
    if (is_due_back(world, player, command))
        respawn(world, player);
}
