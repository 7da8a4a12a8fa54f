#include "render/pad.h"

#include "game/match/query.h"
#include "render/billboard.h"

enum { RETURNING_TICKS = 2 * TICKS_PER_SECOND };

static struct blit blit_at(const struct scene *scene, const struct picture *picture,
                           const struct actor *absent, struct projection seen)
{
    return billboard_make(scene, seen, picture,
                          picture->size * billboard_gain(scene, seen) * seen.scale,
                          fixed_to_float(absent->height) + picture->lift);
}

void pad_draw(const struct scene *scene, struct sprite_set *set, const struct actor *absent,
              struct projection seen)
{
    struct blit pad = blit_at(scene, sprite_set_pad(set), absent, seen);
    pad.mark = mark_make(MARK_ITEM, '_', 0);
    blit_draw(&scene->buffer, &pad);
    if (actor_restock_ticks(scene->world, absent) > RETURNING_TICKS)
        return;
    struct blit pickup = blit_at(scene, sprite_set_still(set, absent->load), absent, seen);
    pickup.mark = mark_make(MARK_ITEM, ':', 0);
    pickup.faint = true;
    blit_draw(&scene->buffer, &pickup);
}
