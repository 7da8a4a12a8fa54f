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

static const char *fault(const struct world *world)
{
    if (world->tally.kills > world->tally.kill_total)
        return "too many kills were counted";
    for (int seat = 0; seat < world->player_count; seat++)
        if (*player_fault(world, &world->players[seat]))
            return player_fault(world, &world->players[seat]);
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
