#include "journal/format.h"

#include <assert.h>
#include <string.h>

/* The line ends and the high byte show up a transfer that took the file for text. */
static const char magic[JOURNAL_MAGIC_SIZE + 1] = "\x89glyphfire\r\n";

enum {
    MARK_SIZE = 29 + LEVEL_NAME_SIZE,
    AMOUNT_LIMIT = 1 << 24, /* far above any honest amount, and far below overflow */
};

/* How many of the ids, which are only ever appended to, each format stores. */
static const struct {
    int weapons, ammunitions;
} id_counts[JOURNAL_FORMAT + 1] = {[1] = {6, 5}, [2] = {7, 6}};

static int64_t code_time(struct codec *codec, int64_t value)
{
    return (int64_t)codec_number(codec, (uint64_t)value, 8, (uint64_t)1 << 37);
}

/* In every format these come first. */
static void code_version(struct codec *codec, struct journal_version *version)
{
    version->format = codec_int(codec, version->format, 2, UINT16_MAX);
    version->rules = codec_int(codec, version->rules, 2, UINT16_MAX);
    codec->bad |= version->format < JOURNAL_FORMAT_FIRST || version->rules < RULES_FIRST;
}

void format_code_course(struct codec *codec, struct course *course)
{
    course->seed = codec_number(codec, course->seed, 8, UINT64_MAX);
    course->mode = codec_int(codec, course->mode, 1, COURSE_ARENAS);
    course->first_level = codec_int(codec, course->first_level, 1, UINT8_MAX);
}

bool format_plan_is_sound(const struct run_plan *plan)
{
    return plan->course.mode <= COURSE_FILE ||
           (plan->course.mode == COURSE_DESCENT && plan->mode == MODE_SOLO) ||
           (plan->course.mode == COURSE_ARENAS && plan->mode == MODE_DEATHMATCH);
}

static void code_header(struct codec *codec, struct header *header)
{
    code_version(codec, &header->version);
    codec_bytes(codec, header->id, sizeof header->id);
    header->started = code_time(codec, header->started);
    format_code_course(codec, &header->plan.course);
    header->last_level = codec_int(codec, header->last_level, 1, UINT8_MAX);
    header->plan.skill = codec_int(codec, header->plan.skill, 1, SKILL_COUNT - 1);
    header->plan.bot = codec_int(codec, header->plan.bot, 1, 1);
    if (header->version.format >= 2) {
        header->plan.bot_style = codec_int(codec, header->plan.bot_style, 1, UINT8_MAX);
        header->plan.mode = codec_int(codec, header->plan.mode, 1, MODE_COUNT - 1);
    }
    codec_string(codec, header->path, sizeof header->path);
    codec->bad |= !format_plan_is_sound(&header->plan) ||
                  (header->plan.course.mode == COURSE_DESCENT &&
                   (header->version.format < 2 || header->last_level > DESCENT_FLOORS ||
                    !rules_have(header->version.rules, RULE_DESCENT))) ||
                  (header->plan.mode != MODE_SOLO &&
                   !rules_have(header->version.rules, RULE_SEVERAL_PLAYERS));
}

static void code_upgrade(struct codec *codec, struct upgrade *upgrade)
{
    code_version(codec, &upgrade->version);
    codec_text(codec, &upgrade->tuning.bytes, &upgrade->tuning.size);
}

/* What a format lacks is read as 0. */
static void code_carry(struct codec *codec, int format, struct carry *carry)
{
    int weapons = id_counts[format].weapons;
    carry->health = codec_int(codec, carry->health, 4, AMOUNT_LIMIT);
    carry->score = codec_int(codec, carry->score, 4, AMOUNT_LIMIT);
    carry->weapon = codec_int(codec, carry->weapon, 1, weapons - 1);
    carry->weapons = codec_int(codec, carry->weapons, 1, (1 << weapons) - 1);
    for (int ammo = 0; ammo < id_counts[format].ammunitions; ammo++)
        carry->ammo[ammo] = codec_int(codec, carry->ammo[ammo], 4, AMOUNT_LIMIT);
    if (format >= 2)
        carry->armour = codec_int(codec, carry->armour, 4, AMOUNT_LIMIT);
}

