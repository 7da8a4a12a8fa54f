#include "settings/settings.h"

#include <stdio.h>
#include <string.h>

#include "base/key.h"
#include "base/util.h"
#include "render/render.h"

struct setting_row {
    const char *section, *label, *help;
    struct config_key key; /* with no type for the name */
    int step;              /* in a menu; or 0 to go by `stops` */
    int stops[10];
};

#define KEY(name, member, kind, ...)                                                               \
    .key = {name, CONFIG_FIELD(struct settings, member), kind, __VA_ARGS__}
#define NUMBER(name, member, kind, least, most)                                                    \
    KEY(name, member, &(kind), .low = (least), .high = (most))
#define CHOICE(name, member, ...)                                                                  \
    KEY(name, member, (&(const struct config_type){.words = __VA_ARGS__}), .low = 0)
#define SWITCH(name, member) KEY(name, member, &config_switch, .low = 0)

static const struct config_word presets[] = {{"qwerty", PRESET_QWERTY},
                                             {"azerty", PRESET_AZERTY},
                                             {"dvorak", PRESET_DVORAK},
                                             {"vi", PRESET_VI},
                                             {0}};
static const struct config_word schemes[] = {{"hold", SCHEME_HOLD}, {"cruise", SCHEME_CRUISE}, {0}};
static const struct config_word automatic[] = {{"auto", 0}, {0}};
static const struct config_word colors[] = {{"auto", COLORS_AUTO},
                                            {"24bit", COLORS_24BIT},
                                            {"256", COLORS_256},
                                            {"16", COLORS_16},
                                            {"8", COLORS_8},
                                            {"mono", COLORS_MONO},
                                            {0}};
static const struct config_word glyphs[] = {{"auto", GLYPHS_AUTO},
                                            {"sextants", GLYPHS_SEXTANTS},
                                            {"quadrants", GLYPHS_QUADRANTS},
                                            {"blocks", GLYPHS_BLOCKS},
                                            {"shades", GLYPHS_SHADES},
                                            {"ascii", GLYPHS_ASCII},
                                            {0}};
static const struct config_word details[] = {{"auto", DETAIL_AUTO},
                                             {"high", DETAIL_HIGH},
                                             {"medium", DETAIL_MEDIUM},
                                             {"low", DETAIL_LOW},
                                             {0}};
static const struct config_word painters[] = {
    {"auto", PAINTER_AUTO}, {"curses", PAINTER_CURSES}, {"direct", PAINTER_DIRECT}, {0}};
static const struct config_word sounds[] = {
    {"auto", SOUND_AUTO}, {"on", SOUND_ON}, {"off", SOUND_OFF}, {"bell", SOUND_BELL}, {0}};

static const struct config_type percent = {NUMBER_INTEGER, .suffix = "%"};
static const struct config_type degrees = {NUMBER_INTEGER, .suffix = "°"};
static const struct config_type rate = {NUMBER_INTEGER, .words = automatic};

