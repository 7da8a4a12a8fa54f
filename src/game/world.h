/* One level in play. It changes only in world_tick. */
#pragma once

#include "game/command.h"
#include "game/event.h"
#include "game/flood.h"
#include "game/level.h"
#include "game/match/state.h"
#include "game/path.h"
#include "game/random.h"
#include "game/rules.h"
#include "game/tuning.h"

enum {
    WORLD_PLAYER_LIMIT = 8,
    WORLD_ACTOR_LIMIT = 6144,
    WORLD_EVENT_LIMIT = 128,
    WORLD_TICK_LIMIT = 1 << 30, /* clocks stop here, after half a year */

    SCORE_LIMIT = 99999,
};

/* What an actor is seen to do. Like states and outcomes, poses are hashed: never renumber them. */
enum pose {
    POSE_STAND = 0,
    POSE_WALK = 1,
    POSE_WIND_UP = 2,
    POSE_ATTACK = 3,
    POSE_FLINCH = 4,
    POSE_REST = 5, /* a tired scavenger, or a fighter that has left itself open */
    POSE_DYING = 6,
    POSE_DEAD = 7,
    POSE_COUNT
};

/* Fighters use the first four; scavengers use STATE_IDLE and the last three. */
enum mind_state {
    STATE_IDLE = 0,
    STATE_ALERT = 1,
    STATE_CHASE = 2,
    STATE_ATTACK = 3,
    STATE_WALKING = 4,
    STATE_CARRYING = 5,
    STATE_RESTING = 6,
};

/* What only the rules need of an actor. */
struct mind {
    uint8_t state; /* enum mind_state */
    uint8_t channel;
    uint8_t summons; /* the channel that an absent enemy waits for, with its kind in `load` */
    uint8_t phase_channels[BOSS_PHASES - 1]; /* that a boss fires as it weakens */
    uint8_t special;    /* enum special: its latest attack, or the one that made this debris */
    uint8_t rota_place; /* of its next */
    uint8_t taken_by;   /* a bit for each seat that has had its share of a co-op pickup */
    bool ambush, sentry, stays, sees, clear_shot, stepping;
    int state_ticks;
    union {
        entity foe;      /* of a fighter */
        int prize;       /* the pickup that a scavenger wants */
        entity attacker; /* who fired a missile, or killed this */
    };
    int home;          /* a scavenger's nest; the scavenger or nest that holds a stolen pickup */
    int next;          /* pickup on the same tile */
    int appeared;      /* the tick at which a pickup or missile did */
    int shunned;       /* the tick until which scavengers take a pickup to be out of reach */
    struct point goal; /* where the foe was last known to be, or the middle of a patrol */
    int lost_ticks;    /* since the foe was last seen or heard */
    int grudge_ticks, cooldown_ticks, pause_ticks, hold_ticks;
    int shots_left;    /* of a burst */
    int from, to;      /* the tiles that it holds; the same once it has left the first */
    struct point step; /* the middle of `to` */
    uint32_t route;    /* the steps after it, three bits each */
    int route_steps;   /* how many */
    int route_goal;
    int blocked_ticks;
    fixed strain;
};

/* Of a missile or grenade. Speeds are in tiles a second. */
struct trajectory {
    struct point velocity;
    fixed climb; /* of a falling walker too */
    fixed slope; /* of a missile */
    int damage;
    entity thrower; /* of a grenade */
};

struct actor {
    uint8_t kind;  /* enum kind */
    uint8_t pose;  /* enum pose */
    uint8_t load;  /* enum kind of what a scavenger carries */
    uint8_t phase; /* of a boss, from 0 */
    struct point position;
    fixed height; /* of its feet, above the level's zero */
    angle facing;
    int health;
    int pose_ticks; /* since the pose began */
    int burn_ticks; /* until its fire goes out */
    entity lit_by;
    struct mind mind;
    struct trajectory flight;
};

