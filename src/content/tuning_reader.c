#include "content/tuning_reader.h"

#include <stdio.h>
#include <string.h>

#include "base/config.h"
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
static bool read_thousandths(struct span text, int64_t *out)
{
    int64_t value = 0, place = TUNING_SCALE;
    bool fraction = false;
    for (int i = 0; i < text.length; i++) {
        int digit = text.start[i] - '0';
        if (text.start[i] == '.' && !fraction)
            fraction = true;
        else if (digit < 0 || digit > 9 || value > INT32_MAX || (place <= 1 && digit > 0))
            return false;
        else
            value = fraction ? value + digit * (place /= 10) : value * 10 + digit * place;
    }
    *out = value;
    return text.length > (fraction ? 1 : 0);
}

static bool read_number(const struct tuning_key *key, struct span text, int *out,
                        struct problem *cause)
{
    int64_t value;
    bool whole = key->unit == UNIT_COUNT || key->unit == UNIT_PERCENT;
    if (!read_thousandths(text, &value) || value < key->low || value > key->high ||
        (whole && value % TUNING_SCALE))
        return problem_set(cause, "%s must be %s, from %g to %g%s, not \"%.*s\"", key->name,
                           units[key->unit].name, (double)key->low / TUNING_SCALE,
                           (double)key->high / TUNING_SCALE,
                           whole ? "" : " with at most 3 decimals", text.length, text.start);
    *out = convert(key->unit, (int)value);
    return true;
}

static bool read_name(const struct tuning_key *key, struct span text, int *out,
                      struct problem *cause)
{
    static const int kinds[][2] = {[UNIT_AMMO] = {KIND_SHELLS, KIND_ROUNDS},
                                   [UNIT_PICKUP] = {KIND_COIN, KIND_ASSAULT_RIFLE},
                                   [UNIT_MISSILE] = {KIND_SHOT, KIND_ROCKET}};
    int first = kinds[key->unit][0], last = kinds[key->unit][1];
    int kind = span_find(text, kind_names, KIND_COUNT);
    if (kind == KIND_NONE || (kind >= first && kind <= last)) {
        *out = key->unit == UNIT_AMMO && kind != KIND_NONE ? AMMO_SHELLS + kind - first : kind;
        return true;
    }
    char choices[200] = "";
    for (int choice = first, used = 0; choice <= last; choice++)
        used += snprintf(choices + used, sizeof choices - (size_t)used, "%s, ", kind_names[choice]);
    return problem_set(cause, "%s must be %sor none, not \"%.*s\"", key->name, choices, text.length,
                       text.start);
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
                       const struct config_line *line, struct problem *cause)
{
    int value = 0;
    if (reader->set_on_line[slot])
        return problem_set(cause, "%s is already set on line %d", key->name,
                           reader->set_on_line[slot]);
    if (!(key->unit >= UNIT_AMMO ? read_name : read_number)(key, line->value, &value, cause))
        return false;
    reader->set_on_line[slot] = line->number;
    store(reader, slot, value);
    return true;
}

static bool take_setting(void *reader, const struct config_line *line, struct problem *cause)
{
    const char *section = line->section, *name = line->name;
    bool known_section = false;
    for (const struct tuning_part *part = tuning_parts; part < tuning_parts + tuning_part_count;
         part++) {
        if (!span_is(span_trim(span_of(section)), part->section))
            continue;
        known_section = true;
        for (const struct tuning_key *key = part->keys; key->name; key++)
            if (span_is(span_of(name), key->name))
                return read_value(reader, slot_of(part, key), key, line, cause);
    }
    const char *fault = known_section ? "is not a setting of"
                        : *section    ? "is in the unknown section"
                                      : "must come after a heading such as";
    return problem_set(cause, "\"%s\" %s [%s]", name, fault,
                       *section ? section : tuning_parts[0].section);
}

static bool fill_in(struct reader *reader, const char *name, struct problem *problem)
{
    for (const struct tuning_part *part = tuning_parts; part < tuning_parts + tuning_part_count;
         part++)
        for (const struct tuning_key *key = part->keys; key->name; key++) {
            if (reader->set_on_line[slot_of(part, key)])
                continue;
            if (!key->optional)
                return problem_at(problem, name, 0, 0, "[%s] has no %s", part->section, key->name);
            store(reader, slot_of(part, key), convert(key->unit, key->low));
        }
    return true;
}

bool tuning_read(struct source source, struct tuning *out, struct problem *problem)
{
    struct reader reader = {0};
    if (!config_walk(source.name, lines_start(source.bytes, source.size), take_setting, &reader,
                     problem) ||
        !fill_in(&reader, source.name, problem))
        return false;
    *out = reader.tuning;
    return true;
}
