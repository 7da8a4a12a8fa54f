#include "support/sealed.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "journal/commands.h"
#include "session/simulation.h"

enum { LEVEL_LIMIT = 4 };

struct sealer {
    struct buffer out, level_text;
    struct assets *assets;
    struct simulation *simulation;
    bool tuned;
    int levels;
    struct problem ignored;
};

static void put_tuning(struct sealer *sealer)
{
    struct source text;
    sealer->tuned = assets_read(sealer->assets, TUNING_ASSET, &text, &sealer->ignored) &&
                    simulation_tune(sealer->simulation, text, &sealer->ignored);
    format_put_tuning(&sealer->out, text);
}

static void put_upgrade(struct sealer *sealer)
{
    struct upgrade upgrade = {.version = JOURNAL_VERSION};
    assets_read(sealer->assets, TUNING_ASSET, &upgrade.tuning, &sealer->ignored);
    if (format_may_upgrade(sealer->simulation->version, upgrade.version))
        simulation_upgrade(sealer->simulation, upgrade, &sealer->ignored);
    format_put_upgrade(&sealer->out, upgrade);
}

static struct checkpoint next_checkpoint(const struct sealer *sealer)
{
    const struct simulation *simulation = sealer->simulation;
    const struct run_plan *plan = &simulation->header.plan;
    if (sealer->levels == 0)
        return (struct checkpoint){.level = plan->course.first_level, .mode = plan->mode};
    if (simulation->world.outcome == OUTCOME_EXITED)
        return simulation_next(simulation);
    struct checkpoint again = simulation->checkpoint;
    again.cause = CAUSE_RELOAD;
    again.ticks = simulation->ticks;
    return again;
}

static void put_checkpoint(struct sealer *sealer, const uint8_t *payload, size_t size)
{
    struct simulation *simulation = sealer->simulation;
    const struct course *course = &simulation->header.plan.course;
    struct checkpoint next = next_checkpoint(sealer);
    struct text text = {0};
    char *name = NULL;
    if (!sealer->tuned || sealer->levels == LEVEL_LIMIT)
        return;
    if (size > 0 || course->mode == COURSE_FILE ||
        !course_level_text(course, sealer->assets, next.level, &text, &name, &sealer->ignored))
        text = (struct text){memcpy(memory_new(size + 1, 1), payload, size), size};
    next.text = (struct source){"sealed", text.bytes, text.size};
    bool entered = simulation_enter(simulation, next, LEVEL_AS_PLAYED, &sealer->ignored);
    format_put_checkpoint(&sealer->out, simulation->version.format,
                          entered ? simulation->checkpoint : next);
    sealer->levels = entered ? sealer->levels + 1 : 0;
    if (entered)
        simulation_keep_text(simulation, &sealer->level_text);
    free(text.bytes);
    free(name);
}

static bool can_tick(const struct sealer *sealer)
{
    return sealer->levels > 0 && sealer->simulation->world.outcome == OUTCOME_PLAYING &&
           sealer->simulation->ticks < SEALED_TICK_LIMIT;
}

/*
 * The payload is a series of a count of ticks, and then each seat's command as it lies in memory.
 */
static void put_commands(struct sealer *sealer, const uint8_t *payload, size_t size)
{
    struct simulation *simulation = sealer->simulation;
    enum game_mode mode = simulation->header.plan.mode;
    size_t seats = (size_t)seats_of(mode), width = seats * sizeof(struct command);
    for (size_t at = 0; sealer->levels > 0 && at + width < size; at += 1 + width) {
        struct command commands[UINT8_MAX * WORLD_PLAYER_LIMIT];
        int count = 0;
        for (; count < payload[at] && can_tick(sealer); count++) {
            memcpy(&commands[count * seats], payload + at + 1, width);
            simulation_tick(simulation, &commands[count * seats]);
        }
        if (count > 0)
            commands_put(&sealer->out, simulation->version.format, mode, commands, count);
    }
}

static void put_mark(struct sealer *sealer)
{
    if (sealer->levels == 0)
        return;
    struct mark mark = simulation_mark(sealer->simulation);
    mark.time = sealer->simulation->header.started;
    format_put_mark(&sealer->out, mark);
}

/* Records that are given are played too, so that true ones can follow them. */
static void follow_checkpoint(struct sealer *sealer, struct codec payload)
{
    struct simulation *simulation = sealer->simulation;
    struct checkpoint given;
    if (sealer->tuned && sealer->levels < LEVEL_LIMIT &&
        format_get_checkpoint(payload, simulation->version.format, &given) &&
        given.mode == simulation->header.plan.mode &&
        simulation_enter(simulation, given, LEVEL_AS_PLAYED, &sealer->ignored))
        sealer->levels++;
}

static void follow_commands(struct sealer *sealer, struct codec payload)
{
    struct simulation *simulation = sealer->simulation;
    struct streak streak = {0};
    while (can_tick(sealer) && commands_get(&payload, simulation->version.format,
                                            simulation->header.plan.mode, &streak))
        for (; streak.ticks > 0 && can_tick(sealer); streak.ticks--)
            simulation_tick(simulation, streak.commands);
}

static void put_as_given(struct sealer *sealer, int type, const uint8_t *payload, size_t size)
{
    struct codec record = record_begin(&sealer->out, type);
    buffer_add(&sealer->out, payload, size);
    record_end(&record);
    struct simulation *simulation = sealer->simulation;
    if (record.start == JOURNAL_MAGIC_SIZE &&
        format_get_header((struct text){sealer->out.bytes, sealer->out.size}, "sealed",
                          &(size_t){0}, &simulation->header, &sealer->ignored))
        simulation->version = simulation->header.version;
    struct codec given = {.next = (const char *)payload, .end = (const char *)payload + size};
    if (type == RECORD_CHECKPOINT)
        follow_checkpoint(sealer, given);
    else if (type == RECORD_COMMANDS)
        follow_commands(sealer, given);
}

static void put(struct sealer *sealer, int type, const uint8_t *payload, size_t size)
{
    if (type == 't')
        put_tuning(sealer);
    else if (type == 'u')
        put_upgrade(sealer);
    else if (type == 'l')
        put_checkpoint(sealer, payload, size);
    else if (type == 'c')
        put_commands(sealer, payload, size);
    else if (type == 'b' && size == 1)
        sealer->simulation->basket = payload[0];
    else if (type == 'm')
        put_mark(sealer);
    else
        put_as_given(sealer, type, payload, size);
}

struct text sealed_journal(const uint8_t *data, size_t size)
{
    static struct simulation simulation;
    memset(&simulation, 0, offsetof(struct simulation, tuning));
    simulation.world.descent.floor = 0;
    simulation.version = JOURNAL_VERSION;
    struct sealer sealer = {.simulation = &simulation};
    sealer.assets = assets_open(NULL, &sealer.ignored);
    size_t at = size < JOURNAL_MAGIC_SIZE ? size : JOURNAL_MAGIC_SIZE;
    buffer_add(&sealer.out, data, at);
    while (size - at >= RECORD_FRAME) {
        size_t length = data[at + 1] | (size_t)data[at + 2] << 8;
        if (data[at + 3] || length > size - at - RECORD_FRAME)
            break;
        put(&sealer, data[at], data + at + RECORD_HEAD, length);
        at += RECORD_FRAME + length;
    }
    buffer_add(&sealer.out, data + at, size - at);
    assets_close(sealer.assets);
    free(sealer.level_text.bytes);
    return (struct text){sealer.out.bytes, sealer.out.size};
}
