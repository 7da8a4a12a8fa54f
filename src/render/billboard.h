/* Draws one actor or particle: which picture, how large, and in what light. */
#pragma once

#include "render/sprites.h"

void billboard_draw_actor(const struct scene *scene, struct sprites *sprites,
                          struct visible_sprite sprite);
void billboard_draw_particle(const struct scene *scene, struct sprite_set *set,
                             const struct particle *particle, struct projection seen);
