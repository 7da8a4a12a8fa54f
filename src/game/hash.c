/* The world's fingerprint, taken from values and never from bytes, whose layout varies. */
#include <string.h>

#include "base/util.h"
#include "game/world.h"

static uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15u;
    return hash ^ (hash >> 29);
}

/* `words` is an array or struct of nothing but 32-bit integers. */
static uint64_t mix_words(uint64_t hash, const void *words, size_t size)
{
    for (size_t offset = 0; offset < size; offset += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)words + offset, sizeof word);
        hash = mix(hash, word);
    }
    return hash;
}

static uint64_t mix_player(uint64_t hash, const struct player *player)
{
    const int32_t words[] = {
        player->position.x,   player->position.y,  player->facing,       player->keys,
        player->scoped,       player->raise_ticks, player->target,       player->ready_ticks,
        player->throw_ticks,  player->quick_turn,  player->rattle_ticks, player->stride,
        player->trigger_held, player->shot_wanted,
    };
    return mix_words(mix_words(hash, &player->carry, sizeof player->carry), words, sizeof words);
}

static uint64_t mix_actor(uint64_t hash, const struct actor *actor)
{
    const int32_t words[] = {
        actor->kind,       actor->pose,   actor->load,   actor->phase,  actor->position.x,
        actor->position.y, actor->height, actor->facing, actor->health, actor->pose_ticks,
    };
    return mix_words(mix_words(hash, &actor->mind, sizeof actor->mind), words, sizeof words);
}

/* The squares and the channels' counts follow from the actors. */
uint64_t world_hash(const struct world *world)
{
    const uint64_t values[] = {world->skill,          world->outcome,       (uint64_t)world->ticks,
                               world->channels,       world->zones_entered, world->combat.state,
                               world->wandering.state};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT(values); i++)
        hash = mix(hash, values[i]);
    hash = mix_words(mix_player(hash, &world->players[0]), &world->tally, sizeof world->tally);
    for (int i = 0; i < world->level->door_count; i++) {
        const struct door *door = &world->doors[i];
        const int32_t words[] = {door->opening, door->open_ticks, door->for_good};
        hash = mix_words(hash, words, sizeof words);
    }
    for (int i = 0; i < world->actor_count; i++)
        hash = mix_actor(hash, &world->actors[i]);
    return hash;
}
