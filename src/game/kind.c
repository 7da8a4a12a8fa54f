#include "game/kind.h"

const char *const kind_names[KIND_COUNT] = {
    "none",          "player",     "guard",    "soldier",    "hound",   "heavy",       "marksman",
    "warden",        "scavenger",  "nest",     "barrel",     "coin",    "treasure",    "health",
    "shells",        "bullets",    "rounds",   "grenades",   "shotgun", "machine-gun", "sniper",
    "assault-rifle", "red-key",    "blue-key", "yellow-key", "column",  "table",       "crate",
    "bunk",          "plant",      "brazier",  "armour",     "console", "vat",         "stalagmite",
    "lamp",          "chandelier", "bones",    "fungus",     "shot",    "slug",        "rocket",
    "grenade",
};

const char *const weapon_names[WEAPON_COUNT] = {
    "knife", "pistol", "shotgun", "machine-gun", "sniper", "assault-rifle",
};

const char *const skill_names[SKILL_COUNT] = {"easy", "normal", "hard"};

const char *const lock_names[LOCK_COUNT] = {"none", "red", "blue", "yellow"};
