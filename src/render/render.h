/* Draws the world as a player sees it: walls, floor, ceiling, sprites, particles and the gun. */
#pragma once

#include "content/art/art.h"
#include "render/view.h"

struct renderer;

struct renderer *renderer_create(void);
void renderer_free(struct renderer *renderer);

/* Call when a level starts, and when the art or the level is replaced. Both must stay alive. */
void renderer_prepare(struct renderer *renderer, const struct art *art, const struct level *level);

/* Call after every tick: it starts sparks and explosions from the events. */
void renderer_follow(struct renderer *renderer, const struct world *world,
                     const struct player *viewer);

void renderer_draw(struct renderer *renderer, const struct world *world, const struct view *view,
                   struct canvas *canvas);

/* Draws a picture fully lit, about as large as fits in a box of half cells, centred. */
void render_picture(const struct picture *picture, struct box halves, struct canvas *canvas);

/* The same for a player from the front, in their seat's colour. */
void render_player(const struct art *art, int seat, struct box halves, struct canvas *canvas);
