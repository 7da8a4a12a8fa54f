/*
 * A game's side of a match that it plays in or watches, or of a solo run that it watches. No call
 * waits. Call match_poll when the descriptor can be read or the time has come, and then match_step
 * until it returns false; do so whichever screen is on top.
 */
#pragma once

#include "journal/roster.h"
#include "match/career.h"
#include "match/chat.h"
#include "match/lobby.h"
#include "match/terms.h"

struct game_data;
struct match;

/* What the command line or a menu asks for. */
struct match_wish {
    /*
     * For a match that has to be begun. Only those who ask for the same mode and course meet. The
     * skill is the enemies' and the bots'. With `bot`, a bot's commands replace the player's.
     */
    struct run_plan plan;
    int bots;           /* fill up to this many players; or BOTS_USUAL */
    bool afresh;        /* begin at the plan's level: not where the party was, or at any arena */
    bool is_private;    /* begin one that has a word */
    const char *word;   /* join the private one that has it, as typed; or NULL */
    const char *data;   /* the directory of --data, or NULL */
    const char *record; /* a new file for a copy of the first match's journal, or NULL */
    struct problem *record_failure; /* set if that cannot be made in the end; needed with it */

    /* A level that its art cannot show is refused. NULL if nobody looks. */
    const struct game_data *shown_with;
};

/* Neither fails: the phase becomes MATCH_OVER. `profile` must outlive the match. */
struct match *match_join(const struct match_wish *wish, const struct profile *profile);
struct match *match_watch(const struct lobby_entry *entry, const struct profile *profile);

/* Whether that is one of the public matches that the wish would join. */
bool match_suits(const struct match_wish *wish, const struct lobby_entry *entry);

/* The level at which a match begun by that wish would go on from the player's last; or 0. */
int match_saved_level(const struct match_wish *wish, const struct profile *profile);

/* Gives up the seat, and frees the match. */
void match_leave(struct match *match);

/* The same for a player who has hung up, whose place is kept. */
void match_drop(struct match *match);

/* Ask again after each call of match_poll. They may be -1 and NEVER. */
int match_descriptor(const struct match *match);
microseconds match_wake_at(const struct match *match);

/* Takes what has come. A game that is far behind catches up here, quietly and a slice at a time. */
void match_poll(struct match *match, microseconds now);

/* Plays one tick, if one has come, and leaves its events in the world. */
bool match_step(struct match *match);

enum match_phase {
    MATCH_JOINING,   /* the world is not to be shown */
    MATCH_REJOINING, /* the same, after the match was lost; match_reason says how */
    MATCH_PLAYING,
    MATCH_INTERLUDE, /* the podium or the tally; the world's outcome says which ending it was */
    MATCH_OVER,      /* for good; match_reason says why */
};

enum match_phase match_phase(const struct match *match);

/* A sentence for the player, such as "No match has that word." */
const char *match_reason(const struct match *match);

/* True, once, for a sentence that the player should see in play, as after a lost match. */
bool match_take_notice(struct match *match, struct problem *notice);

/* Of an interlude. */
int match_seconds_left(const struct match *match);

/* NULL until the first level has come. After that the pointer stays the same. */
const struct world *match_world(const struct match *match);

/* Changes, in match_poll or match_step, whenever the world is replaced or skips ticks. */
int match_edition(const struct match *match);

/* Its level's number, and whether the campaign has been won. It costs a hash of the world. */
struct run_summary match_summary(const struct match *match);

/* A watched solo run has its player in seat 0. */
const struct roster *match_roster(const struct match *match);

/* NO_SEAT for a watcher, and through an interlude for a player who came during it. */
int match_seat(const struct match *match);

int match_round_trip_ms(const struct match *match, int seat);
int match_watcher_count(const struct match *match);

/* Empty unless the match is private. */
const char *match_word(const struct match *match);

/*
 * Once a tick while the player is at the controls, even with no key down; `round_trip` is the
 * terminal's. Send nothing from a menu or on a stalled link: they then stand idle, and after
 * AWAY_SECONDS leave the field until the next command.
 */
void match_send(struct match *match, struct command command, microseconds round_trip);

/* False for a watcher, and where the operator has turned chat off. */
bool match_has_chat(const struct match *match);

/* On failure, as when lines come too fast, `problem` is for the player. */
bool match_say(struct match *match, const char *text, struct problem *problem);

/* The next line that has come, the player's own included. */
bool match_take_chat(struct match *match, struct chat_line *line);
