/* What can be seen over steps and under lintels. */
#pragma once

#include "game/beam.h"

/*
 * A range of heights at the far end of a line of sight. It is empty unless `low` is below `high`.
 */
struct aperture {
    fixed low, high;
};

/* Of a body whose feet are at that height. */
static inline struct aperture aperture_of_body(fixed feet)
{
    return (struct aperture){feet, feet + BODY_HEIGHT};
}

/* Leaves in `aperture` the part of it that is in view at `to`. False if none is. */
bool sight_through(const struct world *world, struct point from, fixed eye, struct point to,
                   struct aperture *aperture);

/*
 * The slope from a muzzle to the part in view of a body at `to`, as near `mark` above its feet as
 * is safe. False, with `slope` left alone, if none of it is in view.
 */
bool sight_slope(const struct world *world, struct point from, fixed muzzle, struct point to,
                 fixed feet, fixed mark, fixed *slope);

/* Marks in `seen` what lies in view all round the players. */
void sight_survey(struct world *world);

/* Call when more may have come into view from a tile that was stood on before. */
void sight_resurvey(struct world *world);
