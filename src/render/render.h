/* Draws the world as the player sees it: walls, floor, ceiling, sprites, effects and the gun. */
#pragma once

#include "content/art/art.h"
#include "game/world.h"
#include "render/canvas.h"

/* Each step down costs clearly fewer bytes. Walls and floors give way; sprites never do. */
enum { DETAIL_LOWEST = 0, DETAIL_LOW = 1, DETAIL_MEDIUM = 3, DETAIL_HIGH = 5 };

struct view {
    struct box cells; /* where on the canvas; any size from 1x1 */
    int field_of_view_degrees;
    int detail;
    bool reduced_flashing;
    bool hide_weapon;
    angle extra_turn; /* added to the player's facing, to look round a world that stands still */
    int dead_ticks;   /* since the player died: the eye sinks to the floor */
};

struct renderer;

struct renderer *renderer_create(void);
void renderer_free(struct renderer *renderer);

/* Call when a level starts, and when the art or the level is replaced. Both must stay alive. */
void renderer_prepare(struct renderer *renderer, const struct art *art, const struct level *level);

/* Call after every tick: it starts sparks and explosions from the events. */
void renderer_follow(struct renderer *renderer, const struct world *world);

void renderer_draw(struct renderer *renderer, const struct world *world, const struct view *view,
                   struct canvas *canvas);

/* Draws a picture fully lit, about as large as fits in `pixels`, centred. For menus and the HUD. */
void render_picture(const struct picture *picture, struct box pixels, struct canvas *canvas);
