/* The versions of the rules. A build plays every one up to its own. */
#pragma once

#include <stdbool.h>

/* All changes between two releases make one version. */
enum { RULES_FIRST = 1, RULES_RELEASED = 2, RULES_CURRENT = 2 };

_Static_assert(RULES_CURRENT - RULES_RELEASED <= 1, "only one version is ever in the making");

/*
 * Where code must differ between versions, it asks for a flag; each is the first version to have
 * it. Prefer a change that data switches on, with a default that means "as before".
 */
enum rule {
    RULE_SEVERAL_PLAYERS = 2,    /* the hash covers what tells players apart */
    RULE_LONG_WAYS_ROUND = 2,    /* enemies take a way that is too long to search for */
    RULE_TERRAIN = 2,            /* the hash covers heights, and what channels do to a level */
    RULE_BRAWLS_CLEAR_DOORS = 2, /* one who fights its own side steps out of a doorway */
    RULE_ROUND_PROPS = 2,        /* a player is led round a prop that stands by a wall */
    RULE_EQUIPMENT = 2,          /* the hash covers armour, power-ups and burning */
    RULE_MAZE_HEIGHTS = 2,       /* mazes have heights, and the equipment */
    RULE_SPECIAL_ATTACKS = 2,    /* the hash covers them */
    RULE_DESCENT = 2,            /* there is one */
};

static inline bool rules_have(int rules, enum rule rule)
{
    return rules >= (int)rule;
}
