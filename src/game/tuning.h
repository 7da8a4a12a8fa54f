/* Every number that the rules use, converted from data/tuning.ini to tiles and ticks. */
#pragma once

#include "game/descent/state.h"
#include "game/fixed.h"
#include "game/kind.h"

/* docs/tuning.md says what each is for. Speeds are in tiles a tick unless a comment says not. */

/* The rows of the table of special attacks. Hashes hold these ids. */
enum special {
    SPECIAL_NONE = 0,
    SPECIAL_USUAL = 1, /* no row: the missile or blow of its tactics */
    SPECIAL_CHARGE = 2,
    SPECIAL_RAMPAGE = 3,
    SPECIAL_STOMP = 4,
    SPECIAL_ROCKFALL = 5,
    SPECIAL_SLAM = 6,
    SPECIAL_FIREFALL = 7,
    SPECIAL_FIRESTORM = 8,
    SPECIAL_GLARE = 9,
    SPECIAL_COUNT
};

/* What a special attack does. Each has its own answer. */
enum form { FORM_CHARGE, FORM_WAVE, FORM_MARKS, FORM_GLARE, FORM_COUNT };

enum { ROTA_LIMIT = 6 };

struct player_tuning {
    int health;
    fixed speed;
    int turn_start; /* angle units a tick, as a held turn begins */
    int turn_full;  /* and at full speed */
    int turn_limit; /* the most that a command can ask for */
    int quick_turn_ticks;
    fixed radius, use_reach, pickup_reach, easing, stride, map_range;
    int raise_ticks;
    int assist_angle, assist_turn_percent, scope_turn_percent;
};

struct weapon_tuning {
    int ammo; /* enum ammo */
    int interval_ticks;
    int ammo_used, ammo_given;
    int damage, pellets, spread;
    fixed reach, noise;
    int stagger_percent, piercing_percent, passes, surprise_percent;
    int cone, burn_ticks; /* of one that throws flame instead of pellets */
    int versus_percent;   /* of its damage, that an opponent takes */
};

struct ammo_tuning {
    int pickup, limit;
};

struct vest_tuning {
    int pickup, limit, share_percent;
};

struct power_tuning {
    int ticks, warning_ticks;
    int dealt_percent, taken_percent; /* of the damage, while it lasts */
};

struct burning_tuning {
    int damage, player_damage, interval_ticks;
};

struct blast_tuning {
    fixed radius, noise;
    int damage, player_damage;
};

/* Speeds here are in tiles a second: gravity is too fine a figure to hold by the tick. */
struct grenade_tuning {
    fixed speed, climb, height, gravity, bounce_speed;
    fixed floor_bounce, floor_grip, rolling, wall_bounce;
    int fuse_ticks, interval_ticks, at_start;
    struct blast_tuning blast;
};

struct missile_tuning {
    fixed speed; /* tiles a second */
    struct blast_tuning blast;
};

/* Of anything that can be hurt. */
struct body_tuning {
    int health, armour, flinch_percent, score;
    int plating_percent; /* of each hit, that it stops while it is not open */
    fixed radius;
    int coin, drop; /* enum kind */
};

/* How a fighter moves and attacks. */
struct tactics {
    fixed speed, range, near, far;
    int sidestep_percent;
    int missile; /* enum kind; KIND_NONE strikes */
    int damage, wind_up_ticks, cooldown_ticks;
    int fan, fan_angle, burst, burst_ticks, scatter;
    int below_percent;    /* of its health, for a boss's later phases */
    int rota[ROTA_LIMIT]; /* enum special; if the first is none, it has only its usual attack */
};

struct special_tuning {
    int form;   /* enum form */
    int debris; /* enum kind */
    int damage, repeats;
    fixed range, speed;
    int wind_up_ticks, recover_ticks, open_ticks;
};

/* What all fighters share. */
struct enemy_tuning {
    fixed sight, sense, patrol_range, lunge;
    int view_angle, turn, patrol_percent, patrol_pause_ticks;
    int reaction_ticks, tracking_ticks, search_ticks, look_ticks, grudge_ticks, patience_ticks;
    int flinch_ticks, recover_ticks, dying_ticks;
};

struct scavenger_tuning {
    fixed speed, range, rival_range;
    int carrying_percent;
    fixed nearness_weight, freshness_weight, rivals_weight, freshness;
    int stale_ticks, shun_ticks;
    int fatigue_ticks, strain_ticks, recovery_ticks;
    fixed fatigue_base, tired, rested;
};

struct door_tuning {
    int slide_ticks, open_ticks;
};

struct barrel_tuning {
    int fuse_ticks;
    struct blast_tuning blast;
};

struct score_tuning {
    int coin, treasure, secret, health, time, time_each_second;
};

struct skill_tuning {
    int damage_percent, cooldown_percent, missile_speed_percent, ammo_percent, score_percent;
    int least_health;
};

struct deathmatch_tuning {
    int score_limit, time_ticks;
    int respawn_ticks, forced_respawn_ticks, safe_ticks;
    int weapon_ticks, supply_ticks, vest_ticks, power_ticks, barrel_ticks; /* until each is back */
};

/* The percentages are added for each player after the first. */
struct coop_tuning {
    int toughness_percent, boss_toughness_percent, haste_percent;
    fixed revive_reach;
    int revive_ticks, revive_health, safe_ticks;
    int exit_ticks, regroup_ticks;
};

struct tuning {
    struct player_tuning player;
    struct weapon_tuning weapons[WEAPON_COUNT];
    struct ammo_tuning ammo[AMMO_COUNT];
    int health_pack;
    struct vest_tuning vest;
    struct power_tuning powers[POWER_COUNT];
    struct burning_tuning burning;
    fixed prop_radius;
    struct grenade_tuning grenade;
    struct missile_tuning missiles[KIND_COUNT];
    struct body_tuning bodies[KIND_COUNT];
    struct tactics tactics[KIND_COUNT];
    struct tactics later_phases[BOSS_COUNT][BOSS_PHASES - 1];
    struct special_tuning specials[SPECIAL_COUNT];
    struct enemy_tuning enemies;
    struct scavenger_tuning scavenger;
    struct barrel_tuning barrel;
    struct door_tuning doors;
    struct score_tuning score;
    struct skill_tuning skills[SKILL_COUNT];
    struct deathmatch_tuning deathmatch;
    struct coop_tuning coop;
    struct descent_tuning descent;
};