static void code_party(struct codec *codec, struct checkpoint *checkpoint)
{
    for (struct totals *totals = checkpoint->totals;
         totals < checkpoint->totals + WORLD_PLAYER_LIMIT; totals++) {
        totals->kills = codec_int(codec, totals->kills, 4, AMOUNT_LIMIT);
        totals->deaths = codec_int(codec, totals->deaths, 4, AMOUNT_LIMIT);
    }
    roster_code(codec, &checkpoint->roster);
}

static void code_purchases(struct codec *codec, struct checkpoint *checkpoint)
{
    struct belongings *belongings = &checkpoint->carries[0].belongings;
    belongings->coins = codec_int(codec, belongings->coins, 2, COIN_LIMIT);
    for (int id = 0; id < PERK_COUNT; id++)
        belongings->ranks[id] =
            (uint8_t)codec_int(codec, belongings->ranks[id], 1, PERK_RANK_LIMIT);
    checkpoint->basket = codec_int(codec, checkpoint->basket, 1, UINT8_MAX);
}

static void code_checkpoint(struct codec *codec, int format, struct checkpoint *checkpoint)
{
    assert(format >= JOURNAL_FORMAT_FIRST && format <= JOURNAL_FORMAT);
    checkpoint->cause = codec_int(codec, checkpoint->cause, 1, CAUSE_RELOAD);
    checkpoint->level = codec_int(codec, checkpoint->level, 1, UINT8_MAX);
    checkpoint->ticks = codec_int(codec, checkpoint->ticks, 4, JOURNAL_TICK_LIMIT);
    if (format >= 2)
        checkpoint->mode = codec_int(codec, checkpoint->mode, 1, MODE_COUNT - 1);
    for (int seat = 0; seat < seats_of(checkpoint->mode); seat++)
        code_carry(codec, format, &checkpoint->carries[seat]);
    if (checkpoint->mode != MODE_SOLO)
        code_party(codec, checkpoint);
    else if (format >= 2)
        code_purchases(codec, checkpoint);
    codec_text(codec, &checkpoint->text.bytes, &checkpoint->text.size);
}

/* The same in every format, since a mark is also found from the end of a file, by its size. */
static void code_mark(struct codec *codec, struct mark *mark)
{
    mark->result = codec_int(codec, mark->result, 1, RUN_DIED);
    mark->level = codec_int(codec, mark->level, 1, UINT8_MAX);
    mark->levels_finished = codec_int(codec, mark->levels_finished, 1, UINT8_MAX);
    mark->score = codec_int(codec, mark->score, 4, INT32_MAX);
    mark->ticks = codec_int(codec, mark->ticks, 4, JOURNAL_TICK_LIMIT);
    mark->hash = codec_number(codec, mark->hash, 8, UINT64_MAX);
    mark->time = code_time(codec, mark->time);
    mark->ranked = codec_int(codec, mark->ranked, 1, 1);
    mark->touched = codec_int(codec, mark->touched, 1, 1);
    codec_bytes(codec, mark->level_name, sizeof mark->level_name);
    mark->level_name[LEVEL_NAME_SIZE - 1] = '\0';
}

void format_put_header(struct buffer *out, struct header header)
{
    buffer_add(out, magic, JOURNAL_MAGIC_SIZE);
    struct codec codec = record_begin(out, RECORD_HEADER);
    code_header(&codec, &header);
    record_end(&codec);
}

static void put_text(struct buffer *out, enum record_type type, struct source text)
{
    struct codec codec = record_begin(out, (int)type);
    codec_text(&codec, &text.bytes, &text.size);
    record_end(&codec);
}

void format_put_pack(struct buffer *out, struct source pack)
{
    put_text(out, RECORD_PACK, pack);
}

