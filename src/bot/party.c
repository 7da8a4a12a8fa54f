#include "bot/party.h"

#include <stdlib.h>

#include "game/player.h"

enum {
    DECIDE_TICKS = TICKS_PER_SECOND / 3,
    RETRY_TICKS = 5 * TICKS_PER_SECOND,
    FOLLOW_DISTANCE = 2 * FIXED_ONE, /* how near a leader the first of its followers stops */
    SPACING = FIXED_ONE * 3 / 4,
    FOLLOWER_GAP = FIXED_ONE / 3,
    STRAY_DISTANCE = 9 * FIXED_ONE, /* beyond this it leaves supplies, and a fight, to catch up */
    FIT_PERCENT = 50,               /* of its health, with which it will revive under fire */
};

static const struct errand stay = {.kind = ERRAND_REACH, .tile = NO_TILE};

struct company {
    const struct world *world;
    const struct party *party;
    const struct player *self;
    int seat;
    unsigned people, living, fallen; /* bits of seats; the last two are on the field */
};

static int nearest(const struct world *world, unsigned seats, struct point place)
{
    int best = NO_SEAT;
    for (int seat = 0; seat < world->player_count; seat++)
        if ((seats >> seat & 1) &&
            (best == NO_SEAT || point_distance_squared(place, world->players[seat].position) <
                                    point_distance_squared(place, world->players[best].position)))
            best = seat;
    return best;
}

static unsigned reachable(const struct company *company, unsigned seats)
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        if (company->world->ticks < company->party->unreachable_until[seat])
            seats &= ~(1u << seat);
    return seats;
}

/* Each of the fallen is left to the nearest bot, which takes people first. */
static int choose_patient(const struct company *company)
{
    const struct world *world = company->world;
    unsigned mine = 0;
    for (int seat = 0; seat < world->player_count; seat++)
        if ((reachable(company, company->fallen) >> seat & 1) &&
            nearest(world, company->living & ~company->people, world->players[seat].position) ==
                company->seat)
            mine |= 1u << seat;
    return nearest(world, mine & company->people ? mine & company->people : mine,
                   company->self->position);
}

static bool is_beside(const struct company *company, int seat, fixed distance)
{
    struct point here = company->self->position, there = company->world->players[seat].position;
    return point_within(here, there, distance) && world_sight(company->world, here, there);
}

static struct errand go_to(const struct company *company, int seat, bool urgent)
{
    const struct world *world = company->world;
    return (struct errand){.kind = ERRAND_REACH,
                           .tile = world_tile_at(world, world->players[seat].position),
                           .urgent = urgent};
}

static struct errand revive(const struct company *company, int patient)
{
    const struct tuning *tuning = company->world->tuning;
    bool fit = company->self->carry.health >= percent_of(tuning->player.health, FIT_PERCENT);
    return go_to(company, patient, fit);
}

/* It looks for supplies whenever it has caught up, and catches up once there are none. */
static struct errand follow(const struct company *company, int leader, bool lost)
{
    const struct errand *last = &company->party->errand;
    bool straying = !point_within(company->self->position, company->world->players[leader].position,
                                  STRAY_DISTANCE);
    bool foraging = last->kind == ERRAND_FORAGE && !lost && !straying;
    if (foraging || is_beside(company, leader, FOLLOW_DISTANCE + company->seat * FOLLOWER_GAP))
        return (struct errand){.kind = ERRAND_FORAGE, .modest = company->people != 0};
    return go_to(company, leader, straying && (company->people >> leader & 1));
}

static void decide(struct party *party, const struct company *company, bool lost)
{
    const struct world *world = company->world;
    unsigned guides = company->people & company->living;
    int leader = guides ? nearest(world, reachable(company, guides), company->self->position)
                        : __builtin_ctz(reachable(company, company->living) | 1u << company->seat);
    int patient = choose_patient(company);
    party->bound_for = patient != NO_SEAT ? patient : leader;
    /* Only the next level can bring back people who have fallen out of reach. */
    bool awaiting = company->people & ~company->fallen;
    if (world->match.exit_ticks > 0)
        party->errand = company->self->standing.at_exit
                            ? stay
                            : (struct errand){.kind = ERRAND_LEAVE, .urgent = true};
    else if (patient != NO_SEAT)
        party->errand = revive(company, patient);
    else if (leader != NO_SEAT && leader != company->seat)
        party->errand = follow(company, leader, lost);
    else if (awaiting || (reachable(company, company->fallen) & company->people))
        party->errand = stay;
    else
        party->errand = (struct errand){.kind = ERRAND_FINISH};
}

void party_direct(struct party *party, const struct world *world, int seat, unsigned people,
                  struct bot_route *route)
{
    if (party->decided_at > 0 && world->ticks - party->decided_at < DECIDE_TICKS)
        return;
    bool lost = route_is_lost(route);
    party->content = lost;
    if (lost && party->errand.kind == ERRAND_REACH && party->errand.tile != NO_TILE)
        party->unreachable_until[party->bound_for] = world->ticks + RETRY_TICKS;
    struct company company = {world, party, &world->players[seat], seat, people, 0, 0};
    for (int other = 0; other < world->player_count; other++)
        if (player_is_standing(&world->players[other]))
            company.living |= 1u << other;
        else if (player_is_on_field(&world->players[other]))
            company.fallen |= 1u << other;
    party->decided_at = world->ticks;
    party->people = people;
    decide(party, &company, lost);
    route_send(route, party->errand);
}

static bool is_reviving(const struct world *world, const struct player *player, int seat)
{
    const struct player *patient = &world->players[seat];
    return patient->revive_ticks > 0 && point_within(player->position, patient->position,
                                                     world->tuning->coop.revive_reach * 3 / 4);
}

/* Sideways, if it stands right before their eyes; else zero. */
static struct point leave_view(const struct player *player, const struct player *person)
{
    struct point heading = angle_heading(person->facing);
    struct point offset = point_subtract(player->position, person->position);
    fixed along = point_along(offset, heading), across = point_across(offset, heading);
    bool in_the_way = along > 0 && along < FOLLOW_DISTANCE && abs(across) < SPACING + along / 4;
    return point_right(heading, !in_the_way ? 0 : across < 0 ? -1 : 1);
}

/* Each seat leans its own way, which parts two who stand on the very same spot. */
static struct point step_aside(const struct world *world, const struct player *player)
{
    angle own = (angle)((player - world->players) * ANGLE_QUARTER / 2);
    struct point leant =
        point_add(player->position, point_scale(angle_heading(own), FIXED_ONE / 16));
    for (const struct player *other = world->players; other < world->players + world->player_count;
         other++)
        if (other != player && player_is_standing(other) &&
            point_within(player->position, other->position, SPACING))
            return point_toward(other->position, leant, FIXED_HALF);
    return (struct point){0, 0};
}

void party_take_place(struct party *party, const struct world *world, const struct player *player,
                      struct intent *intent)
{
    if (party->bound_for != NO_SEAT && is_reviving(world, player, party->bound_for)) {
        intent->way = (struct point){0, 0};
        party->content = true;
    } else if (intent->way.x == 0 && intent->way.y == 0) {
        int person = nearest(world, party->people, player->position);
        if (person != NO_SEAT && player_is_standing(&world->players[person]))
            intent->way = leave_view(player, &world->players[person]);
        if (intent->way.x == 0 && intent->way.y == 0)
            intent->way = step_aside(world, player);
    }
}
