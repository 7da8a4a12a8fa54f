/* Draws one actor or particle: which picture, how large, and in what light. */
#pragma once

#include "render/blit.h"
#include "render/sprites.h"

/* Standing `bottom` tiles above the level's zero, and behind any scenery that is nearer. */
struct blit billboard_make(const struct scene *scene, struct projection seen,
                           const struct picture *picture, float pixels, float bottom);

/* What matters is drawn larger than life when far, though it still shrinks as it moves away. */
float billboard_gain(const struct scene *scene, struct projection seen);

void billboard_draw_actor(const struct scene *scene, struct sprites *sprites,
                          struct visible_sprite sprite);
void billboard_draw_particle(const struct scene *scene, struct sprite_set *set,
                             const struct particle *particle, struct projection seen);
