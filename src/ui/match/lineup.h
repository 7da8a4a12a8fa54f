/* What is shown of a match beyond its world: who is in it, and what they have done and said. */
#pragma once

#include "journal/roster.h"
#include "ui/match/ticker.h"

struct lineup {
    struct roster roster;
    bool introduced;                        /* it has had a roster, so a new name is news */
    int own_seat;                           /* below zero for one who only looks on */
    int round_trips_ms[WORLD_PLAYER_LIMIT]; /* below zero where unknown */
    int watchers;
    struct ticker news, chat;
    int victim, victim_ticks; /* the seat that the player in view has just killed */
    bool shows_scores;
};

/* For an onlooker, with nobody in it. */
struct lineup lineup_start(void);

/* The news tells of the people who have come and gone. */
void lineup_take_roster(struct lineup *lineup, const struct roster *roster);

void lineup_hear(struct lineup *lineup, int seat, const char *name, const char *text);

/* Lets a tick pass, whether or not the world moves. */
void lineup_age(struct lineup *lineup);

/* The seat of the first person, or else the first seat. */
int lineup_first_person(const struct lineup *lineup);

/* Never empty. */
const char *lineup_name(const struct lineup *lineup, int seat);

/*
 * For a list: a bot is marked, and with `digit` the name follows the digit that they are drawn in.
 */
struct lineup_label {
    char text[NAME_SIZE + 16];
};
struct lineup_label lineup_label(const struct lineup *lineup, int seat, bool digit);

/* The seats that are taken, the highest score first. Returns how many. */
int lineup_rank(const struct world *world, int seats[WORLD_PLAYER_LIMIT]);

/* Tells the news "SUBJECT`words`OBJECT", where either may be NOBODY, and the player is "you". */
void lineup_tell(struct lineup *lineup, entity subject, const char *words, entity object);
