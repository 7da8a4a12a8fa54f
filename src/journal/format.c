#include "journal/format.h"

#include <string.h>

/* The line ends and the high byte show up a transfer that took the file for text. */
static const char magic[] = "\x89glyphfire\r\n";

enum {
    MAGIC_SIZE = sizeof magic - 1,
    MARK_SIZE = 29 + LEVEL_NAME_SIZE,
    AMOUNT_LIMIT = 1 << 24, /* far above any honest amount, and far below overflow */
    COMMAND_SIZE = 6,
};

static int code_int(struct codec *codec, int value, int width, int most)
{
    return (int)codec_number(codec, (uint64_t)value, width, (uint64_t)most);
}

static int64_t code_time(struct codec *codec, int64_t value)
{
    return (int64_t)codec_number(codec, (uint64_t)value, 8, (uint64_t)1 << 37);
}

static void code_header(struct codec *codec, struct header *header)
{
    struct course *course = &header->plan.course;
    header->rules = code_int(codec, header->rules, 2, UINT16_MAX);
    codec_bytes(codec, header->id, sizeof header->id);
    header->started = code_time(codec, header->started);
    course->seed = codec_number(codec, course->seed, 8, UINT64_MAX);
    course->mode = code_int(codec, course->mode, 1, COURSE_FILE);
    course->first_level = code_int(codec, course->first_level, 1, UINT8_MAX);
    header->last_level = code_int(codec, header->last_level, 1, UINT8_MAX);
    header->plan.skill = code_int(codec, header->plan.skill, 1, SKILL_COUNT - 1);
    header->plan.bot = code_int(codec, header->plan.bot, 1, 1);
    codec_bytes(codec, header->path,
                (size_t)code_int(codec, (int)strlen(header->path), 2, PATH_MAX - 1));
}

static void code_checkpoint(struct codec *codec, struct checkpoint *checkpoint)
{
    struct carry *carry = &checkpoint->carry;
    checkpoint->cause = code_int(codec, checkpoint->cause, 1, CAUSE_RELOAD);
    checkpoint->level = code_int(codec, checkpoint->level, 1, UINT8_MAX);
    checkpoint->ticks = code_int(codec, checkpoint->ticks, 4, JOURNAL_TICK_LIMIT);
    carry->health = code_int(codec, carry->health, 4, AMOUNT_LIMIT);
    carry->score = code_int(codec, carry->score, 4, AMOUNT_LIMIT);
    carry->weapon = code_int(codec, carry->weapon, 1, WEAPON_COUNT - 1);
    carry->weapons = code_int(codec, carry->weapons, 1, (1 << WEAPON_COUNT) - 1);
    for (int ammo = 0; ammo < AMMO_COUNT; ammo++)
        carry->ammo[ammo] = code_int(codec, carry->ammo[ammo], 4, AMOUNT_LIMIT);
    codec_text(codec, &checkpoint->text.bytes, &checkpoint->text.size);
}

static void code_mark(struct codec *codec, struct mark *mark)
{
    mark->result = code_int(codec, mark->result, 1, RUN_DIED);
    mark->level = code_int(codec, mark->level, 1, UINT8_MAX);
    mark->levels_finished = code_int(codec, mark->levels_finished, 1, UINT8_MAX);
    mark->score = code_int(codec, mark->score, 4, INT32_MAX);
    mark->ticks = code_int(codec, mark->ticks, 4, JOURNAL_TICK_LIMIT);
    mark->hash = codec_number(codec, mark->hash, 8, UINT64_MAX);
    mark->time = code_time(codec, mark->time);
    mark->ranked = code_int(codec, mark->ranked, 1, 1);
    mark->touched = code_int(codec, mark->touched, 1, 1);
    codec_bytes(codec, mark->level_name, sizeof mark->level_name);
    mark->level_name[LEVEL_NAME_SIZE - 1] = '\0';
}

static uint64_t command_pack(struct command command)
{
    return (uint8_t)command.forward | (uint64_t)(uint8_t)command.strafe << 8 |
           (uint64_t)(uint16_t)command.turn << 16 | (uint64_t)command.buttons << 32 |
           (uint64_t)command.weapon << 40;
}

static struct command command_unpack(uint64_t bits)
{
    return (struct command){(int8_t)bits, (int8_t)(bits >> 8), (int16_t)(bits >> 16),
                            (uint8_t)(bits >> 32), (uint8_t)(bits >> 40)};
}

