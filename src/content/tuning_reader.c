#include "content/tuning_reader.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "base/lines.h"
#include "base/util.h"
#include "content/tuning_table.h"

enum { TURN = 4 * ANGLE_QUARTER, RADIAN = 10430 /* angle units */ };

/* One of a unit is `times` / `over` of what the rules count in. */
static const struct {
    const char *name;
    int times, over;
} units[] = {
    [UNIT_COUNT] = {"a whole number", 1, 1},
    [UNIT_PERCENT] = {"a whole percentage", 1, 1},
    [UNIT_FACTOR] = {"a number", FIXED_ONE, 1},
    [UNIT_TILES] = {"tiles", FIXED_ONE, 1},
    [UNIT_SECONDS] = {"seconds", TICKS_PER_SECOND, 1},
    [UNIT_PACE] = {"tiles a second", FIXED_ONE, TICKS_PER_SECOND},
    [UNIT_SPEED] = {"tiles a second", FIXED_ONE, 1},
    [UNIT_DEGREES] = {"degrees", TURN, 360},
    [UNIT_RADIANS] = {"radians", RADIAN, 1},
    [UNIT_TURN_RATE] = {"degrees a second", TURN, 360 * TICKS_PER_SECOND},
};

struct reader {
    const char *name;
    struct lines lines;
    struct problem *problem;
    bool failed;
    struct tuning tuning;
    int set_on_line[sizeof(struct tuning) / sizeof(int)];
};

static int convert(enum tuning_unit unit, int thousandths)
{
    if (unit >= UNIT_AMMO)
        return 0;
    int64_t over = (int64_t)units[unit].over * TUNING_SCALE;
    return (int)(((int64_t)thousandths * units[unit].times + over / 2) / over);
}

/* strtod would bring the locale and the machine's rounding into the rules. */
static bool read_thousandths(const char *text, int64_t *out)
{
    int64_t value = 0, place = TUNING_SCALE;
    const char *digit = text;
    for (; *digit >= '0' && *digit <= '9' && value <= INT32_MAX; digit++)
        value = value * 10 + (*digit - '0') * place;
    if (*digit == '.')
        for (digit++; *digit >= '0' && *digit <= '9' && (place > 1 || *digit == '0'); digit++)
            value += (*digit - '0') * (place /= 10);
    *out = value;
    return *digit == '\0' && strpbrk(text, "0123456789");
}

static bool read_number(struct reader *reader, const struct tuning_key *key, const char *text,
                        int *out)
{
    int64_t value;
    bool whole = key->unit == UNIT_COUNT || key->unit == UNIT_PERCENT;
    if (!read_thousandths(text, &value) || value < key->low || value > key->high ||
        (whole && value % TUNING_SCALE))
        return problem_at(reader->problem, reader->name, reader->lines.number, 0,
                          "%s must be %s, from %g to %g%s, not \"%s\"", key->name,
                          units[key->unit].name, (double)key->low / TUNING_SCALE,
                          (double)key->high / TUNING_SCALE, whole ? "" : " with at most 3 decimals",
                          text);
    *out = convert(key->unit, (int)value);
    return true;
}

static bool read_name(struct reader *reader, const struct tuning_key *key, const char *text,
                      int *out)
{
    static const int kinds[][2] = {[UNIT_AMMO] = {KIND_SHELLS, KIND_ROUNDS},
                                   [UNIT_PICKUP] = {KIND_COIN, KIND_ASSAULT_RIFLE},
                                   [UNIT_MISSILE] = {KIND_SHOT, KIND_ROCKET}};
    int first = kinds[key->unit][0], last = kinds[key->unit][1];
    int kind = span_find(span_of(text), kind_names, KIND_COUNT);
    if (kind == KIND_NONE || (kind >= first && kind <= last)) {
        *out = key->unit == UNIT_AMMO && kind != KIND_NONE ? AMMO_SHELLS + kind - first : kind;
        return true;
    }
    char choices[200] = "";
    for (int choice = first, used = 0; choice <= last; choice++)
        used += snprintf(choices + used, sizeof choices - (size_t)used, "%s, ", kind_names[choice]);
    return problem_at(reader->problem, reader->name, reader->lines.number, 0,
                      "%s must be %sor none, not \"%s\"", key->name, choices, text);
}

