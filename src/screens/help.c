/* The keys in force, and how to play. */
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "base/util.h"
#include "screens/parts/key_list.h"
#include "screens/screen.h"

enum { ENTRY_COLUMNS = 35 };

#define AIMING                                                                                     \
    "Tap toward an enemy to face it, hold to turn fast. Red brackets mean that a shot is on "      \
    "target. "
#define DODGING                                                                                    \
    "An enemy glows before it attacks: strafe, and it misses. A yellow ! points to one out of "    \
    "view."

static const struct {
    const char *goal, *fighting;
} advice[MODE_COUNT] = {
    [MODE_SOLO] = {"Find the green EXIT and walk into it. Doors open as you reach them; coloured "
                   "ones need their key. Odd walls may hide secrets.",
                   AIMING DODGING},
    [MODE_COOP] = {"The match goes on! Reach the green EXIT together. Stand by a fallen friend to "
                   "revive them. Keys are shared, and you cannot hurt friends.",
                   AIMING DODGING},
    [MODE_DEATHMATCH] =
        {"The match goes on! Everyone is your enemy, and the most kills win. Killing yourself "
         "costs one.",
         AIMING "Keep moving, and pick up a better gun: guns, health and armour all come back."},
};

/* The weapon keys share an entry. Returns the next action that has one. */
static enum action spell_entry(const struct bindings *bindings, enum action action,
                               char out[PAGE_ROW_SIZE / 2])
{
    char keys[PAGE_ROW_SIZE / 2] = "";
    bool weapons = action == ACTION_WEAPON_1;
    if (weapons)
        for (enum action slot = ACTION_WEAPON_1; slot < ACTION_MAP; slot++)
            snprintf(keys + strlen(keys), sizeof keys - strlen(keys), "%.9s ",
                     messages_key(bindings, slot).text);
    else
        key_list_spell(bindings, action, keys);
    snprintf(out, PAGE_ROW_SIZE / 2, "%-18.18s %.40s", weapons ? "Weapons" : action_label(action),
             keys);
    return weapons ? ACTION_MAP : action + 1;
}

static void add_keys(const struct bindings *bindings, struct page *page)
{
    char entries[ACTION_COUNT + 1][PAGE_ROW_SIZE / 2] = {""};
    int count = 0;
    for (enum action action = 0; action < ACTION_COUNT;)
        action = spell_entry(bindings, action, entries[count++]);
    int rows = page->width >= 2 * ENTRY_COLUMNS ? (count + 1) / 2 : count;
    for (int row = 0; row < rows; row++) {
        struct page_row *added = page_add(page, 0, entries[row], NULL);
        if (rows < count)
            snprintf(added->label + strlen(added->label), PAGE_ROW_SIZE - strlen(added->label),
                     "%*s%s", int_max(ENTRY_COLUMNS - utf8_width(entries[row]), 1), "",
                     entries[rows + row]);
        added->color = UI_BRIGHT;
    }
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)screen;
    enum game_mode mode = services->playfield.world ? services->playfield.world->mode : MODE_SOLO;
    page_set_title(page, 2 * ENTRY_COLUMNS + 2, "Help");
    add_keys(services_bindings(services), page);
    page_add_gap(page);
    page_add_paragraph(page, UI_GOLD, advice[mode].goal);
    page_add_paragraph(page, UI_TEXT, advice[mode].fighting);
    if (!services->window.key_releases)
        page_add_paragraph(page, UI_TEXT,
                           "You keep moving while you turn or fire; the opposite key stops you. "
                           "Two quick taps start you sooner. Shift fires while a key stays held.");
    page_set_note(page, 1, "Esc goes back");
}

const struct screen_type help_screen = {.dialog = describe};
