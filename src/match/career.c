#include "match/career.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/memory.h"
#include "base/platform.h"
#include "game/match/query.h"
#include "match/record_file.h"
#include "session/simulation.h"

#define CAREER_FILE "career"

enum { RECORD_CAREER = 'K' };

static int open_file(const struct profile *profile, int flags)
{
    struct problem ignored;
    return profile_open_file(profile, CAREER_FILE, flags, &ignored);
}

static void code_career(struct codec *codec, void *object)
{
    struct career *career = object;
    career->kills = codec_int(codec, career->kills, 4, CAREER_COUNT_LIMIT);
    career->wins = codec_int(codec, career->wins, 4, CAREER_COUNT_LIMIT);
    codec_bytes(codec, career->secret, sizeof career->secret);
    codec_string(codec, career->journals[MODE_COOP], ARCHIVE_NAME_SIZE);
    codec_string(codec, career->journals[MODE_DEATHMATCH], ARCHIVE_NAME_SIZE);
}

static bool load(int file, struct career *career)
{
    *career = (struct career){0};
    if (file >= 0 && record_file_read(file, RECORD_CAREER, code_career, career))
        return true;
    *career = (struct career){0};
    return false;
}

struct career career_read(const struct profile *profile)
{
    struct career career;
    int file = open_file(profile, O_RDONLY);
    load(file, &career);
    if (file >= 0)
        close(file);
    return career;
}

struct career career_open(const struct profile *profile)
{
    struct career career;
    int file = open_file(profile, O_RDWR | O_CREAT);
    if (!load(file, &career)) {
        if (!platform_random(career.secret, sizeof career.secret))
            abort();
        record_file_write(file, RECORD_CAREER, code_career, &career);
    }
    if (file >= 0)
        close(file);
    return career;
}

static void add_feats(struct career *career, struct feats feats)
{
    career->kills = int_min(career->kills + feats.kills, CAREER_COUNT_LIMIT);
    career->wins = int_min(career->wins + feats.wins, CAREER_COUNT_LIMIT);
}

/* Two games of one player may be adding to it at once. */
void career_add(const struct profile *profile, struct feats feats, enum game_mode mode,
                const char *journal)
{
    struct career career;
    int file = open_file(profile, O_RDWR);
    if (file < 0)
        return;
    if (load(file, &career)) {
        add_feats(&career, feats);
        snprintf(career.journals[mode], ARCHIVE_NAME_SIZE, "%s", journal);
        record_file_write(file, RECORD_CAREER, code_career, &career);
    }
    close(file);
}

/* A party knows its members by their secrets, so the one that has a party is kept. */
static bool join_files(int from, int to)
{
    struct career earlier, own;
    load(from, &earlier);
    bool keep_own =
        load(to, &own) && (own.journals[MODE_COOP][0] || !earlier.journals[MODE_COOP][0]);
    struct career *kept = keep_own ? &own : &earlier, *other = keep_own ? &earlier : &own;
    add_feats(kept, (struct feats){other->kills, other->wins});
    return record_file_write(to, RECORD_CAREER, code_career, kept);
}

void career_join(const char *from, const char *to)
{
    char *paths[] = {memory_format("%s/" CAREER_FILE, from), memory_format("%s/" CAREER_FILE, to)};
    int files[COUNT(paths)];
    for (int index = 0; index < COUNT(files); index++)
        files[index] = file_open_locked(paths[index], O_RDWR, 0);
    if (files[0] >= 0 && files[1] >= 0 && join_files(files[0], files[1]))
        unlink(paths[0]);
    for (int index = 0; index < COUNT(files); index++) {
        if (files[index] >= 0)
            close(files[index]);
        free(paths[index]);
    }
}

struct feats career_feats(const struct simulation *simulation, int seat)
{
    const struct world *world = &simulation->world;
    const struct player *player = &world->players[seat];
    if (world->mode != MODE_DEATHMATCH)
        return (struct feats){0, simulation_result(simulation) == RUN_WON};
    return (struct feats){player->standing.kills, player_has_won(world, player)};
}

uint64_t career_tag(const uint8_t secret[CAREER_SECRET_SIZE])
{
    return digest_of(secret, CAREER_SECRET_SIZE);
}