/* What a player takes from level to level. */
struct carry {
    int health;
    int score;   /* in a deathmatch, kills less deaths by their own hand: it can be below zero */
    int weapon;  /* enum weapon in hand */
    int weapons; /* bits of enum weapon */
    int ammo[AMMO_COUNT];
    int armour;
    struct belongings belongings;
};

struct player {
    struct carry carry;
    struct point position;
    fixed height;  /* of their feet, above the level's zero */
    fixed climb;   /* tiles a second; below zero in a fall */
    fixed eye_lag; /* how far the view has yet to rise after a step up */
    angle facing;
    int keys; /* bits of enum lock; one who finds a key finds it for all */
    bool scoped;
    bool moving;
    int shot_ticks;         /* since the last shot */
    int raise_ticks;        /* until a new weapon is up */
    entity target;          /* the actor or opponent that a shot would be aimed at now, or NOBODY */
    int ready_ticks;        /* until the gun has cooled */
    int throw_ticks;        /* until another grenade can be thrown */
    int quick_turn;         /* angle units of a quick turn still to go */
    int rattle_ticks;       /* until a locked door that is leant on says so again */
    fixed stride;           /* walked since the last footstep */
    int dead_ticks;         /* 0 until the tick after their death */
    uint64_t zones_entered; /* bits */
    int hazard_ticks;       /* until a floor can hurt them again */
    int spared_until;       /* the tick from which a special attack can hurt them again */
    bool teleported;        /* and has not yet left the teleporter on which they arrived */
    int power_ticks[POWER_COUNT]; /* left of each */
    bool trigger_held;
    bool shot_wanted; /* a tap that came while the gun was cooling */

    uint8_t presence; /* enum presence, but never PRESENCE_NEW */
    int lag_ticks;    /* by which their shots look back */
    int safe_ticks;   /* until they can be hurt again, after a respawn or a revival */
    int burn_ticks;   /* until their fire goes out */
    entity lit_by;
    int revive_ticks;  /* of the tuning's `coop.revive_ticks`, for which a friend has stood by */
    int regroup_ticks; /* until one who is cut off is teleported to their friends; else 0 */
    struct standing standing;
    struct trail trail;
};

struct door {
    fixed opening;  /* 0 shut, FIXED_ONE wide open */
    int open_ticks; /* it opens, or stays open, while this counts down */
    bool for_good;
    bool shut; /* by a channel, whatever else would hold it open */
};

struct mover {
    fixed floor;
    int waited_ticks; /* of a lift, at a stop */
    bool outbound;    /* a lift is at its end, or on its way there */
    bool moving;
};

/* Who is on a tile: indices of actors, or NO_ACTOR. */
struct occupants {
    int16_t walker;  /* the enemy that stands on it or is stepping onto it */
    int16_t fixture; /* a solid prop, barrel or nest */
    int16_t pickup;  /* the first of a list */
};

/* The level's account. At the exit each survivor scores the bonuses, and these are their sums. */
struct tally {
    int kills, kill_total;
    int secrets, secret_total;
    int health_bonus, time_bonus, secret_bonus;
};

enum outcome {
    OUTCOME_PLAYING = 0,
    OUTCOME_EXITED = 1,
    OUTCOME_DIED = 2,    /* all at once; never in a deathmatch */
    OUTCOME_DECIDED = 3, /* a deathmatch has reached its score or its time */
};

struct world {
    const struct level *level;
    const struct tuning *tuning;
    int rules; /* their version */
    enum game_mode mode;
    enum skill skill;
    enum outcome outcome;
    int ticks;
    uint32_t channels; /* bit n - 1 is set once channel n has fired */
    int player_count;  /* of seats, taken or not */
    struct player players[WORLD_PLAYER_LIMIT];
    struct match_state match;
    struct descent_state descent;
    struct tally tally;
    int event_count;  /* of the last tick */
    int actor_count;  /* slots in use are below this; some may be KIND_NONE */
    int mortal_count; /* all that can be hurt come first, and keep their slots */
    int placed_count; /* then the rest of the level's own; then drops and missiles */
    int first_free;   /* no free slot lies below this */

    struct level_start starts[LEVEL_START_LIMIT]; /* of a deathmatch */
    int start_count;

