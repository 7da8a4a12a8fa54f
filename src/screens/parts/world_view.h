/* What playing and watching have in common. */
#pragma once

#include "screens/screen.h"

/* One player sits at this terminal. */
enum { LOCAL_PLAYER = 0 };

/* The part of the window above the HUD. */
struct box world_view_cells(const struct services *services, struct drawing drawing);

/* What the settings and the link decide of a view. */
struct view world_view_settings(const struct services *services, struct drawing drawing);

/* `idle_text` shows in the HUD while there is no message. */
void world_view_draw(const struct services *services, const char *idle_text,
                     struct drawing drawing);

/* Call after each tick of the world. */
void world_view_follow(struct services *services, bool audible);

/* The map, the link's figures with a match's scores, and mute. It ignores other actions. */
void world_view_toggle(struct services *services, enum action action);

/* Lets a tick pass after the world has ended. False once its last moment has been seen. */
bool world_view_linger(struct playfield *playfield);
bool world_view_has_ended(const struct playfield *playfield);
