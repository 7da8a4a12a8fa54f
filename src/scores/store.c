#include "scores/store.h"

#include <string.h>

#include "journal/ranking.h"
#include "scores/room.h"

#define BEST_FIRST " ORDER BY score DESC, ticks, id"

static const char *column_text(sqlite3_stmt *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}

static void read_salt(sqlite3_stmt *row, void *out)
{
    const char *salt = column_text(row, 0);
    MD5Data((const uint8_t *)salt, strlen(salt), out);
}

static bool find_salt(struct database *database, int day, char out[DIGEST_SIZE])
{
    out[0] = '\0';
    database_query(database, read_salt, out, "SELECT salt FROM salt WHERE day = ?1",
                   VALUES({.number = day}));
    return out[0];
}

void store_salt(struct database *database, microseconds now, char out[DIGEST_SIZE])
{
    int day = ranking_day(now / SECOND);
    if (find_salt(database, day, out))
        return;
    database_run(database, "BEGIN IMMEDIATE", NO_VALUES);
    database_run(database, "DELETE FROM salt WHERE day != ?1", VALUES({.number = day}));
    database_run(database, "INSERT OR IGNORE INTO salt VALUES (?1, lower(hex(randomblob(16))))",
                 VALUES({.number = day}));
    find_salt(database, day, out);
    database_run(database, "COMMIT", NO_VALUES);
}

static struct sql_value key(const struct candidate *candidate, int which)
{
    return (struct sql_value){.bytes = candidate->keys[which], .size = STORE_KEY_SIZE};
}

/* The interval counts both ways, so a clock set back shuts no source out for longer. */
void store_screen(struct database *database, microseconds now, const struct candidate *candidate)
{
    if (database_run(database, "SELECT count(*) FROM runs WHERE key IN (?1, ?2) AND expires >= ?3",
                     VALUES(key(candidate, 0), key(candidate, 1), {.number = now / SECOND})))
        database_fail(database, VERDICT_REFUSED, "this run has been submitted already");
    if (database_run(database,
                     "SELECT count(*) FROM sources WHERE source = ?1 AND abs(last - ?2) < ?3",
                     VALUES({.text = candidate->source}, {.number = now},
                            {.number = STORE_INTERVAL_SECONDS * SECOND})))
        database_fail(database, VERDICT_LATER,
                      "too soon: the limit is one submission every %d seconds",
                      STORE_INTERVAL_SECONDS);
}

static void forget_old(struct database *database, microseconds now)
{
    database_run(database, "DELETE FROM entries WHERE submitted < ?1",
                 VALUES({.number = now / SECOND - RANKING_AGE_LIMIT}));
    database_run(database, "DELETE FROM runs WHERE expires < ?1", VALUES({.number = now / SECOND}));
    database_run(database, "DELETE FROM sources WHERE abs(last - ?1) >= ?2",
                 VALUES({.number = now}, {.number = STORE_INTERVAL_SECONDS * SECOND}));
}

/*
 * A run is remembered for as long as it could be submitted again, on the board or not. Its end is
 * only the caller's word, and so cannot make that for ever.
 */
static void remember(struct database *database, microseconds now, const struct candidate *candidate,
                     int64_t id)
{
    for (int which = 0; which < STORE_KEYS; which++)
        database_run(
            database,
            "INSERT OR REPLACE INTO runs VALUES (?1, min(max(?2, ?3), ?2 + ?4) + ?4, ?5, ?6)",
            VALUES(key(candidate, which), {.number = now / SECOND}, {.number = candidate->ended},
                   {.number = RANKING_AGE_LIMIT}, {.text = candidate->source}, {.number = id}));
    database_run(database, "INSERT INTO sources VALUES (?1, ?2)",
                 VALUES({.text = candidate->source}, {.number = now}));
}

