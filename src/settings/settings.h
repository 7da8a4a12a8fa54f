/* What the player prefers: one table serves the settings file, the options and the menu. */
#pragma once

#include "base/name.h"
#include "input/controls.h"
#include "tty/display.h"

enum sound_mode { SOUND_AUTO, SOUND_ON, SOUND_OFF, SOUND_BELL };

struct settings {
    struct display display;
    struct handling handling;
    enum preset preset;
    struct bindings bindings;
    enum sound_mode sound;
    int volume_percent;
    int field_of_view_degrees;
    bool reduced_flashing;
    bool watchers;        /* may see a solo run */
    char name[NAME_SIZE]; /* may be empty */
};

/* The rows of the table. All but the name can be stepped through in a menu. */
enum setting {
    SETTING_PRESET,
    SETTING_SCHEME,
    SETTING_TURN_SPEED,
    SETTING_AIM_ASSIST,
    SETTING_FIELD_OF_VIEW,
    SETTING_COLORS,
    SETTING_GLYPHS,
    SETTING_DETAIL,
    SETTING_FPS,
    SETTING_MAX_RATE,
    SETTING_PAINTER,
    SETTING_REDUCED_FLASHING,
    SETTING_SOUND,
    SETTING_VOLUME,
    SETTING_WATCHERS,
    SETTING_NAME,
    SETTING_COUNT
};

struct settings settings_default(void);

/* For menus: "Field of view", one line on what it does, and the value as the file spells it. */
const char *setting_label(enum setting setting);
const char *setting_help(enum setting setting);
void setting_format(const struct settings *settings, enum setting setting, char out[NAME_SIZE]);

/* For the file and the command line: "field-of-view", its section, and "on or off" or the like. */
const char *setting_name(enum setting setting);
const char *setting_section(enum setting setting);
enum { SETTING_VALUES_SIZE = 80 };
void setting_values(enum setting setting, char out[SETTING_VALUES_SIZE]);

/* Changes nothing on failure. A preset resets the bindings. */
bool setting_parse(struct settings *settings, enum setting setting, const char *value,
                   struct problem *problem);

/*
 * To the next value, or with `direction` -1 the one before. Words go round; numbers stop at their
 * ends. A new preset resets the bindings.
 */
void setting_step(struct settings *settings, enum setting setting, int direction);
