/* Who has each seat of a match: people who come, stall, drop and return, and the bots between. */
#pragma once

#include "bot/match_bot.h"
#include "match/process/command_queue.h"
#include "match/terms.h"

enum { AWAY_TICKS = AWAY_SECONDS * TICKS_PER_SECOND };

struct match_seat {
    int holder;       /* the serial number of the game that plays in it, or 0 */
    bool is_new;      /* the world has yet to hear of this occupant */
    bool has_quit;    /* the place is not to be kept */
    int silent_ticks; /* of play, since the last command */
    int round_trip_ms;
    int64_t chat_full_at;       /* for its rate */
    char given_name[NAME_SIZE]; /* as the game sent it, which the roster's may not be */
    struct command_queue queue;
    struct match_bot *bot;
};

/* Starts zeroed. */
struct seating {
    struct roster roster;
    struct match_seat seats[WORLD_PLAYER_LIMIT];
    int fill; /* bots make up this number */
    enum skill bot_skill;
    struct random bot_seeds;
};

void seating_free(struct seating *seating);

/* Takes up the roster of a match that goes on from its journal. No game holds any seat yet. */
void seating_restore(struct seating *seating, const struct roster *roster,
                     const struct world *world);

/* Their own place if it has been kept, `usual` first; else any. NO_SEAT if people have them all. */
int seating_admit(struct seating *seating, struct occupant person, int usual, int holder);

/* A name that is unfit, or is another's, is changed. */
void seating_rename(struct seating *seating, int seat, const char given[NAME_SIZE]);

/* The game has gone, and its place is kept. */
void seating_release(struct seating *seating, int seat);

/* The same, by the player's choice. A party keeps their place, so that it can go on as it was. */
void seating_quit(struct seating *seating, int seat, const struct world *world);

void seating_vacate(struct seating *seating, int seat);

/* The roster for the lobby, which leaves out those who have quit but still stand on the field. */
struct roster seating_listed(const struct seating *seating);

/* Those whom bots make up to `fill`. */
int seating_count_playing(const struct seating *seating);

/* Frees places that have been kept long enough, and adds or removes bots. */
void seating_balance(struct seating *seating, const struct world *world);

void seating_hear(struct seating *seating, int seat, struct queued_command item, int round_trip_ms);

/* Drops the commands that wait, while no tick can use them. */
void seating_forget_commands(struct seating *seating);

/* Every seat's command for the next tick, which follows tick `ticks` of the match. */
void seating_command(struct seating *seating, const struct world *world, int ticks,
                     struct command commands[WORLD_PLAYER_LIMIT]);
