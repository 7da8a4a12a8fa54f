/* Whose eyes a frame shows, where on the canvas, and how. */
#pragma once

#include "game/world.h"
#include "render/camera.h"
#include "render/canvas.h"
#include "render/detail.h"
#include "render/figures/figure.h"

struct view {
    struct box cells; /* where on the canvas; any size from 1x1 */
    int field_of_view_degrees;
    int detail;
    enum colors colors;          /* that the terminal has; AUTO for none in particular */
    const struct player *player; /* of the world that is drawn */
    bool reduced_flashing;
    bool hide_weapon;
    angle extra_turn; /* added to the player's facing, to look round a world that stands still */
    int dead_ticks;   /* since the player died: the eye sinks to the floor */
    const char *const *names; /* by seat, to show over other players; it and each may be NULL */
    const struct player_figure *figures; /* to draw besides the world's own players */
    int figure_count;
};

/* How far the eye has sunk since the player died, from 0 to 1. */
float view_fall(const struct view *view);

bool view_shows_weapon(const struct view *view);

/* Whether colour alone would not tell the seats apart, so that names come with a seat's digit. */
static inline bool view_numbers_seats(enum colors colors, bool in_letters)
{
    return in_letters || colors == COLORS_8 || colors == COLORS_16;
}

/* The magnification: more than 1 through the scope. */
int view_zoom(const struct view *view);

/* In half cells. */
struct camera view_camera(const struct view *view, const struct world *world);
