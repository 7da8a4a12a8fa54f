/* Writes their names over the players who are in sight. */
#pragma once

#include "render/figures/list.h"
#include "render/scene.h"

/* Call once the figures are drawn. It sorts the list. */
void labels_draw(const struct scene *scene, struct figure_list *list);
