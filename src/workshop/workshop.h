/* The workshop's own state. For this folder alone. */
#pragma once

#include "screens/screen.h"
#include "workshop/catalogue.h"
#include "workshop/draft.h"
#include "workshop/tour.h"

/* What fills the window. They are not screens, so that the file is followed behind each. */
enum sheet { SHEET_LEVEL, SHEET_FAULTS, SHEET_TEXTURES, SHEET_THINGS, SHEET_KEYS };

struct workshop {
    enum sheet sheet;
    int marks[SHEET_KEYS + 1];  /* on each sheet, the fault or the first card that is shown */
    struct catalogue catalogue; /* of the sheet, if that has one */
    struct draft draft;
    struct tour tour;
};

/* What the bar at the foot leaves of a window. */
struct box workshop_sheet_cells(int columns, int rows);

void workshop_draw(const struct screen *screen, const struct services *services,
                   struct drawing drawing);

bool workshop_take_key(struct screen *screen, struct services *services, const struct input *input);

/* Turns to a sheet, or makes the same one anew. */
void workshop_turn_to(struct workshop *workshop, const struct art *art, enum sheet sheet);

/* Each starts the world afresh, from where the maker is. */
void workshop_look(struct workshop *workshop, struct services *services);
void workshop_play(struct workshop *workshop, struct services *services);
