#include "content/tuning_table.h"

#include "base/util.h"
#include "content/tuning_units.h"
#include "game/tuning.h"

/*
 * The ranges keep the rules safe: nothing moves a tile in a tick, a body fits a doorway, no
 * divisor is zero and no product overflows.
 *
 * Old journals and --data folders must still read. So a key that is added after a release is an
 * EXTRA, whose last column gives the value that means "as before"; and a whole new section is
 * written out in `absent_sections` below. Once released, neither kind of default may change.
 */
#define EXTRA(name, member, unit, low, high, absent)                                               \
    {                                                                                              \
        name, CONFIG_FIELD(PART, member), &tuning_units[UNIT_##unit], low, high, absent            \
    }
#define KEY(name, member, unit, low, high) EXTRA(name, member, unit, low, high, NULL)

#define PART struct player_tuning
static const struct config_key player[] = {
    KEY("health", health, COUNT, 1, 999),
    KEY("speed", speed, PACE, 0.5, 10),
    KEY("turn_start", turn_start, TURN_RATE, 10, 720),
    KEY("turn_full", turn_full, TURN_RATE, 10, 720),
    KEY("turn_limit", turn_limit, TURN_RATE, 10, 1440),
    KEY("quick_turn", quick_turn_ticks, SECONDS, 0.02, 1),
    KEY("radius", radius, TILES, 0.2, 0.4),
    KEY("use_reach", use_reach, TILES, 0.5, 4),
    KEY("pickup_reach", pickup_reach, TILES, 0.5, 1),
    KEY("easing", easing, TILES, 0, 0.75),
    KEY("stride", stride, TILES, 0.2, 10),
    KEY("map_range", map_range, TILES, 1, 32),
    KEY("raise", raise_ticks, SECONDS, 0.02, 2),
    KEY("assist", assist_angle, DEGREES, 0, 30),
    KEY("assist_turn", assist_turn_percent, PERCENT, 10, 100),
    KEY("scope_turn", scope_turn_percent, PERCENT, 10, 100),
    {0},
};
#undef PART

#define PART struct weapon_tuning
static const struct config_key weapon[] = {
    KEY("damage", damage, COUNT, 1, 10000),
    KEY("interval", interval_ticks, SECONDS, 0.02, 10),
    KEY("reach", reach, TILES, 0.25, 64),
    KEY("noise", noise, TILES, 0, 24),
    KEY("stagger", stagger_percent, PERCENT, 0, 1000),
    EXTRA("pellets", pellets, COUNT, 1, 20, "1"),
    EXTRA("spread", spread, RADIANS, 0, 1, "0"),
    EXTRA("ammo", ammo, AMMO, 0, 0, "none"),
    EXTRA("ammo_used", ammo_used, COUNT, 1, 100, "1"),
    EXTRA("ammo_given", ammo_given, COUNT, 1, 999, "1"),
    EXTRA("piercing", piercing_percent, PERCENT, 0, 100, "0"),
    EXTRA("passes", passes, COUNT, 0, 10, "0"),
    EXTRA("surprise", surprise_percent, PERCENT, 0, 1000, "0"),
    EXTRA("cone", cone, DEGREES, 0, 90, "0"),
    EXTRA("burn", burn_ticks, SECONDS, 0, 60, "0"),
    EXTRA("versus", versus_percent, PERCENT, 1, 1000, "100"),
    {0},
};
#undef PART

#define PART struct ammo_tuning
static const struct config_key ammo[] = {
    KEY("pickup", pickup, COUNT, 1, 999),
    KEY("limit", limit, COUNT, 1, 999),
    {0},
};
#undef PART

#define PART struct vest_tuning
static const struct config_key vest[] = {
    KEY("pickup", pickup, COUNT, 1, 999),
    KEY("limit", limit, COUNT, 1, 999),
    KEY("share", share_percent, PERCENT, 0, 90),
    {0},
};
#undef PART

#define PART struct power_tuning
static const struct config_key power[] = {
    KEY("lasts", ticks, SECONDS, 1, 99),
    KEY("warning", warning_ticks, SECONDS, 0, 99),
    EXTRA("dealt", dealt_percent, PERCENT, 100, 1000, "100"),
    EXTRA("taken", taken_percent, PERCENT, 0, 100, "100"),
    {0},
};
#undef PART

#define PART struct burning_tuning
static const struct config_key burning[] = {
    KEY("damage", damage, COUNT, 1, 10000),
    EXTRA("player_damage", player_damage, COUNT, 0, 10000, "2"),
    KEY("interval", interval_ticks, SECONDS, 0.1, 10),
    {0},
};
#undef PART

#define PART struct tuning
static const struct config_key things[] = {
    KEY("health_pack", health_pack, COUNT, 1, 999),
    KEY("prop_radius", prop_radius, TILES, 0.1, 0.5),
    {0},
};
#undef PART

#define PART struct blast_tuning
static const struct config_key blast[] = {
    KEY("blast_radius", radius, TILES, 0, 10),
    KEY("blast_damage", damage, COUNT, 0, 10000),
    KEY("blast_player_damage", player_damage, COUNT, 0, 10000),
    KEY("blast_noise", noise, TILES, 0, 24),
    {0},
};
#undef PART

#define PART struct grenade_tuning
static const struct config_key grenade[] = {
    KEY("speed", speed, SPEED, 0, 30),
    KEY("climb", climb, SPEED, 0, 10),
    KEY("height", height, TILES, 0, 1),
    KEY("gravity", gravity, FACTOR, 1, 50),
    KEY("bounce_speed", bounce_speed, SPEED, 0.1, 10),
    KEY("floor_bounce", floor_bounce, FACTOR, 0, 0.9),
    KEY("floor_grip", floor_grip, FACTOR, 0, 1),
    KEY("rolling", rolling, FACTOR, 0, 1),
    KEY("wall_bounce", wall_bounce, FACTOR, 0, 1),
    KEY("fuse", fuse_ticks, SECONDS, 0.1, 10),
    KEY("interval", interval_ticks, SECONDS, 0.1, 10),
    KEY("at_start", at_start, COUNT, 0, 999),
    {0},
};
#undef PART

#define PART struct missile_tuning
static const struct config_key missile[] = {KEY("speed", speed, SPEED, 1, 25), {0}};
#undef PART

#define PART struct body_tuning
static const struct config_key body[] = {
    KEY("health", health, COUNT, 1, 100000),
    KEY("radius", radius, TILES, 0.1, 0.5),
    EXTRA("armour", armour, COUNT, 0, 1000, "0"),
    EXTRA("plating", plating_percent, PERCENT, 0, 100, "0"),
    EXTRA("flinch", flinch_percent, PERCENT, 0, 100, "0"),
    EXTRA("score", score, COUNT, 0, 10000, "0"),
    EXTRA("coin", coin, PICKUP, 0, 0, "none"),
    EXTRA("drop", drop, PICKUP, 0, 0, "none"),
    {0},
};
#undef PART

#define PART struct tactics
static const struct config_key tactics[] = {
    KEY("speed", speed, PACE, 0.1, 10),
    KEY("range", range, TILES, 1, 64),
    KEY("far", far, TILES, 0, 64),
    EXTRA("near", near, TILES, 0, 64, "0"),
    EXTRA("sidestep", sidestep_percent, PERCENT, 0, 90, "0"),
    KEY("missile", missile, MISSILE, 0, 0),
    KEY("damage", damage, COUNT, 0, 10000),
    KEY("wind_up", wind_up_ticks, SECONDS, 0.45, 10),
    KEY("cooldown", cooldown_ticks, SECONDS, 0.1, 60),
    EXTRA("scatter", scatter, DEGREES, 0, 45, "0"),
    EXTRA("fan", fan, COUNT, 1, 16, "1"),
    EXTRA("fan_angle", fan_angle, DEGREES, 0, 90, "0"),
    EXTRA("burst", burst, COUNT, 1, 16, "1"),
    EXTRA("burst_interval", burst_ticks, SECONDS, 0.05, 2, "0.05"),
    EXTRA("attack_1", rota[0], SPECIAL, 0, 0, "none"),
    EXTRA("attack_2", rota[1], SPECIAL, 0, 0, "none"),
    EXTRA("attack_3", rota[2], SPECIAL, 0, 0, "none"),
    EXTRA("attack_4", rota[3], SPECIAL, 0, 0, "none"),
    EXTRA("attack_5", rota[4], SPECIAL, 0, 0, "none"),
    EXTRA("attack_6", rota[5], SPECIAL, 0, 0, "none"),
    {0},
};
static const struct config_key phase[] = {KEY("below", below_percent, PERCENT, 0, 100), {0}};
#undef PART

#define PART struct special_tuning
static const struct config_key special[] = {
    EXTRA("form", form, FORM, 0, 0, "marks"),
    EXTRA("debris", debris, DEBRIS, 0, 0, "blaze"),
    EXTRA("damage", damage, COUNT, 0, 10000, "20"),
    EXTRA("range", range, TILES, 1, 32, "12"),
    EXTRA("speed", speed, PACE, 1, 20, "6"),
    EXTRA("repeat", repeats, COUNT, 1, 16, "1"),
    EXTRA("wind_up", wind_up_ticks, SECONDS, 0.45, 10, "1.5"),
    EXTRA("recover", recover_ticks, SECONDS, 0.02, 10, "0.4"),
    EXTRA("open", open_ticks, SECONDS, 0, 30, "0"),
    {0},
};
#undef PART

#define PART struct enemy_tuning
static const struct config_key enemies[] = {
    KEY("sight", sight, TILES, 1, 64),
    KEY("view", view_angle, DEGREES, 10, 360),
    KEY("sense", sense, TILES, 0, 64),
    KEY("turn", turn, TURN_RATE, 10, 1440),
    KEY("patrol_range", patrol_range, TILES, 0, 64),
    KEY("patrol_speed", patrol_percent, PERCENT, 10, 100),
    KEY("patrol_pause", patrol_pause_ticks, SECONDS, 0, 60),
    KEY("reaction", reaction_ticks, SECONDS, 0, 10),
    KEY("tracking", tracking_ticks, SECONDS, 0, 60),
    KEY("search", search_ticks, SECONDS, 0, 600),
    KEY("look", look_ticks, SECONDS, 0.25, 60),
    KEY("grudge", grudge_ticks, SECONDS, 0, 600),
    KEY("patience", patience_ticks, SECONDS, 0.25, 10),
    KEY("lunge", lunge, TILES, 0, 2),
    KEY("flinch", flinch_ticks, SECONDS, 0.02, 5),
    KEY("recover", recover_ticks, SECONDS, 0.02, 5),
    KEY("dying", dying_ticks, SECONDS, 0.02, 5),
    {0},
};
#undef PART

#define PART struct scavenger_tuning
static const struct config_key scavenger[] = {
    KEY("speed", speed, PACE, 0.1, 10),
    KEY("carrying_speed", carrying_percent, PERCENT, 10, 100),
    KEY("range", range, TILES, 1, 24),
    KEY("nearness_weight", nearness_weight, FACTOR, 0, 10),
    KEY("freshness_weight", freshness_weight, FACTOR, 0, 10),
    KEY("rivals_weight", rivals_weight, FACTOR, 0, 10),
    KEY("rival_range", rival_range, TILES, 0, 5),
    KEY("freshness", freshness, FACTOR, 0, 1000),
    KEY("stale", stale_ticks, SECONDS, 1, 600),
    KEY("shun", shun_ticks, SECONDS, 1, 600),
    KEY("fatigue_period", fatigue_ticks, SECONDS, 1, 600),
    KEY("fatigue_base", fatigue_base, FACTOR, 0, 1),
    KEY("strain", strain_ticks, SECONDS, 1, 600),
    KEY("recovery", recovery_ticks, SECONDS, 1, 600),
    KEY("tired", tired, FACTOR, 0.1, 1),
    KEY("rested", rested, FACTOR, 0.1, 1),
    {0},
};
#undef PART

#define PART struct barrel_tuning
static const struct config_key barrel[] = {KEY("fuse", fuse_ticks, SECONDS, 0.02, 10), {0}};
#undef PART

#define PART struct door_tuning
static const struct config_key doors[] = {
    KEY("slide", slide_ticks, SECONDS, 0.1, 5),
    KEY("open", open_ticks, SECONDS, 1, 600),
    {0},
};
#undef PART

#define PART struct score_tuning
static const struct config_key score[] = {
    KEY("coin", coin, COUNT, 0, 10000),
    KEY("treasure", treasure, COUNT, 0, 10000),
    KEY("secret", secret, COUNT, 0, 10000),
    KEY("health", health, COUNT, 0, 1000),
    KEY("time", time, COUNT, 0, 99999),
    KEY("time_each_second", time_each_second, COUNT, 0, 1000),
    {0},
};
#undef PART

#define PART struct skill_tuning
static const struct config_key skill[] = {
    KEY("damage", damage_percent, PERCENT, 1, 1000),
    KEY("cooldown", cooldown_percent, PERCENT, 25, 1000),
    KEY("missile_speed", missile_speed_percent, PERCENT, 25, 200),
    KEY("ammo", ammo_percent, PERCENT, 1, 1000),
    KEY("score", score_percent, PERCENT, 0, 100),
    KEY("least_health", least_health, COUNT, 0, 999),
    {0},
};
#undef PART

#define PART struct deathmatch_tuning
static const struct config_key deathmatch[] = {
    EXTRA("score", score_limit, COUNT, 1, 999, "15"),
    EXTRA("time", time_ticks, SECONDS, 1, 3600, "360"),
    EXTRA("respawn", respawn_ticks, SECONDS, 0.1, 60, "2"),
    EXTRA("forced_respawn", forced_respawn_ticks, SECONDS, 0.1, 60, "10"),
    EXTRA("safe", safe_ticks, SECONDS, 0, 10, "2"),
    EXTRA("weapons", weapon_ticks, SECONDS, 0.1, 600, "5"),
    EXTRA("supplies", supply_ticks, SECONDS, 0.1, 600, "20"),
    EXTRA("vests", vest_ticks, SECONDS, 0.1, 600, "30"),
    EXTRA("power_ups", power_ticks, SECONDS, 0.1, 600, "60"),
    EXTRA("barrels", barrel_ticks, SECONDS, 0.1, 600, "30"),
    {0},
};
#undef PART

#define PART struct coop_tuning
static const struct config_key coop[] = {
    EXTRA("toughness", toughness_percent, PERCENT, 0, 200, "35"),
    EXTRA("boss_toughness", boss_toughness_percent, PERCENT, 0, 200, "75"),
    EXTRA("haste", haste_percent, PERCENT, 0, 100, "10"),
    EXTRA("revive_reach", revive_reach, TILES, 0.5, 4, "1.5"),
    EXTRA("revive", revive_ticks, SECONDS, 0.1, 30, "2"),
    EXTRA("revive_health", revive_health, COUNT, 1, 999, "50"),
    EXTRA("safe", safe_ticks, SECONDS, 0, 10, "2"),
    EXTRA("exit", exit_ticks, SECONDS, 0.1, 600, "15"),
    EXTRA("regroup", regroup_ticks, SECONDS, 0.1, 60, "3"),
    {0},
};
#undef PART

#define PART struct descent_tuning
static const struct config_key descent[] = {
    EXTRA("toughness", toughness_percent, PERCENT, 0, 100, "10"),
    EXTRA("damage", damage_percent, PERCENT, 0, 100, "6"),
    EXTRA("boss_health", boss_percent, PERCENT, 1, 200, "50"),
    EXTRA("acid", acid_ticks, SECONDS, 1, 3600, "180"),
    EXTRA("acid_sooner", sooner_ticks, SECONDS, 0, 60, "4"),
    EXTRA("acid_boss", boss_ticks, SECONDS, 0, 3600, "60"),
    EXTRA("acid_stronger", stronger_ticks, SECONDS, 1, 600, "10"),
    EXTRA("treasure", treasure, COUNT, 0, 999, "5"),
    EXTRA("time_coins", time_coins, COUNT, 0, 999, "25"),
    EXTRA("markup", markup_percent, PERCENT, 0, 1000, "25"),
    EXTRA("first_aid", first_aid_price, COUNT, 1, 999, "10"),
    EXTRA("exit_points", exit_points, COUNT, 0, 1000, "500"),
    EXTRA("kill_points", kill_points, COUNT, 0, 1000, "300"),
    EXTRA("time_points", time_points, COUNT, 0, 1000, "200"),
    {0},
};
#undef PART

#define PART struct perk_tuning
static const struct config_key perk[] = {
    EXTRA("price", price, COUNT, 1, 999, "10"),
    EXTRA("ranks", ranks, COUNT, 0, PERK_RANK_LIMIT, "0"),
    EXTRA("amount", amount, COUNT, 0, 1000, "0"),
    EXTRA("extra", extra, COUNT, 0, 100, "0"),
    EXTRA("range", range, TILES, 0, 10, "0"),
    EXTRA("lasts", ticks, SECONDS, 0, 60, "0"),
    {0},
};
#undef PART

#define AT(member) offsetof(struct tuning, member)
#define BITER                                                                                      \
    "speed = 2\nrange = 1.5\nfar = 1.5\nmissile = none\ndamage = 25\nwind_up = 1\ncooldown = 1\n"
#define FIGHTER(name, kind)                                                                        \
    {name, AT(bodies[kind]), body},                                                                \
    {                                                                                              \
        name, AT(tactics[kind]), tactics                                                           \
    }
#define PHASE(name, boss, n)                                                                       \
    {name, AT(later_phases[boss][n]), phase},                                                      \
    {                                                                                              \
        name, AT(later_phases[boss][n]), tactics                                                   \
    }

static const struct config_part parts[] = {
    {"player", AT(player), player},
    {"knife", AT(weapons[WEAPON_KNIFE]), weapon},
    {"pistol", AT(weapons[WEAPON_PISTOL]), weapon},
    {"shotgun", AT(weapons[WEAPON_SHOTGUN]), weapon},
    {"machine-gun", AT(weapons[WEAPON_MACHINE_GUN]), weapon},
    {"sniper", AT(weapons[WEAPON_SNIPER]), weapon},
    {"assault-rifle", AT(weapons[WEAPON_ASSAULT_RIFLE]), weapon},
    {"flamethrower", AT(weapons[WEAPON_FLAMETHROWER]), weapon},
    {"burning", AT(burning), burning},
    {"shells", AT(ammo[AMMO_SHELLS]), ammo},
    {"bullets", AT(ammo[AMMO_BULLETS]), ammo},
    {"rounds", AT(ammo[AMMO_ROUNDS]), ammo},
    {"fuel", AT(ammo[AMMO_FUEL]), ammo},
    {"grenades", AT(ammo[AMMO_GRENADES]), ammo},
    {"grenades", AT(grenade), grenade},
    {"grenades", AT(grenade.blast), blast},
    {"vest", AT(vest), vest},
    {"fury", AT(powers[POWER_FURY]), power},
    {"shield", AT(powers[POWER_SHIELD]), power},
    {"enemies", AT(enemies), enemies},
    FIGHTER("guard", KIND_GUARD),
    FIGHTER("soldier", KIND_SOLDIER),
    FIGHTER("hound", KIND_HOUND),
    FIGHTER("heavy", KIND_HEAVY),
    FIGHTER("marksman", KIND_MARKSMAN),
    FIGHTER("warden", KIND_WARDEN),
    PHASE("warden-2", BOSS_WARDEN, 0),
    PHASE("warden-3", BOSS_WARDEN, 1),
    FIGHTER("behemoth", KIND_BEHEMOTH),
    PHASE("behemoth-2", BOSS_BEHEMOTH, 0),
    PHASE("behemoth-3", BOSS_BEHEMOTH, 1),
    {"charge", AT(specials[SPECIAL_CHARGE]), special},
    {"rampage", AT(specials[SPECIAL_RAMPAGE]), special},
    {"stomp", AT(specials[SPECIAL_STOMP]), special},
    {"rockfall", AT(specials[SPECIAL_ROCKFALL]), special},
    {"slam", AT(specials[SPECIAL_SLAM]), special},
    {"firefall", AT(specials[SPECIAL_FIREFALL]), special},
    {"firestorm", AT(specials[SPECIAL_FIRESTORM]), special},
    {"glare", AT(specials[SPECIAL_GLARE]), special},
    {"scavenger", AT(bodies[KIND_SCAVENGER]), body},
    {"scavenger", AT(scavenger), scavenger},
    {"nest", AT(bodies[KIND_NEST]), body},
    {"barrel", AT(bodies[KIND_BARREL]), body},
    {"barrel", AT(barrel), barrel},
    {"barrel", AT(barrel.blast), blast},
    {"shot", AT(missiles[KIND_SHOT]), missile},
    {"slug", AT(missiles[KIND_SLUG]), missile},
    {"rocket", AT(missiles[KIND_ROCKET]), missile},
    {"rocket", AT(missiles[KIND_ROCKET].blast), blast},
    {"things", 0, things},
    {"doors", AT(doors), doors},
    {"score", AT(score), score},
    {"easy", AT(skills[SKILL_EASY]), skill},
    {"normal", AT(skills[SKILL_NORMAL]), skill},
    {"hard", AT(skills[SKILL_HARD]), skill},
    {"deathmatch", AT(deathmatch), deathmatch},
    {"coop", AT(coop), coop},
    {"descent", AT(descent), descent},
    {"piercing", AT(descent.perks[PERK_PIERCING]), perk},
    {"ricochet", AT(descent.perks[PERK_RICOCHET]), perk},
    {"leech", AT(descent.perks[PERK_LEECH]), perk},
    {"burst", AT(descent.perks[PERK_BURST]), perk},
    {"cleaver", AT(descent.perks[PERK_CLEAVER]), perk},
    {"incendiary", AT(descent.perks[PERK_INCENDIARY]), perk},
    {"wildfire", AT(descent.perks[PERK_WILDFIRE]), perk},
    {"glass-cannon", AT(descent.perks[PERK_GLASS_CANNON]), perk},
    {"magnet", AT(descent.perks[PERK_MAGNET]), perk},
    {"interest", AT(descent.perks[PERK_INTEREST]), perk},
    {"frenzy", AT(descent.perks[PERK_FRENZY]), perk},
    {"thorns", AT(descent.perks[PERK_THORNS]), perk},
    {"second-wind", AT(descent.perks[PERK_SECOND_WIND]), perk},
    {"scrounger", AT(descent.perks[PERK_SCROUNGER]), perk},
    {"grenadier", AT(descent.perks[PERK_GRENADIER]), perk},
    {"finisher", AT(descent.perks[PERK_FINISHER]), perk},
};

static const char absent_sections[] =
    "[flamethrower]\ndamage = 8\ncone = 16\nburn = 3\ninterval = 0.1\nreach = 4\nnoise = 6\n"
    "stagger = 100\npiercing = 100\nammo = fuel\nammo_given = 60\n"
    "[burning]\ndamage = 5\ninterval = 0.25\n"
    "[fuel]\npickup = 30\nlimit = 150\n"
    "[vest]\npickup = 50\nlimit = 100\nshare = 50\n"
    "[fury]\nlasts = 20\nwarning = 3\ndealt = 300\n"
    "[shield]\nlasts = 15\nwarning = 3\ntaken = 0\n"
    "[behemoth]\nhealth = 1000\nradius = 0.5\n" BITER "[behemoth-2]\nbelow = 0\n" BITER
    "[behemoth-3]\nbelow = 0\n" BITER;

const struct config_schema tuning_schema = {
    .parts = parts,
    .part_count = COUNT(parts),
    .noun = "setting",
    .manual = "tuning.md",
    .absent_sections = absent_sections,
};
