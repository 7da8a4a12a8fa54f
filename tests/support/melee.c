#include "support/melee.h"

#include "game/door.h"
#include "game/ground.h"

const char melee_level[] = "1 = switch, channel gate\n"
                           "2 = door, channel gate\n"
                           "map:\n"
                           "##################\n"
                           "#.c+..#..g..o.n.a#\n"
                           "#.>!3.|.I..s..o.c#\n"
                           "1.T4o.#..d.V.a..$#\n"
                           "#.r56.?.h...m..W.#\n"
                           "###R#####-########\n"
                           "#.e.u.|...D..2...X\n"
                           "#.i.G.#.o..S.#...#\n"
                           "##################\n";

static struct command any_command(struct random *random)
{
    struct command command = {0};
    command.forward = (int8_t)random_between(random, -60, INT8_MAX);
    command.strafe = (int8_t)random_between(random, INT8_MIN, INT8_MAX);
    command.turn =
        (int16_t)(random_between(random, INT16_MIN, INT16_MAX) / (1 + command.strafe % 2 * 99));
    command.buttons = (uint8_t)random_next(random);
    command.buttons &= (uint8_t)random_next(random);
    command.weapon = (uint8_t)random_between(random, 0, 9);
    return command;
}

static const char *actor_fault(const struct world *world, int index)
{
    const struct actor *actor = &world->actors[index];
    int tile = world_tile_at(world, actor->position);
    const struct tile *plan = &world->level->tiles[tile];
    bool left_in_door = !actor_is_alive(actor) && tile_slides(plan) && world->level->has_terrain;
    if (actor->kind != KIND_NONE && !kind_is_missile(actor->kind) &&
        actor->height < ground_floor(world, tile))
        return "an actor is under the floor";
    if (actor->kind != KIND_NONE && !kind_is_missile(actor->kind) && !left_in_door &&
        !tile_is_open(world, tile, DOOR_PASSABLE))
        return "an actor is in a wall or a shut door";
    if (kind_is_enemy(actor->kind) && actor_is_alive(actor) &&
        world->occupants[actor->mind.to].walker != index)
        return "an enemy does not hold its tile";
    return "";
}

static const char *player_fault(const struct world *world, const struct player *player)
{
    if (player_is_present(player) &&
        !tile_is_open(world, world_tile_at(world, player->position), DOOR_PASSABLE))
        return "a player is in a wall or a shut door";
    int tile = world_tile_at(world, player->position);
    /* The exit ends its tick before anybody's feet have found the floor. */
    if (world->outcome != OUTCOME_EXITED &&
        (player->height < ground_floor(world, tile) ||
         player->height + BODY_HEIGHT > ground_ceiling(world, tile)))
        return "a player is in the floor or the ceiling";
    for (int ammo = 0; ammo < AMMO_COUNT; ammo++)
        if (player->carry.ammo[ammo] < 0)
            return "ammunition is below nothing";
    for (const struct player *other = world->players; other < player; other++)
        if (world->mode == MODE_DEATHMATCH && player_is_present(player) &&
            player_is_present(other) &&
            point_within(player->position, other->position,
                         2 * world->tuning->player.radius - FIXED_ONE / 32))
            return "two players overlap";
    return player->carry.score > SCORE_LIMIT ? "too much was scored" : "";
}

static const char *seat_fault(const struct world *world, const struct player *player)
{
    const struct carry *carry = &player->carry;
    if (carry->health < 0 || carry->health > world->tuning->player.health)
        return "health is out of range";
    if (player->dead_ticks > 0 && carry->health > 0)
        return "a body has health";
    if (player->presence == PRESENCE_EMPTY &&
        (carry->health || carry->score || player->standing.deaths))
        return "an empty seat holds something";
    if (!player_is_standing(player) && player->burn_ticks > 0)
        return "one who is dead or gone still burns";
    if (world->mode == MODE_DEATHMATCH && player_is_on_field(player) &&
        player->dead_ticks >= world->tuning->deathmatch.forced_respawn_ticks)
        return "a respawn is overdue";
    if (world->mode == MODE_DEATHMATCH &&
        (carry->score > player->standing.kills ||
         carry->score < player->standing.kills - player->standing.deaths))
        return "a score does not follow from kills and deaths";
    if (world->mode == MODE_COOP && player->keys != world->players[0].keys)
        return "a key is not shared";
    return player_is_on_field(player) ? player_fault(world, player) : "";
}

static const char *event_fault(const struct world *world, const struct event *event)
{
    if (event->type != EVENT_PLAYER_HURT)
        return "";
    const struct player *victim = &world->players[entity_seat(event->target)];
    if (!player_is_on_field(victim))
        return "one who is not there was hurt";
    if (!entity_is_player(event->source) || event->source == event->target)
        return "";
    if (world->players[entity_seat(event->source)].presence == PRESENCE_EMPTY)
        return "an empty seat did harm";
    return world->mode == MODE_DEATHMATCH ? "" : "a friend did harm";
}

static const char *fault(const struct world *world)
{
    if (world->tally.kills > world->tally.kill_total)
        return "too many kills were counted";
    for (int seat = 0; seat < world->player_count; seat++)
        if (*seat_fault(world, &world->players[seat]))
            return seat_fault(world, &world->players[seat]);
    for (int i = 0; i < world->event_count; i++)
        if (*event_fault(world, &world->events[i]))
            return event_fault(world, &world->events[i]);
    for (int index = 0; index < world->actor_count; index++)
        if (*actor_fault(world, index))
            return actor_fault(world, index);
    return "";
}

const char *melee_play(struct world *world, struct random *random, int ticks)
{
    struct command commands[WORLD_PLAYER_LIMIT] = {0};
    for (int tick = 0; tick < ticks && !*fault(world); tick++) {
        for (int seat = 0; seat < world->player_count; seat++)
            if (random_chance(random, 8))
                commands[seat] = any_command(random);
        world->players[0].carry.health = world->tuning->player.health;
        world_tick(world, commands);
    }
    return fault(world);
}

/* Mostly it stays as it is; now and then it is any value at all. */
static uint8_t any_presence(struct random *random, uint8_t before)
{
    if (random_between(random, 0, before == PRESENCE_PLAYING ? 600 : 100) > 0)
        return before == PRESENCE_NEW ? PRESENCE_PLAYING : before;
    return (uint8_t)random_between(random, 0, random_chance(random, 90) ? PRESENCE_NEW : UINT8_MAX);
}

const char *melee_play_match(struct world *world, struct random *random, int ticks, int *counts)
{
    struct command commands[WORLD_PLAYER_LIMIT] = {0};
    for (int tick = 0; tick < ticks && !*fault(world); tick++) {
        for (int seat = 0; seat < world->player_count; seat++) {
            uint8_t presence = any_presence(random, commands[seat].presence);
            if (random_chance(random, 8))
                commands[seat] = any_command(random);
            commands[seat].presence = presence;
            commands[seat].lag_ticks = (uint8_t)random_between(random, 0, 2 * COMMAND_LAG_LIMIT);
        }
        world_tick(world, commands);
        for (int i = 0; i < world->event_count; i++)
            counts[world->events[i].type]++;
    }
    return fault(world);
}
