#include "bot/pilot.h"

#include <stdlib.h>

#include "base/util.h"
#include "bot/clearance.h"

enum {
    TURN_RAMP_TICKS = 26, /* as long as a held key takes to reach the full rate */
    QUICK_TURN_FROM = DEGREES(80),
    STUCK_TICKS = TICKS_PER_SECOND,
    JIGGLE_TICKS = TICKS_PER_SECOND / 3,
};

void pilot_start(struct pilot *pilot, const struct world *world, const struct player *player)
{
    pilot->anchor = player->position;
    pilot->anchored_at = world->ticks;
}

void pilot_get_unstuck(struct pilot *pilot, const struct world *world, const struct player *player,
                       bool content, struct intent *intent)
{
    int waited = world->ticks - pilot->anchored_at;
    if (content || waited > STUCK_TICKS + JIGGLE_TICKS ||
        !point_within(pilot->anchor, player->position, FIXED_HALF)) {
        pilot_start(pilot, world, player);
        pilot->jiggle = (angle)random_between(&pilot->random, DEGREES(60), DEGREES(300));
    } else if (waited > STUCK_TICKS) {
        intent->way = angle_heading((angle)(intent->look + pilot->jiggle));
    }
}

void pilot_mind_footing(const struct world *world, struct stance stance, struct intent walking,
                        struct intent *intent)
{
    bool on_route = intent->way.x == walking.way.x && intent->way.y == walking.way.y;
    if (!on_route && clearance_is_risky(world, stance.position, intent->way))
        intent->way = (struct point){0, 0};
}

static void turn_toward(struct pilot *pilot, const struct world *world, const struct player *player,
                        angle look, struct command *command)
{
    const struct player_tuning *tuning = &world->tuning->player;
    int error = angle_difference((angle)(player->facing + player->quick_turn), look);
    int direction = error < 0 ? -1 : 1;
    if (abs(error) > QUICK_TURN_FROM && player->quick_turn == 0) {
        command->buttons |= error < 0 ? BUTTON_QUICK_LEFT : BUTTON_QUICK_RIGHT;
        return;
    }
    int held = int_clamp(pilot->turning * direction, 0, TURN_RAMP_TICKS);
    int rate =
        tuning->turn_start + (tuning->turn_full - tuning->turn_start) * held / TURN_RAMP_TICKS;
    command->turn = (int16_t)int_clamp(error, -rate, rate);
    pilot->turning = abs(error) > rate ? (held + 1) * direction : 0;
}

struct command pilot_command(struct pilot *pilot, const struct world *world,
                             const struct player *player, struct intent intent)
{
    struct point heading = angle_heading(player->facing);
    struct command command = {
        .forward = (int8_t)(point_along(intent.way, heading) * COMMAND_FULL / FIXED_ONE),
        .strafe = (int8_t)(point_across(intent.way, heading) * COMMAND_FULL / FIXED_ONE),
        .weapon = (uint8_t)intent.weapon,
        .buttons = intent.use ? BUTTON_USE : 0,
    };
    turn_toward(pilot, world, player, intent.look, &command);
    return command;
}
