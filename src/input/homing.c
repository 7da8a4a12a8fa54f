#include "input/homing.h"

#include <stdlib.h>

#include "base/util.h"

/* Taps that were on their way when the enemy was reached do not carry the aim past it. */
#define SETTLING (200 * MILLISECOND)
#define CORRECTION SECOND
#define LONGEST_HOMING (3 * SECOND / 2)
#define COAST_STEP (200 * MILLISECOND)

enum {
    FACED = DEGREES(1),
    REACH = DEGREES(225),         /* either key will do for what is right behind */
    RUNNING_REACH = DEGREES(100), /* one who flees is steering, not turning to fight */
    COAST_STEPS = 4,
};

void homing_stop(struct homing *homing)
{
    homing->cue = CUE_NONE;
    homing->active = false;
    homing->turned_at = homing->follow_until = homing->coast_until = 0;
}

bool homing_takes_taps(const struct homing *homing, microseconds now)
{
    return homing->turned_at && now < homing->turned_at + SETTLING;
}

void homing_cue(struct homing *homing, enum homing_cue cue, int direction, microseconds now)
{
    bool opposed = direction == -homing->direction, braking = opposed && homing->active;
    if (!opposed && homing_takes_taps(homing, now))
        return;
    homing_stop(homing);
    homing->cue = braking ? CUE_NONE : cue;
    homing->reversed = opposed && now < homing->cued_at + CORRECTION;
    homing->wide = false;
    homing->direction = direction;
    homing->cued_at = now;
}

static void seek(struct homing *homing, const struct outlook *outlook, bool running,
                 microseconds now)
{
    struct glance glance = {homing->direction, running ? RUNNING_REACH : REACH};
    homing->enemy = threats_choose(&homing->threats, outlook, glance, now);
    homing->active = homing->enemy != NOBODY;
}

static bool has_empty_view(const struct outlook *outlook)
{
    return !outlook_shows_any(outlook, -outlook->half_view, outlook->half_view);
}

static void answer(struct homing *homing, const struct outlook *outlook, bool running,
                   microseconds now)
{
    /* A hand that stopped on a target of its own accord has done its aiming. */
    if (homing->cue == CUE_TAP || outlook->target == NOBODY)
        seek(homing, outlook, running, now);
    bool aimless = !homing->active && !outlook->player->scoped && has_empty_view(outlook);
    homing->wide = aimless && homing->cue == CUE_TAP && !homing->reversed;
    if (aimless && homing->cue == CUE_SILENCED)
        homing->coast_until = now + COAST_STEPS * COAST_STEP;
    homing->cue = CUE_NONE;
}

static int coast(struct homing *homing, const struct outlook *outlook, bool running,
                 microseconds now)
{
    seek(homing, outlook, running, now);
    int steps = (int)((homing->coast_until - now + COAST_STEP - 1) / COAST_STEP);
    if (homing->active || outlook->target != NOBODY)
        homing->coast_until = 0;
    return homing->direction * outlook->world->tuning->player.turn_full * steps / COAST_STEPS;
}

/* The rules may slow a turn, so each tick closes what is left, and eases in as that shrinks. */
static int close_in(struct homing *homing, const struct outlook *outlook, microseconds now)
{
    int left = glance_distance(outlook, homing->direction, homing->enemy);
    homing->active = left > FACED && left <= REACH + ANGLE_QUARTER / 2 &&
                     now < homing->cued_at + LONGEST_HOMING &&
                     outlook_can_see(outlook, homing->enemy);
    if (!homing->active) {
        homing->follow_until = now + outlook->player->lag_ticks * SECOND / TICKS_PER_SECOND;
        return 0;
    }
    homing->turned_at = now;
    return homing->direction * int_min(left * 2 / 3, HOMING_RATE);
}

/* Over a slow link the next tap comes a round trip late, and this keeps the aim until then. */
static int follow(const struct homing *homing, const struct outlook *outlook)
{
    if (!outlook_can_see(outlook, homing->enemy))
        return 0;
    int offset = outlook_offset(outlook, homing->enemy);
    return abs(offset) > outlook->half_view ? 0 : int_clamp(offset, -HOMING_RATE, HOMING_RATE);
}

int homing_turn(struct homing *homing, const struct outlook *outlook, bool running,
                microseconds now)
{
    threats_follow(&homing->threats, outlook, now);
    if (homing->cue != CUE_NONE)
        answer(homing, outlook, running, now);
    if (now < homing->coast_until)
        return coast(homing, outlook, running, now);
    if (now < homing->follow_until)
        return follow(homing, outlook);
    return homing->active ? close_in(homing, outlook, now) : 0;
}
