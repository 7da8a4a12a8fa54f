/* Plays a journal back, checking it against its own hashes on the way. */
#pragma once

#include "base/clock.h"
#include "session/run.h"

struct replay;

/* Stands at position 0. Refuses a damaged journal. */
struct replay *replay_open(const char *path, struct problem *problem);

/* The same for a journal in memory, such as a board's. Takes `text.bytes`, even on failure. */
struct replay *replay_adopt(struct text text, struct problem *problem);

void replay_close(struct replay *replay);

/* The pointer stays the same for the life of the replay. */
const struct world *replay_world(const struct replay *replay);

/* Who is in a match's seats at this position. A solo run's is empty. */
const struct roster *replay_roster(const struct replay *replay);

/* Changes whenever the world is replaced: by the next level, a reload, or a seek. */
int replay_edition(const struct replay *replay);

/* Where the run stands at this position, and where the journal says that it ends. */
struct run_summary replay_summary(const struct replay *replay);
struct run_summary replay_recorded(const struct replay *replay);

/* In ticks. */
int replay_position(const struct replay *replay);
int replay_length(const struct replay *replay);

enum replay_step {
    REPLAY_MOVED,
    REPLAY_ENDED,
    REPLAY_BROKEN, /* the rules give another world than the journal records; see `problem` */
};

/* One tick. After an exit, the next step begins the next level and plays its first tick. */
enum replay_step replay_step(struct replay *replay, struct problem *problem);

/* Begins a seek to any position, which is clamped. It costs at most the ticks of that level. */
bool replay_aim(struct replay *replay, int position, struct problem *problem);

/* Goes on with it for about `slice` of processor time. REPLAY_ENDED once it has arrived. */
enum replay_step replay_work(struct replay *replay, microseconds slice, struct problem *problem);
int replay_percent(const struct replay *replay);

/* A whole seek at once. */
bool replay_seek(struct replay *replay, int position, struct problem *problem);

/* Steps to the end, skipping nothing. */
bool replay_verify(struct replay *replay, struct problem *problem);
