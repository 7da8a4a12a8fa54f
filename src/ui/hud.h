/* The two rows under the view. */
#pragma once

#include "game/world.h"
#include "ui/messages.h"

enum { HUD_ROWS = 2 };

struct hud {
    const struct world *world;
    const struct player *player;
    const struct message *message;
    const char *idle_text; /* shown while there is no message */
    const char *place;     /* the level's number and name */
    bool wounded, gained;  /* just now */
};

/* Fills the canvas's last HUD_ROWS rows. */
void hud_draw(const struct hud *hud, struct canvas *canvas);