static const struct setting_row rows[SETTING_COUNT] = {
    [SETTING_PRESET] = {"controls", "Keyboard", "The set of keys to start from.",
                        CHOICE("preset", preset, presets)},
    [SETTING_SCHEME] = {"controls", "Moving", "With cruise, a move goes on until the opposite key.",
                        CHOICE("scheme", handling.scheme, schemes)},
    [SETTING_TURN_SPEED] = {"controls", "Turn speed", "How fast the keys turn you, in percent.",
                            NUMBER("turn-speed", handling.turn_percent, percent, 50, 200),
                            .step = 10},
    [SETTING_AIM_ASSIST] = {"controls", "Aim assist",
                            "A tap turns to face an enemy, and shots bend toward one.",
                            SWITCH("aim-assist", handling.aim_assist)},
    [SETTING_FIELD_OF_VIEW] = {"picture", "Field of view", "How wide you see, in degrees.",
                               NUMBER("field-of-view", field_of_view_degrees, degrees, 40, 110),
                               .step = 5},
    [SETTING_COLORS] = {"picture", "Colours", "How many colours the terminal can show.",
                        CHOICE("colors", display.look.colors, colors)},
    [SETTING_GLYPHS] = {"picture", "Glyphs", "Which characters the terminal's font has.",
                        CHOICE("glyphs", display.look.glyphs, glyphs)},
    [SETTING_DETAIL] = {"picture", "Detail",
                        "Less detail sends fewer bytes. Auto follows the link.",
                        CHOICE("detail", display.detail, details)},
    [SETTING_FPS] = {"picture", "Frame rate", "Frames a second. Auto is 60, or from 30 over SSH.",
                     NUMBER("fps", display.fps, rate, 1, 240), .stops = {10, 15, 20, 30, 60}},
    [SETTING_MAX_RATE] = {"picture", "Link limit",
                          "The most to send, in kbit/s. Set it if mosh lags.",
                          NUMBER("max-rate", display.max_rate_kbit, rate, 8, 1000000),
                          .stops = {64, 128, 256, 512, 1000, 2000, 5000, 10000, 100000}},
    [SETTING_PAINTER] = {"picture", "Painter",
                         "Direct is lighter. Auto uses it over a network, and in a large window.",
                         CHOICE("painter", display.painter, painters)},
    [SETTING_REDUCED_FLASHING] = {"picture", "Reduced flashing",
                                  "Tones down the flashes of shots and explosions.",
                                  SWITCH("reduced-flashing", reduced_flashing)},
    [SETTING_SOUND] = {"sound", "Sound", "Auto is on, or off over SSH. Bell rings the terminal.",
                       CHOICE("sound", sound, sounds)},
    [SETTING_VOLUME] = {"sound", "Volume", "Loudness, in percent.",
                        NUMBER("volume", volume_percent, percent, 0, 100), .step = 10},
    [SETTING_WATCHERS] = {"player", "Watchers", "Lets others here watch you while you play alone.",
                          SWITCH("watchers", watchers)},
    [SETTING_NAME] = {"player", "Name", "Your name in matches and on the leaderboard.",
                      .key = {.name = "name"}},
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
    return rows[setting].key.name;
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

static void follow_preset(struct settings *settings, enum setting changed)
{
    if (changed == SETTING_PRESET)
        settings->bindings = bindings_preset(settings->preset);
}

static int count_words(const struct config_word *words)
{
    int count = 0;
    while (words && words[count].word)
        count++;
    return count;
}

/* The index of the value's word, or -1. */
static int find_word(const struct config_word *words, int value)
{
    int index = count_words(words) - 1;
    while (index >= 0 && words[index].value != value)
        index--;
    return index;
}

void setting_format(const struct settings *settings, enum setting setting, char out[NAME_SIZE])
{
    if (setting == SETTING_NAME) {
        snprintf(out, NAME_SIZE, "%s", settings->name);
        return;
    }
    const struct config_key *key = &rows[setting].key;
    int value = config_key_get(key, settings), index = find_word(key->type->words, value);
    if (index >= 0)
        snprintf(out, NAME_SIZE, "%s", key->type->words[index].word);
    else
        snprintf(out, NAME_SIZE, "%d", value);
}

void setting_values(enum setting setting, char out[SETTING_VALUES_SIZE])
{
    if (setting == SETTING_NAME)
        snprintf(out, SETTING_VALUES_SIZE, "up to %d columns", NAME_COLUMNS);
    else
        config_key_describe(&rows[setting].key, out, SETTING_VALUES_SIZE);
}

bool setting_parse(struct settings *settings, enum setting setting, const char *value,
                   struct problem *problem)
{
    if (setting == SETTING_NAME) {
        if (*value && !name_check_stored(value, problem))
            return false;
        memmove(settings->name, value, strlen(value) + 1);
        return true;
    }
    if (!config_key_parse(&rows[setting].key, settings, span_trim(span_of(value)), problem))
        return false;
    follow_preset(settings, setting);
    return true;
}

/* Below the first stop lies "auto", which is 0. */
static int next_stop(const struct setting_row *row, int value, int direction)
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
    const struct setting_row *row = &rows[setting];
    const struct config_word *words = row->key.type->words;
    int value = config_key_get(&row->key, settings), count = count_words(words);
    if (row->step)
        value = int_clamp(value + direction * row->step, (int)row->key.low, (int)row->key.high);
    else if (row->stops[0])
        value = next_stop(row, value, direction);
    else if (count > 0)
        value = words[(find_word(words, value) + direction + count) % count].value;
    config_key_set(&row->key, settings, value);
    follow_preset(settings, setting);
}
