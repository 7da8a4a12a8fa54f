#include "render/figures/list.h"

#include <assert.h>

#include "render/particles.h"
#include "render/seat_colors.h"

/* Friends walk through each other. One who would fill the view fades, and then is not drawn. */
#define FADING_DISTANCE (FIXED_ONE * 3 / 2)
#define NEAREST (FIXED_ONE * 9 / 20)

/* A close race keeps a ghost just ahead, where it would hide the enemies. */
#define NEAREST_GHOST (FIXED_ONE * 5 / 4)

static void add(struct figure_list *list, struct player_figure figure, int wound_ticks,
                const struct player *viewer)
{
    const struct player *player = figure_player(&figure);
    figure.faint |= figure.world->mode == MODE_COOP && player_is_present(player) &&
                    point_within(player->position, viewer->position, FADING_DISTANCE);
    fixed nearest = figure_is_ghost(&figure) ? NEAREST_GHOST : NEAREST;
    if (player_is_on_field(player) && !point_within(player->position, viewer->position, nearest))
        list->items[list->count++] =
            (struct shown_figure){.figure = figure, .wound_ticks = wound_ticks};
}

void figure_list_fill(struct figure_list *list, const struct world *world, const struct view *view,
                      const struct particles *particles)
{
    assert(world->player_count + view->figure_count <= FIGURE_LIMIT);
    list->count = 0;
    for (int seat = 0; seat < world->player_count; seat++) {
        struct player_figure figure = {world, seat, seat_ink(seat),
                                       view->names ? view->names[seat] : NULL,
                                       world->players[seat].safe_ticks > 0};
        if (figure_player(&figure) != view->player)
            add(list, figure, particles_wound_ticks(particles, entity_of_seat(seat)), view->player);
    }
    for (int i = 0; i < view->figure_count; i++)
        add(list, view->figures[i], NO_WOUND, view->player);
}