void format_put_tuning(struct buffer *out, struct source text)
{
    put_text(out, RECORD_TUNING, text);
}

void format_put_upgrade(struct buffer *out, struct upgrade upgrade)
{
    struct codec codec = record_begin(out, RECORD_UPGRADE);
    code_upgrade(&codec, &upgrade);
    record_end(&codec);
}

void format_put_checkpoint(struct buffer *out, int format, struct checkpoint checkpoint)
{
    struct codec codec = record_begin(out, RECORD_CHECKPOINT);
    code_checkpoint(&codec, format, &checkpoint);
    record_end(&codec);
}

void format_put_roster(struct buffer *out, struct roster roster)
{
    struct codec codec = record_begin(out, RECORD_ROSTER);
    roster_code(&codec, &roster);
    record_end(&codec);
}

void format_put_mark(struct buffer *out, struct mark mark)
{
    struct codec codec = record_begin(out, RECORD_MARK);
    code_mark(&codec, &mark);
    record_end(&codec);
}

bool format_is_newer(struct journal_version version)
{
    return version.format > JOURNAL_FORMAT || version.rules > RULES_CURRENT;
}

bool format_may_upgrade(struct journal_version from, struct journal_version to)
{
    return !format_is_newer(to) && to.rules > from.rules && to.format >= from.format;
}

bool format_take_header(struct codec payload, struct header *out)
{
    *out = (struct header){0};
    code_header(&payload, out);
    return codec_done(&payload) && !format_is_newer(out->version);
}

bool format_get_header(struct text journal, const char *name, size_t *offset, struct header *out,
                       struct problem *problem)
{
    *out = (struct header){0};
    if (journal.size < JOURNAL_MAGIC_SIZE || memcmp(journal.bytes, magic, JOURNAL_MAGIC_SIZE) != 0)
        return problem_set(problem, "%s is not a glyphfire journal", name);
    *offset = JOURNAL_MAGIC_SIZE;
    struct record record;
    if (record_read(journal, offset, &record) == RECORD_WHOLE && record.type == RECORD_HEADER &&
        format_take_header(record.payload, out))
        return true;
    if (format_is_newer(out->version))
        return problem_set(problem, "%s was made by a newer glyphfire", name);
    return problem_set(problem, "%s is damaged in its header", name);
}

static bool get_text(struct codec payload, const char *name, struct source *out)
{
    *out = (struct source){.name = name};
    codec_text(&payload, &out->bytes, &out->size);
    return codec_done(&payload) && out->size <= ASSET_SIZE_LIMIT;
}

bool format_get_pack(struct codec payload, struct source *out)
{
    return get_text(payload, "the journal's pack", out);
}

bool format_get_tuning(struct codec payload, struct source *out)
{
    return get_text(payload, "the journal's tuning", out);
}

bool format_get_upgrade(struct codec payload, struct upgrade *out)
{
    *out = (struct upgrade){.tuning.name = "the journal's tuning"};
    code_upgrade(&payload, out);
    return codec_done(&payload) && out->tuning.size <= ASSET_SIZE_LIMIT;
}

bool format_get_checkpoint(struct codec payload, int format, struct checkpoint *out)
{
    *out = (struct checkpoint){.text.name = "the journal's level"};
    code_checkpoint(&payload, format, out);
    return codec_done(&payload) && out->text.size <= ASSET_SIZE_LIMIT &&
           (out->mode != MODE_SOLO || out->carries[0].health > 0);
}

bool format_get_roster(struct codec payload, struct roster *out)
{
    *out = (struct roster){0};
    roster_code(&payload, out);
    return codec_done(&payload);
}

bool format_get_mark(struct codec payload, struct mark *out)
{
    *out = (struct mark){0};
    code_mark(&payload, out);
    return codec_done(&payload);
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
        .ranked = mark->ranked,
    };
    summary.plan.course.path = header->plan.course.mode == COURSE_FILE ? header->path : NULL;
    memcpy(summary.level_name, mark->level_name, sizeof summary.level_name);
    return summary;
}