static int64_t insert(struct database *database, microseconds now,
                      const struct candidate *candidate)
{
    const struct entry *entry = &candidate->entry;
    database_run(database,
                 "INSERT INTO entries (day, submitted, score, ticks, levels, skill, won, bot, name,"
                 " journal) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 VALUES({.number = candidate->day}, {.number = now / SECOND},
                        {.number = entry->score}, {.number = entry->ticks},
                        {.number = entry->levels}, {.number = entry->skill}, {.number = entry->won},
                        {.number = entry->bot}, {.text = entry->name},
                        {.bytes = candidate->journal.bytes, .size = candidate->journal.size}));
    int64_t id = database_run(database, "SELECT last_insert_rowid()", NO_VALUES);
    database_run(database,
                 "DELETE FROM entries WHERE id IN"
                 " (SELECT id FROM entries WHERE day = ?1" BEST_FIRST " LIMIT -1 OFFSET ?2)",
                 VALUES({.number = candidate->day}, {.number = BOARD_ROWS}));
    return id;
}

int store_enter(struct database *database, microseconds (*clock)(void),
                const struct candidate *candidate, int64_t *id)
{
    database_run(database, "BEGIN IMMEDIATE", NO_VALUES);
    microseconds now = clock();
    store_screen(database, now, candidate);
    forget_old(database, now);
    int64_t better =
        database_run(database,
                     "SELECT count(*) FROM entries WHERE day = ?1 AND (score > ?2 OR score = ?2 "
                     "AND ticks <= ?3)",
                     VALUES({.number = candidate->day}, {.number = candidate->entry.score},
                            {.number = candidate->entry.ticks}));
    *id = better < BOARD_ROWS ? insert(database, now, candidate) : 0;
    remember(database, now, candidate, *id);
    room_make(database, candidate->source, &room_limits);
    database_run(database, "COMMIT", NO_VALUES);
    return better < BOARD_ROWS ? (int)better + 1 : 0;
}

bool store_remove(struct database *database, int64_t id)
{
    database_run(database, "DELETE FROM entries WHERE id = ?1", VALUES({.number = id}));
    return database_run(database, "SELECT changes()", NO_VALUES);
}

static void read_entry(sqlite3_stmt *row, void *context)
{
    struct entries *entries = context;
    struct entry *entry = &entries->rows[entries->count++];
    *entry = (struct entry){
        .id = sqlite3_column_int64(row, 0),
        .submitted = sqlite3_column_int64(row, 1),
        .score = sqlite3_column_int(row, 2),
        .ticks = sqlite3_column_int(row, 3),
        .levels = sqlite3_column_int(row, 4),
        .skill = (enum skill)sqlite3_column_int(row, 5),
        .won = sqlite3_column_int(row, 6),
        .bot = sqlite3_column_int(row, 7),
        .name = "?", /* stands for one that was edited into something unfit to show */
    };
    struct problem unfit;
    protocol_take_name(span_of(column_text(row, 8)), entry->name, &unfit);
}

/*
 * Reading never writes, so rows past their age are left out here until a submission deletes them.
 */
void store_list(struct database *database, microseconds now, struct board_query query,
                struct entries *out)
{
    int age = query.recent ? BOARD_RECENT_DAYS * DAY_SECONDS : RANKING_AGE_LIMIT;
    out->count = 0;
    database_query(database, read_entry, out,
                   "SELECT id, submitted, score, ticks, levels, skill, won, bot, name FROM entries"
                   " WHERE day = ?1 AND submitted >= ?2" BEST_FIRST " LIMIT ?3",
                   VALUES({.number = query.day}, {.number = now / SECOND - age},
                          {.number = query.recent ? BOARD_RECENT_ROWS : BOARD_ROWS}));
}

struct fetch {
    bool found;
    struct buffer *journal;
};

static void read_journal(sqlite3_stmt *row, void *context)
{
    struct fetch *fetch = context;
    const void *bytes = sqlite3_column_blob(row, 0);
    fetch->found = true;
    if (bytes)
        buffer_add(fetch->journal, bytes, (size_t)sqlite3_column_bytes(row, 0));
}

bool store_fetch(struct database *database, microseconds now, int64_t id, struct buffer *out)
{
    struct fetch fetch = {.journal = out};
    database_query(database, read_journal, &fetch,
                   "SELECT journal FROM entries WHERE id = ?1 AND submitted >= ?2",
                   VALUES({.number = id}, {.number = now / SECOND - RANKING_AGE_LIMIT}));
    return fetch.found;
}
