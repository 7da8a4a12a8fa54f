/* What a journal's records hold. docs/formats.md describes the same, byte by byte. */
#pragma once

#include <limits.h>

#include "game/rules.h"
#include "journal/record.h"
#include "journal/roster.h"
#include "journal/summary.h"

enum {
    JOURNAL_FORMAT_FIRST = 1,
    JOURNAL_FORMAT = 2,

    JOURNAL_SIZE_LIMIT = 32 << 20,
    JOURNAL_SECONDS_LIMIT = 36000,
    JOURNAL_TICK_LIMIT = JOURNAL_SECONDS_LIMIT * TICKS_PER_SECOND,
    JOURNAL_TEXT_LIMIT = 4096, /* tuning, upgrade and checkpoint records together */

    JOURNAL_MAGIC_SIZE = 12,
    RUN_ID_SIZE = 16,
    HEADER_SIZE_LIMIT = 128 + PATH_MAX,
};

#define TUNING_ASSET "tuning.ini"

enum record_type {
    RECORD_HEADER = 'H',
    RECORD_PACK = 'P',
    RECORD_TUNING = 'T',
    RECORD_UPGRADE = 'U',
    RECORD_CHECKPOINT = 'L',
    RECORD_ROSTER = 'R',
    RECORD_COMMANDS = 'C',
    RECORD_MARK = 'M',
};

/* How the records from some point on are laid out, and the rules of the levels that they start. */
struct journal_version {
    int format, rules;
};

#define JOURNAL_VERSION ((struct journal_version){JOURNAL_FORMAT, RULES_CURRENT})

struct header {
    struct journal_version version; /* until an upgrade */
    uint8_t id[RUN_ID_SIZE];
    int64_t started;
    struct run_plan plan; /* the course's path is NULL: it is below, where it survives a copy */
    int last_level;
    char path[PATH_MAX];
};

/* Takes an older run on to a newer version. It is one record, so it is never half written. */
struct upgrade {
    struct journal_version version;
    struct source tuning;
};

/* Why a level starts. Stored: the values never change. */
enum cause { CAUSE_BEGIN, CAUSE_NEXT, CAUSE_RETRY, CAUSE_RELOAD };

/* Of a seat's occupant, over the levels of a match. */
struct totals {
    int kills, deaths;
};

/* With the tuning in force, all that it takes to start a level. */
struct checkpoint {
    enum cause cause;
    int level;
    int ticks;           /* of the run so far */
    enum game_mode mode; /* the header's */
    struct carry carries[WORLD_PLAYER_LIMIT];
    int basket; /* what is bought with that carry, on the way down in the descent */
    struct totals totals[WORLD_PLAYER_LIMIT]; /* of the levels before */
    struct roster roster;
    struct source text;
};

/* Where the run stands: a check on re-simulation, a line for lists and, at the end, the result. */
struct mark {
    enum run_result result;
    int level, levels_finished, score, ticks;
    uint64_t hash;
    int64_t time;
    bool ranked;
    bool touched; /* the player has done something */
    char level_name[LEVEL_NAME_SIZE];
};

void format_put_header(struct buffer *out, struct header header);
void format_put_pack(struct buffer *out, struct source pack);
void format_put_tuning(struct buffer *out, struct source text);
void format_put_upgrade(struct buffer *out, struct upgrade upgrade);
void format_put_checkpoint(struct buffer *out, int format, struct checkpoint checkpoint);
void format_put_roster(struct buffer *out, struct roster roster);
void format_put_mark(struct buffer *out, struct mark mark);

/* Whether only a later build can play it. */
bool format_is_newer(struct journal_version version);

/* Whether an upgrade may go from one to the other, in this build. */
bool format_may_upgrade(struct journal_version from, struct journal_version to);

/* From the start of a journal, which `name` stands for in messages. Sets `*offset` past it. */
bool format_get_header(struct text journal, const char *name, size_t *offset, struct header *out,
                       struct problem *problem);

/* Each is false if the payload is not of that shape. Texts point into the journal. */
bool format_take_header(struct codec payload, struct header *out);
bool format_get_pack(struct codec payload, struct source *out);
bool format_get_tuning(struct codec payload, struct source *out);
bool format_get_upgrade(struct codec payload, struct upgrade *out);
bool format_get_checkpoint(struct codec payload, int format, struct checkpoint *out);
bool format_get_roster(struct codec payload, struct roster *out);
bool format_get_mark(struct codec payload, struct mark *out);

/* For other records that hold a plan. A course's path is left out. */
void format_code_course(struct codec *codec, struct course *course);
bool format_plan_is_sound(const struct run_plan *plan);

/* The last mark in any piece of a journal. */
bool format_find_mark(struct text piece, struct mark *out);

/* The course's path points into `header`. */
struct run_summary format_summary(const struct header *header, const struct mark *mark);
