/* The rows under the view. */
#pragma once

#include "game/world.h"
#include "ui/ghost_view.h"
#include "ui/messages.h"

struct hud {
    const struct world *world;
    const struct player *player;
    const struct message *message;
    const char *idle_text;          /* shown while there is no message */
    const char *place;              /* the level's number and name */
    const struct ghost_view *ghost; /* or NULL */
    bool wounded, gained;           /* just now */
    bool blocks; /* the terminal shows half cells as they are, so digits can be drawn */
};

/* What it leaves of the canvas for the view. */
struct box hud_view_cells(const struct canvas *canvas, bool blocks);

void hud_draw(const struct hud *hud, struct canvas *canvas);

/* What its two layouts share. The ammunition is -1 for a weapon that needs none. */
int hud_ammo(const struct hud *hud, int weapon);
ink hud_health_color(const struct hud *hud);

/* "HP" and the number. Returns the column after them. */
int hud_draw_health(const struct hud *hud, int column, int row, struct canvas *canvas);
