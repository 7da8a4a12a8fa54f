/* Marks the place of a pickup that will return, and shows it faintly just before it does. */
#pragma once

#include "render/scene.h"
#include "render/sprite_set.h"

void pad_draw(const struct scene *scene, struct sprite_set *set, const struct actor *absent,
              struct projection seen);
