/* What lies between the eye and the world: the weapon in hand, the scope, and the haze of death. */
#pragma once

#include "render/scene.h"
#include "render/sprite_set.h"

void foreground_weapon(const struct scene *scene, struct sprite_set *set);
void foreground_scope(const struct scene *scene);

/* Reddens the top `share` of the view. */
void foreground_blood(const struct scene *scene, float share);
