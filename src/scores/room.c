#include "scores/room.h"

#include "scores/store.h"

const struct room_limits room_limits = {.source = {64 << 20, 1000}, .all = {256 << 20, 50000}};

/* With a NULL source, of everybody. */
static void forget_runs(struct database *database, const char *source, int kept)
{
    database_run(database,
                 "DELETE FROM runs WHERE key IN (SELECT key FROM runs"
                 " WHERE ?1 IN (0, source) AND entry NOT IN (SELECT id FROM entries)"
                 " ORDER BY expires DESC LIMIT -1 OFFSET ?2)",
                 VALUES({.text = source}, {.number = (int64_t)STORE_KEYS * kept}));
}

/* The entry whose journal goes next, or 0. One from version 1 has no source, and stands alone. */
static int64_t find_excess(struct database *database, const struct room_limits *limits)
{
    return database_run(
        database,
        "WITH held AS (SELECT id, length(journal) AS size, coalesce(source, id) AS holder"
        "  FROM entries LEFT JOIN (SELECT DISTINCT entry, source FROM runs WHERE entry) ON entry = "
        "id),"
        " most AS (SELECT holder, sum(size) AS total FROM held"
        "  GROUP BY holder ORDER BY total DESC LIMIT 1)"
        "SELECT id FROM held JOIN most USING (holder)"
        " WHERE total > ?1 OR (SELECT sum(size) FROM held) > ?2 ORDER BY size DESC, id LIMIT 1",
        VALUES({.number = limits->source.journal_bytes}, {.number = limits->all.journal_bytes}));
}

void room_make(struct database *database, const char *source, const struct room_limits *limits)
{
    forget_runs(database, source, limits->source.past_runs);
    forget_runs(database, NULL, limits->all.past_runs);
    for (int64_t id; (id = find_excess(database, limits));)
        database_run(database, "UPDATE entries SET journal = x'' WHERE id = ?1",
                     VALUES({.number = id}));
}