/* Only the bytes that differ from the streak before are stored. Returns the packed command. */
static uint64_t code_streak(struct codec *codec, uint64_t before, uint64_t bits, int *ticks)
{
    int changed = 0;
    for (int i = 0; i < COMMAND_SIZE; i++)
        changed |= ((uint8_t)((before ^ bits) >> 8 * i) != 0) << i;
    *ticks = code_int(codec, *ticks, 1, UINT8_MAX);
    changed = code_int(codec, changed, 1, (1 << COMMAND_SIZE) - 1);
    uint64_t after = 0;
    for (int i = 0; i < COMMAND_SIZE; i++) {
        uint64_t byte = changed >> i & 1 ? codec_number(codec, (uint8_t)(bits >> 8 * i), 1, 255)
                                         : (uint8_t)(before >> 8 * i);
        after |= byte << 8 * i;
    }
    return after;
}

void format_put_header(struct buffer *out, struct header header)
{
    buffer_add(out, magic, MAGIC_SIZE);
    struct codec codec = record_begin(out, RECORD_HEADER);
    code_int(&codec, JOURNAL_FORMAT, 2, UINT16_MAX);
    code_header(&codec, &header);
    record_end(&codec);
}

void format_put_tuning(struct buffer *out, struct source text)
{
    struct codec codec = record_begin(out, RECORD_TUNING);
    codec_text(&codec, &text.bytes, &text.size);
    record_end(&codec);
}

void format_put_checkpoint(struct buffer *out, struct checkpoint checkpoint)
{
    struct codec codec = record_begin(out, RECORD_CHECKPOINT);
    code_checkpoint(&codec, &checkpoint);
    record_end(&codec);
}

void format_put_mark(struct buffer *out, struct mark mark)
{
    struct codec codec = record_begin(out, RECORD_MARK);
    code_mark(&codec, &mark);
    record_end(&codec);
}

void format_put_commands(struct buffer *out, const struct command *commands, int count)
{
    struct codec codec = record_begin(out, RECORD_COMMANDS);
    uint64_t before = 0;
    for (int first = 0, ticks; first < count; first += ticks) {
        uint64_t bits = command_pack(commands[first]);
        for (ticks = 1; first + ticks < count && command_pack(commands[first + ticks]) == bits;)
            ticks++;
        before = code_streak(&codec, before, bits, &ticks);
    }
    record_end(&codec);
}

bool format_get_header(struct text journal, const char *name, size_t *offset, struct header *out,
                       struct problem *problem)
{
    *out = (struct header){0};
    if (journal.size < MAGIC_SIZE || memcmp(journal.bytes, magic, MAGIC_SIZE) != 0)
        return problem_set(problem, "%s is not a glyphfire journal", name);
    *offset = MAGIC_SIZE;
    struct record record;
    if (record_read(journal, offset, &record) == RECORD_WHOLE && record.type == RECORD_HEADER) {
        int format = code_int(&record.payload, 0, 2, UINT16_MAX);
        code_header(&record.payload, out);
        if (format > JOURNAL_FORMAT || out->rules > JOURNAL_RULES)
            return problem_set(problem, "%s was made by a newer glyphfire", name);
        if (format == JOURNAL_FORMAT && codec_done(&record.payload))
            return true;
    }
    return problem_set(problem, "%s is damaged in its header", name);
}

bool format_get_tuning(struct codec payload, struct source *out)
{
    *out = (struct source){.name = "the journal's tuning"};
    codec_text(&payload, &out->bytes, &out->size);
    return codec_done(&payload) && out->size <= ASSET_SIZE_LIMIT;
}

bool format_get_checkpoint(struct codec payload, struct checkpoint *out)
{
    *out = (struct checkpoint){.text.name = "the journal's level"};
    code_checkpoint(&payload, out);
    return codec_done(&payload) && out->text.size <= ASSET_SIZE_LIMIT && out->carry.health > 0;
}

bool format_get_mark(struct codec payload, struct mark *out)
{
    *out = (struct mark){0};
    code_mark(&payload, out);
    return codec_done(&payload);
}

bool format_get_streak(struct codec *payload, struct streak *streak)
{
    if (payload->next == payload->end)
        return false;
    streak->command =
        command_unpack(code_streak(payload, command_pack(streak->command), 0, &streak->ticks));
    payload->bad |= streak->ticks == 0;
    return !payload->bad;
}

bool format_find_mark(struct text piece, struct mark *out)
{
    struct record record;
    return record_find_last(piece, RECORD_MARK, MARK_SIZE, &record) &&
           format_get_mark(record.payload, out);
}

struct run_summary format_summary(const struct header *header, const struct mark *mark)
{
    struct run_summary summary = {
        .plan = header->plan,
        .result = mark->result,
        .level = mark->level,
        .levels_finished = mark->levels_finished,
        .score = mark->score,
        .ticks = mark->ticks,
        .hash = mark->hash,
        .started = header->started,
        .ranked = mark->ranked,
    };
    summary.plan.course.path = header->plan.course.mode == COURSE_FILE ? header->path : NULL;
    memcpy(summary.level_name, mark->level_name, sizeof summary.level_name);
    return summary;
}
