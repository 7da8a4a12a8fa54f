#include "content/level/situations.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"

static uint32_t bucket_of(const struct situation *situation)
{
    return situation->channels * 0x9E3779B1U >> (32 - SITUATION_BUCKET_BITS);
}

static bool have_done_the_same(const struct situation *a, const struct situation *b)
{
    return a->channels == b->channels && a->keys == b->keys &&
           memcmp(a->taken, b->taken, sizeof a->taken) == 0;
}

const struct known_situation *situation_set_find(const struct situation_set *set,
                                                 const struct sector_map *map,
                                                 const struct situation *now)
{
    int sector = map->of_tile[now->tile];
    for (const struct known_situation *known = set->buckets[bucket_of(now)]; known;
         known = known->next)
        if (have_done_the_same(&known->situation, now) && known->home[sector / 8] >> sector % 8 & 1)
            return known;
    return NULL;
}

struct known_situation *situation_set_add(struct situation_set *set, const struct region *region,
                                          const struct situation *now)
{
    struct known_situation *known =
        memory_new(1, sizeof *known + (size_t)region->map->sector_count / 8 + 1);
    known->situation = *now;
    for (const int *sector = region->found; sector < region->found + region->found_count; sector++)
        if (region->marks[*sector] == REGION_HOME)
            known->home[*sector / 8] |= (uint8_t)(1 << *sector % 8);
    known->next = set->buckets[bucket_of(now)];
    set->count++;
    return set->buckets[bucket_of(now)] = known;
}

void situation_set_free(struct situation_set *set)
{
    for (int i = 0; i < COUNT(set->buckets); i++)
        while (set->buckets[i]) {
            struct known_situation *known = set->buckets[i];
            set->buckets[i] = known->next;
            free(known);
        }
}
