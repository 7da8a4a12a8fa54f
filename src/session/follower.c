#include "session/follower.h"

#include <stdlib.h>

#include "base/memory.h"

void follower_free(struct follower *follower)
{
    free(follower->playback.simulation);
    free(follower->waiting.bytes);
    free(follower->in_hand.bytes);
    free(follower->level_text.bytes);
}

void follower_restart(struct follower *follower)
{
    follower->playback = (struct playback){.simulation = follower->playback.simulation};
    follower->stage = FOLLOWER_NEEDS_HEADER;
    follower->waiting.size = follower->offset = 0;
    follower->newest.version = (struct journal_version){0};
    follower->ticks_waiting = 0;
}

const struct simulation *follower_simulation(const struct follower *follower)
{
    const struct simulation *simulation = follower->playback.simulation;
    return simulation && simulation->world.level ? simulation : NULL;
}

/* An unsound record counts for nothing here, and is refused when its turn comes. */
static void count_ticks(struct follower *follower, struct record record)
{
    struct header *newest = &follower->newest;
    struct upgrade upgrade;
    if (record.type == RECORD_HEADER && !format_take_header(record.payload, newest))
        newest->version.format = 0;
    else if (record.type == RECORD_UPGRADE && format_get_upgrade(record.payload, &upgrade) &&
             newest->version.format && format_may_upgrade(newest->version, upgrade.version))
        newest->version = upgrade.version;
    else if (record.type == RECORD_COMMANDS && newest->version.format)
        follower->ticks_waiting +=
            commands_count(record.payload, newest->version.format, newest->plan.mode,
                           JOURNAL_TICK_LIMIT - follower->ticks_waiting);
}

void follower_add(struct follower *follower, struct record record)
{
    if (!follower->playback.simulation)
        follower->playback.simulation = memory_new(1, sizeof(struct simulation));
    buffer_drop(&follower->waiting, follower->offset);
    follower->offset = 0;
    count_ticks(follower, record);
    record_copy(&follower->waiting, record);
}

static bool take_header(struct follower *follower, struct codec payload, struct problem *problem)
{
    struct simulation *simulation = follower->playback.simulation;
    struct header header;
    if (!format_take_header(payload, &header))
        return problem_set(problem, "it is played by another version of glyphfire");
    simulation->header = header;
    simulation->version = header.version;
    follower->stage = FOLLOWER_NEEDS_TUNING;
    return true;
}

static bool take_first_level(struct follower *follower, struct codec payload,
                             struct problem *problem)
{
    struct simulation *simulation = follower->playback.simulation;
    struct checkpoint checkpoint;
    if (!format_get_checkpoint(payload, simulation->version.format, &checkpoint) ||
        checkpoint.mode != simulation->header.plan.mode)
        return playback_refuse_record(problem);
    follower->stage = FOLLOWER_PLAYING;
    return simulation_enter(simulation, checkpoint, LEVEL_AS_PLAYED, problem);
}

static bool has_sound_commands(const struct simulation *simulation, struct codec payload)
{
    return commands_count(payload, simulation->version.format, simulation->header.plan.mode,
                          JOURNAL_TICK_LIMIT) > 0;
}

static bool take(struct follower *follower, struct record record, struct problem *problem)
{
    if (record.type == RECORD_HEADER)
        return take_header(follower, record.payload, problem);
    if (follower->stage == FOLLOWER_NEEDS_TUNING && record.type == RECORD_PACK)
        return true;
    if (follower->stage == FOLLOWER_NEEDS_TUNING && record.type == RECORD_TUNING)
        follower->stage = FOLLOWER_NEEDS_LEVEL;
    else if (follower->stage == FOLLOWER_NEEDS_LEVEL && record.type == RECORD_CHECKPOINT)
        return take_first_level(follower, record.payload, problem);
    else if (follower->stage != FOLLOWER_PLAYING &&
             (follower->stage != FOLLOWER_NEEDS_LEVEL || record.type != RECORD_UPGRADE))
        return playback_refuse_record(problem);
    if (record.type == RECORD_COMMANDS &&
        !has_sound_commands(follower->playback.simulation, record.payload))
        return playback_refuse_record(problem);
    return playback_take(&follower->playback, record, problem);
}

/* A copy, since `waiting` moves as it grows and a record of commands lasts for many ticks. */
static bool next_record(struct follower *follower, struct record *record)
{
    struct buffer *waiting = &follower->waiting, *in_hand = &follower->in_hand;
    if (follower->offset == waiting->size)
        return false;
    record_read((struct text){waiting->bytes, waiting->size}, &follower->offset, record);
    in_hand->size = 0;
    buffer_add(in_hand, record->payload.next, (size_t)(record->payload.end - record->payload.next));
    record->payload = (struct codec){.next = in_hand->bytes, .end = in_hand->bytes + in_hand->size};
    follower->playback.commands = (struct codec){0};
    return true;
}

enum replay_step follower_step(struct follower *follower, struct problem *problem)
{
    struct playback *playback = &follower->playback;
    struct record record;
    if (!playback->simulation)
        return REPLAY_ENDED;
    while (!playback_has_tick(playback)) {
        if (!next_record(follower, &record))
            return REPLAY_ENDED;
        if (!take(follower, record, problem))
            return REPLAY_BROKEN;
        if (record.type == RECORD_CHECKPOINT)
            simulation_keep_text(playback->simulation, &follower->level_text);
    }
    follower->ticks_waiting--;
    return playback_tick(playback, problem);
}
