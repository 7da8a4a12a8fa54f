/* The workshop's keys. One who only looks has no weapons, so their keys are free for the sheets. */
#include "base/util.h"
#include "screens/parts/steering.h"
#include "ui/menu.h"
#include "workshop/workshop.h"

static const enum sheet sheets_by_weapon[] = {SHEET_FAULTS, SHEET_TEXTURES, SHEET_THINGS};

enum { ACTION_TO_START = ACTION_WEAPON_1 + COUNT(sheets_by_weapon) };

static void toggle(struct workshop *workshop, struct services *services, enum sheet sheet)
{
    controls_release(services->controls);
    workshop_turn_to(workshop, services->data.art, workshop->sheet == sheet ? SHEET_LEVEL : sheet);
}

/* Only the latest save has that fault, so it goes on show. */
static void go_to_fault(struct workshop *workshop, struct services *services)
{
    struct draft *draft = &workshop->draft;
    struct point tile;
    if (draft->report.count == 0 || !draft_show_latest(draft))
        return;
    workshop_look(workshop, services);
    if (draft_tile_at(draft, draft->report.faults[workshop->marks[SHEET_FAULTS]].place, &tile))
        tour_face(&workshop->tour, tile);
    toggle(workshop, services, SHEET_LEVEL);
}

static void scroll(struct workshop *workshop, const struct window_facts *window, int direction)
{
    const struct catalogue *catalogue = &workshop->catalogue;
    struct box cells = workshop_sheet_cells(window->columns, window->rows);
    int count = catalogue->cards ? catalogue->count : workshop->draft.report.listed;
    int stride = catalogue->cards ? catalogue_page_size(catalogue, cells) : 1;
    int *mark = &workshop->marks[workshop->sheet], next = *mark + direction * stride;
    if (next >= count)
        *mark = 0;
    else
        *mark = int_max(direction < 0 && *mark == 0 ? count - stride : next, 0);
}

static void take_sheet_key(struct workshop *workshop, struct services *services,
                           const struct input *input)
{
    static const int directions[MENU_KEY_COUNT] = {
        [MENU_UP] = -1,  [MENU_LEFT] = -1, [MENU_PAGE_UP] = -1,
        [MENU_DOWN] = 1, [MENU_RIGHT] = 1, [MENU_PAGE_DOWN] = 1};
    enum menu_key key = menu_key_of(services_bindings(services), input);
    uint32_t letter = bindings_latin_key(services_bindings(services), input);
    if (workshop->sheet == SHEET_TEXTURES && letter >= 'a' && letter <= 'z')
        workshop->marks[SHEET_TEXTURES] = catalogue_find(&workshop->catalogue, (char)letter);
    else if (workshop->sheet == SHEET_KEYS && menu_is_quit(services_bindings(services), input))
        navigate_quit(&services->navigation);
    else if (directions[key])
        scroll(workshop, &services->window, directions[key]);
    else if (key == MENU_CHOOSE && workshop->sheet == SHEET_FAULTS)
        go_to_fault(workshop, services);
    else if (key == MENU_BACK)
        toggle(workshop, services, SHEET_LEVEL);
}

static bool asks_to_stop(const struct input *input, enum action action)
{
    return input->key == KEYCODE_ESCAPE || action == ACTION_PAUSE;
}

/* This and the next say whether the key was theirs. */
static bool take_looking_key(struct workshop *workshop, struct services *services,
                             const struct input *input, enum action action)
{
    bool in_level = workshop->sheet == SHEET_LEVEL;
    int slot = (int)action - ACTION_WEAPON_1;
    if (slot >= 0 && slot < COUNT(sheets_by_weapon))
        toggle(workshop, services, sheets_by_weapon[slot]);
    else if (action == ACTION_HELP || (in_level && asks_to_stop(input, action)))
        toggle(workshop, services, SHEET_KEYS);
    else if (in_level && workshop->tour.design && (int)action == ACTION_TO_START)
        tour_go_to_start(&workshop->tour);
    else if (in_level && workshop->tour.design && input->key == KEYCODE_ENTER)
        workshop_play(workshop, services);
    else
        return false;
    return true;
}

static bool take_playing_key(struct workshop *workshop, struct services *services,
                             const struct input *input, enum action action)
{
    bool stops = asks_to_stop(input, action) || input->key == KEYCODE_ENTER;
    if (stops)
        workshop_look(workshop, services);
    return stops;
}

bool workshop_take_key(struct screen *screen, struct services *services, const struct input *input)
{
    struct workshop *workshop = screen->state;
    enum action action = bindings_action(services_bindings(services), input);
    bool fresh = input->type == INPUT_TYPED || input->type == INPUT_PRESS;
    screen->ticking |= fresh;
    if (input->type == INPUT_PASTED ||
        (fresh && (workshop->tour.playing ? take_playing_key : take_looking_key)(workshop, services,
                                                                                 input, action)))
        return true;
    if (workshop->sheet == SHEET_LEVEL && workshop->tour.design)
        steering_key(services, input);
    else if (workshop->sheet != SHEET_LEVEL && menu_is_press(input))
        take_sheet_key(workshop, services, input);
    return true;
}
