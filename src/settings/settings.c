#include "settings/settings.h"

#include <stdio.h>
#include <string.h>

#include "base/util.h"
#include "render/render.h"

/* A list of these ends with a NULL word. */
struct choice {
    const char *word;
    int value;
};

struct row {
    const char *section, *name, *label, *help;
    size_t offset, size;
    const struct choice *choices; /* may be NULL */
    int low, high;                /* of a number; both 0 if it takes none */
    const char *unit;             /* that may be typed after the number */
    int step;                     /* in a menu; or 0 to go by `stops` */
    int stops[10];
};

#define FIELD(member)                                                                              \
    offsetof(struct settings, member), .size = sizeof(((struct settings *)0)->member)

static const struct choice presets[] = {{"qwerty", PRESET_QWERTY},
                                        {"azerty", PRESET_AZERTY},
                                        {"dvorak", PRESET_DVORAK},
                                        {"vi", PRESET_VI},
                                        {0}};
static const struct choice schemes[] = {{"hold", SCHEME_HOLD}, {"cruise", SCHEME_CRUISE}, {0}};
static const struct choice switches[] = {{"on", true}, {"off", false}, {0}};
static const struct choice automatic[] = {{"auto", 0}, {0}};
static const struct choice colors[] = {{"auto", COLORS_AUTO}, {"256", COLORS_256},
                                       {"16", COLORS_16},     {"8", COLORS_8},
                                       {"mono", COLORS_MONO}, {0}};
static const struct choice glyphs[] = {{"auto", GLYPHS_AUTO},
                                       {"blocks", GLYPHS_BLOCKS},
                                       {"shades", GLYPHS_SHADES},
                                       {"ascii", GLYPHS_ASCII},
                                       {0}};
static const struct choice details[] = {{"auto", DETAIL_AUTO},
                                        {"high", DETAIL_HIGH},
                                        {"medium", DETAIL_MEDIUM},
                                        {"low", DETAIL_LOW},
                                        {0}};
static const struct choice sounds[] = {
    {"auto", SOUND_AUTO}, {"on", SOUND_ON}, {"off", SOUND_OFF}, {"bell", SOUND_BELL}, {0}};

/* Other programs' words for a switch. */
static const struct choice other_switches[] = {
    {"yes", true}, {"true", true}, {"1", true}, {"no", false}, {"false", false}, {"0", false}, {0}};

static const struct row rows[SETTING_COUNT] = {
    [SETTING_PRESET] = {"controls", "preset", "Keyboard", "The set of keys to start from.",
                        FIELD(preset), presets},
    [SETTING_SCHEME] = {"controls", "scheme", "Moving",
                        "With cruise, a move goes on until the opposite key.",
                        FIELD(handling.scheme), schemes},
    [SETTING_TURN_SPEED] = {"controls", "turn-speed", "Turn speed",
                            "How fast the keys turn you, in percent.", FIELD(handling.turn_percent),
                            .low = 50, .high = 200, .unit = "%", .step = 10},
    [SETTING_AIM_ASSIST] = {"controls", "aim-assist", "Aim assist",
                            "Shots bend toward an enemy, and turns slow across one.",
                            FIELD(handling.aim_assist), switches},
    [SETTING_FIELD_OF_VIEW] = {"picture", "field-of-view", "Field of view",
                               "How wide you see, in degrees.", FIELD(field_of_view_degrees),
                               .low = 40, .high = 110, .unit = "°", .step = 5},
    [SETTING_COLORS] = {"picture", "colors", "Colours", "How many colours the terminal can show.",
                        FIELD(display.look.colors), colors},
    [SETTING_GLYPHS] = {"picture", "glyphs", "Glyphs", "Which characters the terminal's font has.",
                        FIELD(display.look.glyphs), glyphs},
    [SETTING_DETAIL] = {"picture", "detail", "Detail",
                        "Less detail sends fewer bytes. Auto follows the link.",
                        FIELD(display.detail), details},
    [SETTING_FPS] = {"picture", "fps", "Frame rate", "Frames a second. Auto is 60, or 30 over SSH.",
                     FIELD(display.fps), automatic, .low = 1, .high = 240,
                     .stops = {10, 15, 20, 30, 60}},
    [SETTING_MAX_RATE] = {"picture", "max-rate", "Link limit",
                          "The most to send, in kbit/s. Set it in tmux or mosh.",
                          FIELD(display.max_rate_kbit), automatic, .low = 8, .high = 1000000,
                          .stops = {64, 128, 256, 512, 1000, 2000, 5000, 10000, 100000}},
    [SETTING_REDUCED_FLASHING] = {"picture", "reduced-flashing", "Reduced flashing",
                                  "Tones down the flashes of shots and explosions.",
                                  FIELD(reduced_flashing), switches},
    [SETTING_SOUND] = {"sound", "sound", "Sound",
                       "Auto is on, or off over SSH. Bell rings the terminal.", FIELD(sound),
                       sounds},
    [SETTING_VOLUME] = {"sound", "volume", "Volume", "Loudness, in percent.", FIELD(volume_percent),
                        .low = 0, .high = 100, .unit = "%", .step = 10},
    [SETTING_NAME] = {"player", "name", "Name", "Your name on the leaderboard.", FIELD(name)},
};

