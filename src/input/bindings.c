#include "input/bindings.h"

#include <string.h>

#include "input/layout.h"

static const struct {
    const char *name, *label;
} actions[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", "Forward"},
    [ACTION_BACK] = {"back", "Back"},
    [ACTION_STRAFE_LEFT] = {"strafe-left", "Strafe left"},
    [ACTION_STRAFE_RIGHT] = {"strafe-right", "Strafe right"},
    [ACTION_TURN_LEFT] = {"turn-left", "Turn left"},
    [ACTION_TURN_RIGHT] = {"turn-right", "Turn right"},
    [ACTION_QUICK_LEFT] = {"quick-left", "Quick left"},
    [ACTION_QUICK_RIGHT] = {"quick-right", "Quick right"},
    [ACTION_ABOUT_TURN] = {"about-turn", "About-turn"},
    [ACTION_FIRE] = {"fire", "Fire"},
    [ACTION_USE] = {"use", "Door or switch"},
    [ACTION_GRENADE] = {"grenade", "Grenade"},
    [ACTION_SCOPE] = {"scope", "Scope"},
    [ACTION_NEXT_WEAPON] = {"next-weapon", "Next weapon"},
    [ACTION_PREVIOUS_WEAPON] = {"previous-weapon", "Previous weapon"},
    [ACTION_WEAPON_1] = {"weapon-1", "Knife"},
    [ACTION_WEAPON_1 + 1] = {"weapon-2", "Pistol"},
    [ACTION_WEAPON_1 + 2] = {"weapon-3", "Shotgun"},
    [ACTION_WEAPON_1 + 3] = {"weapon-4", "Machine gun"},
    [ACTION_WEAPON_1 + 4] = {"weapon-5", "Sniper rifle"},
    [ACTION_WEAPON_1 + 5] = {"weapon-6", "Assault rifle"},
    [ACTION_WEAPON_1 + 6] = {"weapon-7", "Flamethrower"},
    [ACTION_MAP] = {"map", "Minimap"},
    [ACTION_PAUSE] = {"pause", "Pause"},
    [ACTION_HELP] = {"help", "Help"},
    [ACTION_STATS] = {"stats", "Scores and link"},
    [ACTION_MUTE] = {"mute", "Mute"},
    [ACTION_CHAT] = {"chat", "Chat"},
};

/* An empty row of the other presets is QWERTY's. */
static const uint32_t presets[PRESET_COUNT][ACTION_COUNT][KEYS_PER_ACTION] =
    {
        [PRESET_QWERTY] =
            {
                [ACTION_FORWARD] = {'w', KEYCODE_UP, 'i'},
                [ACTION_BACK] = {'s', KEYCODE_DOWN, 'k'},
                [ACTION_STRAFE_LEFT] = {'a'},
                [ACTION_STRAFE_RIGHT] = {'d'},
                [ACTION_TURN_LEFT] = {KEYCODE_LEFT, 'j'},
                [ACTION_TURN_RIGHT] = {KEYCODE_RIGHT, 'l'},
                [ACTION_QUICK_LEFT] = {'u'},
                [ACTION_QUICK_RIGHT] = {'o'},
                [ACTION_ABOUT_TURN] = {'x'},
                [ACTION_FIRE] = {' '},
                [ACTION_USE] = {'e'},
                [ACTION_GRENADE] = {'g'},
                [ACTION_SCOPE] = {'z'},
                [ACTION_NEXT_WEAPON] = {'q'},
                [ACTION_PREVIOUS_WEAPON] = {'f'},
                [ACTION_WEAPON_1] = {'1'},
                [ACTION_WEAPON_1 + 1] = {'2'},
                [ACTION_WEAPON_1 + 2] = {'3'},
                [ACTION_WEAPON_1 + 3] = {'4'},
                [ACTION_WEAPON_1 + 4] = {'5'},
                [ACTION_WEAPON_1 + 5] = {'6'},
                [ACTION_WEAPON_1 + 6] = {'7'},
                [ACTION_MAP] = {'m'},
                [ACTION_PAUSE] = {'p', KEYCODE_ESCAPE},
                [ACTION_HELP] = {'?'},
                [ACTION_STATS] = {KEYCODE_TAB},
                [ACTION_MUTE] = {'0'},
                [ACTION_CHAT] = {'t'},
            },
        /* Its digits need Shift, so the characters under them work too. */
        [PRESET_AZERTY] =
            {
                [ACTION_FORWARD] = {'z', KEYCODE_UP, 'i'},
                [ACTION_STRAFE_LEFT] = {'q'},
                [ACTION_SCOPE] = {'w'},
                [ACTION_NEXT_WEAPON] = {'a'},
                [ACTION_WEAPON_1] = {'1', '&'},
                [ACTION_WEAPON_1 + 1] = {'2', U'é'},
                [ACTION_WEAPON_1 + 2] = {'3', '"'},
                [ACTION_WEAPON_1 + 3] = {'4', '\''},
                [ACTION_WEAPON_1 + 4] = {'5', '('},
                [ACTION_WEAPON_1 + 5] = {'6', '-'},
                [ACTION_WEAPON_1 + 6] = {'7', U'è'},
                [ACTION_MUTE] = {'0', U'à'},
            },
        [PRESET_DVORAK] =
            {
                [ACTION_FORWARD] = {',', KEYCODE_UP, 'c'},
                [ACTION_BACK] = {'o', KEYCODE_DOWN, 't'},
                [ACTION_STRAFE_RIGHT] = {'e'},
                [ACTION_TURN_LEFT] = {KEYCODE_LEFT, 'h'},
                [ACTION_TURN_RIGHT] = {KEYCODE_RIGHT, 'n'},
                [ACTION_QUICK_LEFT] = {'g'},
                [ACTION_QUICK_RIGHT] = {'r'},
                [ACTION_ABOUT_TURN] = {'q'},
                [ACTION_USE] = {'.'},
                [ACTION_GRENADE] = {'i'},
                [ACTION_SCOPE] = {';'},
                [ACTION_NEXT_WEAPON] = {'\''},
                [ACTION_PREVIOUS_WEAPON] = {'u'},
                [ACTION_CHAT] = {'y'},
            },
        [PRESET_VI] =
            {
                [ACTION_FORWARD] = {'k', KEYCODE_UP, 'w'},
                [ACTION_BACK] = {'j', KEYCODE_DOWN, 's'},
                [ACTION_TURN_LEFT] = {'h', KEYCODE_LEFT},
                [ACTION_TURN_RIGHT] = {'l', KEYCODE_RIGHT},
                [ACTION_QUICK_LEFT] = {'y'},
            },
};

