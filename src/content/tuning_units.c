#include "content/tuning_units.h"

#include "game/tuning.h"

enum { TURN = 4 * ANGLE_QUARTER, RADIAN = 10430 /* angle units */ };

static const struct config_word ammo[] = {{"shells", AMMO_SHELLS}, {"bullets", AMMO_BULLETS},
                                          {"rounds", AMMO_ROUNDS}, {"fuel", AMMO_FUEL},
                                          {"none", AMMO_NONE},     {0}};
static const struct config_word pickups[] = {{"coin", KIND_COIN},
                                             {"treasure", KIND_TREASURE},
                                             {"health", KIND_HEALTH},
                                             {"shells", KIND_SHELLS},
                                             {"bullets", KIND_BULLETS},
                                             {"rounds", KIND_ROUNDS},
                                             {"grenades", KIND_GRENADES},
                                             {"shotgun", KIND_SHOTGUN},
                                             {"machine-gun", KIND_MACHINE_GUN},
                                             {"sniper", KIND_SNIPER},
                                             {"assault-rifle", KIND_ASSAULT_RIFLE},
                                             {"flamethrower", KIND_FLAMETHROWER},
                                             {"fuel", KIND_FUEL},
                                             {"vest", KIND_VEST},
                                             {"fury", KIND_FURY},
                                             {"shield", KIND_SHIELD},
                                             {"none", KIND_NONE},
                                             {0}};
static const struct config_word missiles[] = {
    {"shot", KIND_SHOT}, {"slug", KIND_SLUG}, {"rocket", KIND_ROCKET}, {"none", KIND_NONE}, {0}};
static const struct config_word specials[] = {{"usual", SPECIAL_USUAL},
                                              {"charge", SPECIAL_CHARGE},
                                              {"rampage", SPECIAL_RAMPAGE},
                                              {"stomp", SPECIAL_STOMP},
                                              {"rockfall", SPECIAL_ROCKFALL},
                                              {"slam", SPECIAL_SLAM},
                                              {"firefall", SPECIAL_FIREFALL},
                                              {"firestorm", SPECIAL_FIRESTORM},
                                              {"glare", SPECIAL_GLARE},
                                              {"none", SPECIAL_NONE},
                                              {0}};
static const struct config_word forms[] = {{"charge", FORM_CHARGE},
                                           {"wave", FORM_WAVE},
                                           {"marks", FORM_MARKS},
                                           {"glare", FORM_GLARE},
                                           {0}};
static const struct config_word debris[] = {{"blaze", KIND_BLAZE}, {"rubble", KIND_RUBBLE}, {0}};

#define NUMBER(kind, name, numerator, denominator)                                                 \
    {                                                                                              \
        NUMBER_##kind, name, numerator, .over = (denominator)                                      \
    }

const struct config_type tuning_units[] = {
    [UNIT_COUNT] = NUMBER(WHOLE, "a whole number", 1, 1),
    [UNIT_PERCENT] = NUMBER(WHOLE, "a whole percentage", 1, 1),
    [UNIT_FACTOR] = NUMBER(DECIMAL, "a number", FIXED_ONE, 1),
    [UNIT_TILES] = NUMBER(DECIMAL, "tiles", FIXED_ONE, 1),
    [UNIT_SECONDS] = NUMBER(DECIMAL, "seconds", TICKS_PER_SECOND, 1),
    [UNIT_PACE] = NUMBER(DECIMAL, "tiles a second", FIXED_ONE, TICKS_PER_SECOND),
    [UNIT_SPEED] = NUMBER(DECIMAL, "tiles a second", FIXED_ONE, 1),
    [UNIT_DEGREES] = NUMBER(DECIMAL, "degrees", TURN, 360),
    [UNIT_RADIANS] = NUMBER(DECIMAL, "radians", RADIAN, 1),
    [UNIT_TURN_RATE] = NUMBER(DECIMAL, "degrees a second", TURN, 360 * TICKS_PER_SECOND),
    [UNIT_AMMO] = {.words = ammo},
    [UNIT_PICKUP] = {.words = pickups},
    [UNIT_SPECIAL] = {.words = specials},
    [UNIT_FORM] = {.words = forms},
    [UNIT_DEBRIS] = {.words = debris},
    [UNIT_MISSILE] = {.words = missiles},
};