static int slot_of(const struct tuning_part *part, const struct tuning_key *key)
{
    return (int)((part->offset + key->offset) / sizeof(int));
}

static void store(struct reader *reader, int slot, int value)
{
    memcpy((char *)&reader->tuning + slot * sizeof value, &value, sizeof value);
}

static bool read_value(struct reader *reader, int slot, const struct tuning_key *key,
                       const char *text)
{
    int value = 0;
    if (reader->set_on_line[slot])
        return problem_at(reader->problem, reader->name, reader->lines.number, 0,
                          "%s is already set on line %d", key->name, reader->set_on_line[slot]);
    if (!(key->unit >= UNIT_AMMO ? read_name : read_number)(reader, key, text, &value))
        return false;
    reader->set_on_line[slot] = reader->lines.number;
    store(reader, slot, value);
    return true;
}

static bool read_setting(struct reader *reader, const char *section, const char *name,
                         const char *text)
{
    bool known_section = false;
    for (const struct tuning_part *part = tuning_parts; part < tuning_parts + tuning_part_count;
         part++) {
        if (!span_is(span_trim(span_of(section)), part->section))
            continue;
        known_section = true;
        for (const struct tuning_key *key = part->keys; key->name; key++)
            if (span_is(span_of(name), key->name))
                return read_value(reader, slot_of(part, key), key, text);
    }
    const char *fault = known_section ? "is not a setting of"
                        : *section    ? "is in the unknown section"
                                      : "must come after a heading such as";
    return problem_at(reader->problem, reader->name, reader->lines.number, 0, "\"%s\" %s [%s]",
                      name, fault, *section ? section : tuning_parts[0].section);
}

static int take_setting(void *context, const char *section, const char *name, const char *text)
{
    struct reader *reader = context;
    reader->failed = !read_setting(reader, section, name, text);
    return true;
}

/* inih gets lines with no indentation, which it would join up, and no comments, of any length. */
static char *next_line(char *buffer, int size, void *context)
{
    struct reader *reader = context;
    struct span line;
    if (reader->failed || !lines_next(&reader->lines, &line))
        return NULL;
    int length = 0;
    while (length < line.length && line.start[length] != '#' && line.start[length] != ';')
        length++;
    line = span_trim((struct span){line.start, length});
    if (line.length >= size || memchr(line.start, '\0', (size_t)line.length)) {
        reader->failed = true;
        problem_at(reader->problem, reader->name, reader->lines.number, 0,
                   "a line must be UTF-8 text of under %d bytes", size);
        return NULL;
    }
    snprintf(buffer, (size_t)size, "%.*s", line.length, line.start);
    return buffer;
}

static bool fill_in(struct reader *reader)
{
    for (const struct tuning_part *part = tuning_parts; part < tuning_parts + tuning_part_count;
         part++)
        for (const struct tuning_key *key = part->keys; key->name; key++) {
            if (reader->set_on_line[slot_of(part, key)])
                continue;
            if (!key->optional)
                return problem_at(reader->problem, reader->name, 0, 0, "[%s] has no %s",
                                  part->section, key->name);
            store(reader, slot_of(part, key), convert(key->unit, key->low));
        }
    return true;
}

bool tuning_read(struct source source, struct tuning *out, struct problem *problem)
{
    struct reader reader = {
        .name = source.name, .lines = lines_start(source.bytes, source.size), .problem = problem};
    int bad_line = ini_parse_stream(next_line, &reader, take_setting, &reader);
    if (bad_line)
        return problem_at(problem, source.name, bad_line, 0,
                          "expected a [section] or a setting such as \"speed = 3.5\"");
    if (reader.failed || !fill_in(&reader))
        return false;
    *out = reader.tuning;
    return true;
}