const char *action_name(enum action action)
{
    return actions[action].name;
}

const char *action_label(enum action action)
{
    return actions[action].label;
}

struct bindings bindings_preset(enum preset preset)
{
    struct bindings bindings = {.preset = preset};
    for (int action = 0; action < ACTION_COUNT; action++) {
        enum preset source = presets[preset][action][0] ? preset : PRESET_QWERTY;
        memcpy(bindings.keys[action], presets[source][action], sizeof bindings.keys[action]);
    }
    return bindings;
}

static enum action find(const uint32_t keys[ACTION_COUNT][KEYS_PER_ACTION], uint32_t key)
{
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int i = 0; i < KEYS_PER_ACTION && keys[action][i]; i++)
            if (keys[action][i] == key)
                return (enum action)action;
    return ACTION_NONE;
}

enum action bindings_find(const struct bindings *bindings, uint32_t key)
{
    return find(bindings->keys, key);
}

/* The key's action if it is still what the QWERTY preset gave it. */
static enum action find_stock(const struct bindings *bindings, uint32_t key)
{
    enum action action = bindings_find(bindings, key);
    return action == find(presets[PRESET_QWERTY], key) ? action : ACTION_NONE;
}

uint32_t bindings_latin_key(const struct bindings *bindings, const struct input *input)
{
    if (!input->non_latin || bindings_find(bindings, input->key) != ACTION_NONE)
        return input->key;
    return bindings->preset == PRESET_AZERTY   ? layout_azerty_label(input->physical)
           : bindings->preset == PRESET_DVORAK ? layout_dvorak_label(input->physical)
                                               : input->physical;
}

enum action bindings_action(const struct bindings *bindings, const struct input *input)
{
    /* Shift and / are "?", wherever they lie. */
    uint32_t typed = key_lower(input->text);
    if (typed != input->key && bindings_find(bindings, typed) != ACTION_NONE)
        return bindings_find(bindings, typed);

    /* Players choose keys by their labels, so a key that they have bound beats any place. */
    enum action labelled = bindings_find(bindings, input->key);
    if (labelled != find_stock(bindings, input->key))
        return labelled;
    enum action placed =
        bindings->preset == PRESET_QWERTY ? find_stock(bindings, input->physical) : ACTION_NONE;
    return placed != ACTION_NONE ? placed
                                 : bindings_find(bindings, bindings_latin_key(bindings, input));
}

bool bindings_have_chord(const struct bindings *bindings, const struct input *input)
{
    return bindings_find(bindings, KEYCODE_CONTROL) != ACTION_NONE &&
           bindings_action(bindings, input) != ACTION_NONE;
}

static void unbind(struct bindings *bindings, uint32_t key)
{
    enum action action = bindings_find(bindings, key);
    if (action == ACTION_NONE)
        return;
    uint32_t *keys = bindings->keys[action];
    int kept = 0;
    for (int i = 0; i < KEYS_PER_ACTION; i++)
        if (keys[i] != key)
            keys[kept++] = keys[i];
    keys[kept] = 0;
}

void bindings_assign(struct bindings *bindings, enum action action, uint32_t key)
{
    if (!key_is_bindable(key))
        return;
    unbind(bindings, key);
    uint32_t *keys = bindings->keys[action];
    memmove(keys + 1, keys, (KEYS_PER_ACTION - 1) * sizeof *keys);
    keys[0] = key;
}

void bindings_set(struct bindings *bindings, enum action action,
                  const uint32_t keys[KEYS_PER_ACTION])
{
    memset(bindings->keys[action], 0, sizeof bindings->keys[action]);
    for (int i = KEYS_PER_ACTION - 1; i >= 0; i--)
        bindings_assign(bindings, action, keys[i]);
}
