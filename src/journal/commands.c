#include "journal/commands.h"

#include <assert.h>
#include <string.h>

#include "base/util.h"
#include "journal/format.h"

/* A new field takes the next byte of the packed command, and raises the newest format's sizes. */
static const struct {
    int solo, match;
} command_sizes[JOURNAL_FORMAT + 1] = {[1] = {6, 0}, [2] = {6, 8}};

static int command_size(int format, enum game_mode mode)
{
    return mode == MODE_SOLO ? command_sizes[format].solo : command_sizes[format].match;
}

static uint64_t command_pack(struct command command)
{
    return (uint8_t)command.forward | (uint64_t)(uint8_t)command.strafe << 8 |
           (uint64_t)(uint16_t)command.turn << 16 | (uint64_t)command.buttons << 32 |
           (uint64_t)command.weapon << 40 | (uint64_t)command.presence << 48 |
           (uint64_t)command.lag_ticks << 56;
}

static struct command command_unpack(uint64_t bits)
{
    return (struct command){(int8_t)bits,          (int8_t)(bits >> 8),   (int16_t)(bits >> 16),
                            (uint8_t)(bits >> 32), (uint8_t)(bits >> 40), (uint8_t)(bits >> 48),
                            (uint8_t)(bits >> 56)};
}

static struct command code_changes(struct codec *codec, int size, struct command before,
                                   struct command command)
{
    uint64_t old = command_pack(before), bits = command_pack(command), after = 0;
    int changed = 0;
    for (int i = 0; i < size; i++)
        changed |= ((uint8_t)((old ^ bits) >> 8 * i) != 0) << i;
    changed = codec_int(codec, changed, 1, (1 << size) - 1);
    for (int i = 0; i < size; i++) {
        uint64_t byte = changed >> i & 1 ? codec_number(codec, (uint8_t)(bits >> 8 * i), 1, 255)
                                         : (uint8_t)(old >> 8 * i);
        after |= byte << 8 * i;
    }
    return command_unpack(after);
}

struct command commands_code(struct codec *codec, struct command before, struct command command)
{
    return code_changes(codec, command_sizes[JOURNAL_FORMAT].match, before, command);
}

/* `streak` is the one before, and becomes the one that is coded. */
static void code_streak(struct codec *codec, int format, enum game_mode mode, struct streak *streak,
                        const struct command *commands, int ticks)
{
    streak->ticks = codec_int(codec, ticks, 1, UINT8_MAX);
    for (int seat = 0; seat < seats_of(mode); seat++)
        streak->commands[seat] =
            code_changes(codec, command_size(format, mode), streak->commands[seat], commands[seat]);
}

struct command commands_fit(int format, enum game_mode mode, struct command command)
{
    return command_unpack(command_pack(command) &
                          UINT64_MAX >> (64 - 8 * command_size(format, mode)));
}

void commands_put(struct buffer *out, int format, enum game_mode mode,
                  const struct command *commands, int count)
{
    assert(count > 0 && count <= COMMANDS_RECORD_LIMIT);
    struct codec codec = record_begin(out, RECORD_COMMANDS);
    struct streak streak = {0};
    size_t seats = (size_t)seats_of(mode);
    for (int done = 0; done < count; done += streak.ticks) {
        const struct command *first = commands + done * seats;
        int ticks = 1, most = int_min(count - done, UINT8_MAX);
        while (ticks < most && memcmp(first, first + ticks * seats, seats * sizeof *first) == 0)
            ticks++;
        code_streak(&codec, format, mode, &streak, first, ticks);
    }
    record_end(&codec);
}

bool commands_get(struct codec *payload, int format, enum game_mode mode, struct streak *streak)
{
    if (payload->next == payload->end)
        return false;
    code_streak(payload, format, mode, streak, streak->commands, 0);
    payload->bad |= streak->ticks == 0;
    return !payload->bad;
}

int commands_count(struct codec payload, int format, enum game_mode mode, int most)
{
    int ticks = 0;
    struct streak streak = {0};
    while (ticks <= most && commands_get(&payload, format, mode, &streak))
        ticks += streak.ticks;
    return ticks > most || codec_done(&payload) ? ticks : 0;
}
