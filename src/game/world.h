/* One level in play. It changes only in world_tick. */
#pragma once

#include "game/command.h"
#include "game/event.h"
#include "game/level.h"
#include "game/random.h"
#include "game/tuning.h"

enum { WORLD_ACTOR_LIMIT = 6144, WORLD_EVENT_LIMIT = 128, NO_ACTOR = -1, SCORE_LIMIT = 99999 };

/* What an actor is seen to do. */
enum pose {
    POSE_STAND,
    POSE_WALK,
    POSE_WIND_UP,
    POSE_ATTACK,
    POSE_FLINCH,
    POSE_REST, /* a tired scavenger */
    POSE_DYING,
    POSE_DEAD,
    POSE_COUNT
};

struct actor {
    uint8_t kind;  /* enum kind */
    uint8_t pose;  /* enum pose */
    uint8_t load;  /* enum kind of what a scavenger carries */
    uint8_t phase; /* of the boss, from 0 */
    struct point position;
    fixed height; /* above the floor; walls are one high, and the eye is at a half */
    angle facing;
    int health;
    int pose_ticks; /* since the pose began */
};

/* What the player takes from level to level. */
struct carry {
    int health;
    int score;
    int weapon;  /* enum weapon in hand */
    int weapons; /* bits of enum weapon */
    int ammo[AMMO_COUNT];
};

struct player {
    struct carry carry;
    struct point position;
    angle facing;
    int keys; /* bits of enum lock */
    bool scoped;
    bool moving;
    int shot_ticks;  /* since the last shot */
    int raise_ticks; /* until a new weapon is up */
    int target;      /* the actor that a shot would be aimed at now, or NO_ACTOR */
};

struct door {
    fixed opening; /* 0 shut, FIXED_ONE wide open */
};

/* The level's account. The bonuses are filled in, and added to the score, at the exit. */
struct tally {
    int kills, kill_total;
    int secrets, secret_total;
    int health_bonus, time_bonus, secret_bonus;
};

enum outcome { OUTCOME_PLAYING, OUTCOME_EXITED, OUTCOME_DIED };

struct world {
    const struct level *level;
    const struct tuning *tuning;
    enum skill skill;
    enum outcome outcome;
    int ticks;
    uint32_t channels; /* bit n - 1 is set once channel n has fired */
    struct player player;
    struct tally tally;
    int event_count; /* of the last tick */
    int actor_count; /* slots in use are below this; some may be KIND_NONE */
    struct event events[WORLD_EVENT_LIMIT];
    struct door doors[LEVEL_DOOR_LIMIT];
    struct actor actors[WORLD_ACTOR_LIMIT];
    bool seen[LEVEL_SIDE_LIMIT * LEVEL_SIDE_LIMIT]; /* for the minimap; rows of the level's width */
};

/* What a run begins with: the knife, the pistol and the level's kit. */
struct carry carry_start(const struct level *level, const struct tuning *tuning);

/* `level` and `tuning` must outlive the world. Any earlier content of `world` is forgotten. */
void world_start(struct world *world, const struct level *level, const struct tuning *tuning,
                 enum skill skill, uint64_t seed, const struct carry *carry);

/* Any command is safe. Once the outcome is decided, a tick only clears the events. */
void world_tick(struct world *world, struct command command);

/* Of all that can sway a later tick; the same on every machine. */
uint64_t world_hash(const struct world *world);

/* Whether no wall or shut door stands between two points. */
bool world_sight(const struct world *world, struct point from, struct point to);

/* The tile that BUTTON_USE would work on now, or NULL. */
const struct tile *world_usable(const struct world *world);
