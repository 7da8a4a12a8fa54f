/* A run's world with its level and tuning. Live play and playback both move it by these calls. */
#pragma once

#include "content/level/reader.h"
#include "game/descent/shop.h"
#include "journal/format.h"

/* Large, and mostly never touched: make it with memory_new. */
struct simulation {
    struct header header;
    struct journal_version version; /* in force; the world keeps the rules that it began with */
    struct checkpoint checkpoint;   /* of the level in play; its text is borrowed */
    int ticks;                      /* of the run */
    int edition;
    struct roster roster;
    struct totals earlier[WORLD_PLAYER_LIMIT]; /* of the levels before this one */
    int basket;                                /* chosen for the next floor of the descent */
    struct tuning tuning;
    struct tuning floor_tuning; /* which the descent's world plays by */
    struct level level;
    struct world world;
};

/* On failure the old tuning stays. */
bool simulation_tune(struct simulation *simulation, struct source text, struct problem *problem);

/* The tuning changes at once, and the rules when a level next starts. */
bool simulation_upgrade(struct simulation *simulation, struct upgrade upgrade,
                        struct problem *problem);

/* Starts a level; with CAUSE_BEGIN, from the level's own kit. On failure the old world stays. */
bool simulation_enter(struct simulation *simulation, struct checkpoint checkpoint,
                      struct level_demands demands, struct problem *problem);

/* Borrows the level's text from `copy` instead. It is needed if the next level is refused. */
void simulation_keep_text(struct simulation *simulation, struct buffer *copy);

/* With a command for each seat. */
void simulation_tick(struct simulation *simulation, const struct command *commands);

/* What the level that has been left hands on. It lacks the next one's text. */
struct checkpoint simulation_next(const struct simulation *simulation);

/* What is for sale once a floor of the descent has been left. Elsewhere, nothing. */
struct shop simulation_shop(const struct simulation *simulation);

struct totals simulation_totals(const struct simulation *simulation, int seat);
enum run_result simulation_result(const struct simulation *simulation);

/* With all but `time`, `ranked` and `touched`, which the rules do not decide. */
struct mark simulation_mark(const struct simulation *simulation);
