#include "journal/commands.h"

#include <assert.h>

#include "base/util.h"
#include "journal/format.h"

/* A new field takes the next byte of the packed command, and raises the newest format's size. */
static const int command_sizes[JOURNAL_FORMAT + 1] = {[1] = 6, [2] = 8};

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

/* Only the bytes that differ from the streak before are stored. Returns the packed command. */
static uint64_t code_streak(struct codec *codec, int format, uint64_t before, uint64_t bits,
                            int *ticks)
{
    int size = command_sizes[format], changed = 0;
    for (int i = 0; i < size; i++)
        changed |= ((uint8_t)((before ^ bits) >> 8 * i) != 0) << i;
    *ticks = codec_int(codec, *ticks, 1, UINT8_MAX);
    changed = codec_int(codec, changed, 1, (1 << size) - 1);
    uint64_t after = 0;
    for (int i = 0; i < size; i++) {
        uint64_t byte = changed >> i & 1 ? codec_number(codec, (uint8_t)(bits >> 8 * i), 1, 255)
                                         : (uint8_t)(before >> 8 * i);
        after |= byte << 8 * i;
    }
    return after;
}

struct command commands_fit(int format, struct command command)
{
    return command_unpack(command_pack(command) & UINT64_MAX >> (64 - 8 * command_sizes[format]));
}

void commands_put(struct buffer *out, int format, const struct command *commands, int count)
{
    assert(count > 0 && count <= COMMANDS_RECORD_LIMIT);
    struct codec codec = record_begin(out, RECORD_COMMANDS);
    uint64_t before = 0;
    for (int first = 0, ticks; first < count; first += ticks) {
        uint64_t bits = command_pack(commands[first]);
        int most = int_min(count - first, UINT8_MAX);
        for (ticks = 1; ticks < most && command_pack(commands[first + ticks]) == bits;)
            ticks++;
        before = code_streak(&codec, format, before, bits, &ticks);
    }
    record_end(&codec);
}

bool commands_get(struct codec *payload, int format, struct streak *streak)
{
    if (payload->next == payload->end)
        return false;
    streak->command = command_unpack(
        code_streak(payload, format, command_pack(streak->command), 0, &streak->ticks));
    payload->bad |= streak->ticks == 0;
    return !payload->bad;
}