struct settings settings_default(void)
{
    return (struct settings){
        .display = {.detail = DETAIL_AUTO},
        .handling = {.scheme = SCHEME_HOLD, .turn_percent = 100, .aim_assist = true},
        .preset = PRESET_QWERTY,
        .bindings = bindings_preset(PRESET_QWERTY),
        .sound = SOUND_AUTO,
        .volume_percent = 70,
        .field_of_view_degrees = 60,
    };
}

const char *setting_name(enum setting setting)
{
    return rows[setting].name;
}

const char *setting_section(enum setting setting)
{
    return rows[setting].section;
}

const char *setting_label(enum setting setting)
{
    return rows[setting].label;
}

const char *setting_help(enum setting setting)
{
    return rows[setting].help;
}

/* Every field but the name is a bool, or an int or enum of an int's size. */
static int get(const struct settings *settings, const struct row *row)
{
    const void *field = (const char *)settings + row->offset;
    return row->size == sizeof(bool) ? *(const bool *)field : *(const int *)field;
}

static void set(struct settings *settings, const struct row *row, int value)
{
    void *field = (char *)settings + row->offset;
    if (row->size == sizeof(bool))
        *(bool *)field = value;
    else
        *(int *)field = value;
    if (row == &rows[SETTING_PRESET])
        settings->bindings = bindings_preset(settings->preset);
}

static int count_choices(const struct row *row)
{
    int count = 0;
    while (row->choices && row->choices[count].word)
        count++;
    return count;
}

/* The index of the value's word, or -1. */
static int find_choice(const struct row *row, int value)
{
    int index = count_choices(row) - 1;
    while (index >= 0 && row->choices[index].value != value)
        index--;
    return index;
}

void setting_format(const struct settings *settings, enum setting setting, char out[NAME_SIZE])
{
    const struct row *row = &rows[setting];
    if (setting == SETTING_NAME)
        snprintf(out, NAME_SIZE, "%s", settings->name);
    else if (find_choice(row, get(settings, row)) >= 0)
        snprintf(out, NAME_SIZE, "%s", row->choices[find_choice(row, get(settings, row))].word);
    else
        snprintf(out, NAME_SIZE, "%d", get(settings, row));
}

void setting_values(enum setting setting, char out[SETTING_VALUES_SIZE])
{
    const struct row *row = &rows[setting];
    int words = count_choices(row), length = 0;
    for (int i = 0; i < words; i++) {
        int left = words - 1 - i + (row->high > 0);
        length += snprintf(out + length, SETTING_VALUES_SIZE - length, "%s%s", row->choices[i].word,
                           left > 1    ? ", "
                           : left == 1 ? " or "
                                       : "");
    }
    if (row->high > 0)
        snprintf(out + length, SETTING_VALUES_SIZE - length, "%d to %d", row->low, row->high);
    if (setting == SETTING_NAME)
        snprintf(out, SETTING_VALUES_SIZE, "up to %d columns", NAME_COLUMNS);
}

static bool read_word(const struct choice *choices, struct span text, int *out)
{
    for (; choices && choices->word; choices++) {
        *out = choices->value;
        if (span_is(text, choices->word))
            return true;
    }
    return false;
}

static bool read_number(const struct row *row, struct span text, int *out)
{
    int unit = row->unit ? (int)strlen(row->unit) : 0;
    if (unit && text.length > unit && memcmp(text.start + text.length - unit, row->unit, unit) == 0)
        text.length -= unit;
    long long number;
    if (row->high == 0 || !span_to_integer(span_trim(text), row->low, row->high, &number))
        return false;
    *out = (int)number;
    return true;
}

bool setting_parse(struct settings *settings, enum setting setting, const char *value,
                   struct problem *problem)
{
    if (setting == SETTING_NAME) {
        if (*value && !name_check(value, problem))
            return false;
        memmove(settings->name, value, strlen(value) + 1);
        return true;
    }
    const struct row *row = &rows[setting];
    struct span text = span_trim(span_of(value));
    int number;
    if (read_word(row->choices, text, &number) || read_number(row, text, &number) ||
        (row->choices == switches && read_word(other_switches, text, &number))) {
        set(settings, row, number);
        return true;
    }
    char values[SETTING_VALUES_SIZE];
    setting_values(setting, values);
    return problem_set(problem, "%s must be %s, not '%.40s'", row->name, values, value);
}

/* Below the first stop lies "auto", which is 0. */
static int next_stop(const struct row *row, int value, int direction)
{
    int below = 0;
    for (const int *stop = row->stops; *stop; stop++) {
        if (direction > 0 && *stop > value)
            return *stop;
        if (*stop < value)
            below = *stop;
    }
    return direction > 0 ? value : below;
}

void setting_step(struct settings *settings, enum setting setting, int direction)
{
    if (setting == SETTING_NAME)
        return;
    const struct row *row = &rows[setting];
    int value = get(settings, row), words = count_choices(row);
    if (row->step)
        value = int_clamp(value + direction * row->step, row->low, row->high);
    else if (row->high > 0)
        value = next_stop(row, value, direction);
    else if (words > 0)
        value = row->choices[(find_choice(row, value) + direction + words) % words].value;
    set(settings, row, value);
}