    int channel_waits[LEVEL_CHANNEL_LIMIT + 1]; /* actors left before each channel fires */
    int timers[TERRAIN_TIMER_LIMIT];            /* ticks for which each has run */
    struct random combat, wandering;
    struct event events[WORLD_EVENT_LIMIT + 1];   /* the last takes what does not fit */
    struct mover movers[TERRAIN_MOVER_LIMIT + 1]; /* from 1, as in the terrain */
    struct door doors[LEVEL_DOOR_LIMIT];
    struct actor actors[WORLD_ACTOR_LIMIT];
    bool seen[LEVEL_SIDE_LIMIT * LEVEL_SIDE_LIMIT];     /* by any player, for the minimap */
    bool surveyed[LEVEL_SIDE_LIMIT * LEVEL_SIDE_LIMIT]; /* all in view from the tile is `seen` */
    struct occupants occupants[LEVEL_SIDE_LIMIT * LEVEL_SIDE_LIMIT];
    struct path_search search; /* scratch */
    struct flood flood;
};

/* What a run begins with: the knife, the pistol and the level's kit. */
struct carry carry_start(int rules, const struct level *level, const struct tuning *tuning);

/* All that decides how a level starts. `level` and `tuning` must outlive the world. */
struct world_setup {
    int rules;
    const struct level *level;
    const struct tuning *tuning;
    enum skill skill;
    uint64_t seed;
    int player_count;
    /*
     * In a match a seat with a zeroed carry begins empty. A deathmatch asks no more of a carry
     * than that; co-op takes each as the last level left it, dead or alive.
     */
    struct carry carries[WORLD_PLAYER_LIMIT];
    enum game_mode mode;
    int floor; /* of the descent, whose `tuning` floor_tuning_make gives; else 0 */
};

/* A new run of one player, under the current rules. */
struct world_setup world_setup_solo(const struct level *level, const struct tuning *tuning,
                                    enum skill skill, uint64_t seed);

/* A new match, with every seat empty until a command fills it. */
struct world_setup world_setup_match(enum game_mode mode, const struct level *level,
                                     const struct tuning *tuning, enum skill skill, uint64_t seed);

/* Any earlier content of `world` is forgotten. */
void world_start(struct world *world, struct world_setup setup);

/*
 * Takes a command for each seat; any command is safe. Once the outcome is decided, a tick only
 * clears the events.
 */
void world_tick(struct world *world, const struct command *commands);

/* Of all that can sway a later tick; the same on every machine. */
uint64_t world_hash(const struct world *world);

/* Whether one who stood at `from` would see any of one at `to`. Their own tiles do not count. */
bool world_sight(const struct world *world, struct point from, struct point to);

/* The tile that BUTTON_USE would work on now, or NULL. */
const struct tile *world_usable(const struct world *world, const struct player *player);

/* Tiles are numbered row by row. */
static inline int world_tile_at(const struct world *world, struct point position)
{
    return fixed_floor(position.y) * world->level->width + fixed_floor(position.x);
}

static inline struct point world_tile_middle(const struct world *world, int tile)
{
    return point_of_tile(tile % world->level->width, tile / world->level->width);
}

static inline bool carry_has_weapon(const struct carry *carry, int weapon)
{
    return carry->weapons >> weapon & 1;
}

static inline entity player_entity(const struct world *world, const struct player *player)
{
    return entity_of_seat((int)(player - world->players));
}

/* Whether there is anything of them to see, alive or dead. */
static inline bool player_is_on_field(const struct player *player)
{
    return player->presence == PRESENCE_PLAYING;
}

/* Whether they act, block and are hunted. A body stays to the end of the tick in which it fell. */
static inline bool player_is_present(const struct player *player)
{
    return player->dead_ticks == 0 && player_is_on_field(player);
}

static inline bool player_is_standing(const struct player *player)
{
    return player->carry.health > 0 && player_is_on_field(player);
}

/* Whether it can still be hurt. */
static inline bool actor_is_alive(const struct actor *actor)
{
    return actor->health > 0;
}
