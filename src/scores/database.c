#include "scores/database.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "scores/locks.h"

enum { APPLICATION_ID = 0x476C7946 /* "GlyF" */ };

/*
 * Each takes a database from the version of its index to the next. `day` names an entry's board,
 * and numbers that are no date are free for more boards. The journal comes last in its row, so that
 * listing never reads it. Deleting an entry is safe: its runs stay, and bar it from coming back.
 */
static const char *const migrations[DATABASE_VERSION] = {
    "CREATE TABLE entries (id INTEGER PRIMARY KEY AUTOINCREMENT, day INTEGER NOT NULL,"
    " submitted INTEGER NOT NULL, score INTEGER NOT NULL, ticks INTEGER NOT NULL,"
    " levels INTEGER NOT NULL, skill INTEGER NOT NULL, won INTEGER NOT NULL,"
    " bot INTEGER NOT NULL, name TEXT NOT NULL, journal BLOB NOT NULL);"
    "CREATE TABLE runs (key BLOB PRIMARY KEY, expires INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE sources (source TEXT PRIMARY KEY, last INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE salt (day INTEGER PRIMARY KEY, salt TEXT NOT NULL);",

    "ALTER TABLE runs ADD COLUMN source TEXT;"
    "ALTER TABLE runs ADD COLUMN entry INTEGER", /* 0 if it missed the board */
};

void database_fail(struct database *database, enum verdict verdict, const char *format, ...)
{
    if (database->verdict != VERDICT_OK)
        return;
    char text[sizeof database->problem.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    database->verdict = verdict;
    problem_set(&database->problem, "%s", text);
}

static void fail_with(struct database *database, const char *cause)
{
    database_fail(database, VERDICT_FAILED, "cannot use the leaderboard %s: %s", database->path,
                  cause);
}

static void check(struct database *database, int code)
{
    if (code == SQLITE_OK || code == SQLITE_DONE)
        return;
    int error = sqlite3_system_errno(database->handle);
    if (code == SQLITE_BUSY)
        database_fail(database, VERDICT_LATER, "the leaderboard is busy");
    else if (code == SQLITE_READONLY)
        fail_with(database, "it, or its directory, is read-only");
    else if (error && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN))
        fail_with(database, strerror(error));
    else
        fail_with(database, sqlite3_errmsg(database->handle));
}

static int bind_value(sqlite3_stmt *statement, int index, struct sql_value value)
{
    if (value.text)
        return sqlite3_bind_text(statement, index, value.text, -1, SQLITE_STATIC);
    if (value.bytes)
        return sqlite3_bind_blob64(statement, index, value.bytes, value.size, SQLITE_STATIC);
    return sqlite3_bind_int64(statement, index, value.number);
}

void database_query(struct database *database, row_reader *reader, void *context, const char *sql,
                    const struct sql_value *values, int count)
{
    locks_start_timer(database);
    if (database->verdict != VERDICT_OK)
        return;
    sqlite3_stmt *statement = NULL;
    int code = sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL);
    for (int i = 0; i < count && code == SQLITE_OK; i++)
        code = bind_value(statement, i + 1, values[i]);
    if (code == SQLITE_OK)
        while ((code = sqlite3_step(statement)) == SQLITE_ROW)
            reader(statement, context);
    check(database, code);
    sqlite3_finalize(statement);
    locks_stop_timer(database);
}

static void read_number(sqlite3_stmt *row, void *context)
{
    *(int64_t *)context = sqlite3_column_int64(row, 0);
}

int64_t database_run(struct database *database, const char *sql, const struct sql_value *values,
                     int count)
{
    int64_t number = 0;
    database_query(database, read_number, &number, sql, values, count);
    return number;
}

/* For what cannot be bound: schemas and pragmas. */
static void run_script(struct database *database, const char *sql)
{
    locks_start_timer(database);
    if (database->verdict == VERDICT_OK)
        check(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
    locks_stop_timer(database);
}

static void open_handle(struct database *database)
{
    struct stat file;
    if (stat(database->path, &file) == 0 && !S_ISREG(file.st_mode))
        fail_with(database, "it is not a regular file");
    else
        locks_check(database);
    if (database->verdict != VERDICT_OK)
        return;
    /* With "./" before it, no file's name reads as ":memory:" or as a URI. */
    char *path = memory_format("%s%s", database->path[0] == '/' ? "" : "./", database->path);
    check(database, sqlite3_open_v2(path, &database->handle, SQLITE_OPEN_READWRITE, NULL));
    free(path);
    if (database->verdict != VERDICT_OK)
        return;
    sqlite3_busy_handler(database->handle, locks_wait, database);
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    run_script(database, "PRAGMA temp_store = MEMORY; PRAGMA synchronous = EXTRA");
}

/* 0 for a blank file. Refuses one that is no board, or a newer one. Call it in a transaction. */
static int64_t find_version(struct database *database)
{
    int64_t application = database_run(database, "PRAGMA application_id", NO_VALUES);
    int64_t version = database_run(database, "PRAGMA user_version", NO_VALUES);
    int64_t tables = database_run(database, "SELECT count(*) FROM sqlite_master", NO_VALUES);
    /* SQLite takes a file of one byte for an empty one. */
    struct stat file;
    bool one_byte = stat(database->path, &file) == 0 && file.st_size == 1;
    if (application == 0 && version == 0 && tables == 0 && !one_byte)
        return 0;
    if (application != APPLICATION_ID || version < 1)
        fail_with(database, "it is not a glyphfire leaderboard");
    else if (version > DATABASE_VERSION)
        fail_with(database, "it was made by a newer glyphfire");
    return database->verdict == VERDICT_OK ? version : 0;
}

static void migrate(struct database *database)
{
    database_run(database, "BEGIN IMMEDIATE", NO_VALUES);
    /* Another keeper may have been quicker. */
    for (int64_t version = find_version(database); version < DATABASE_VERSION; version++)
        run_script(database, migrations[version]);
    char *stamp = memory_format("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                APPLICATION_ID, DATABASE_VERSION);
    run_script(database, stamp);
    free(stamp);
    database_run(database, "COMMIT", NO_VALUES);
}

void database_open_to_write(struct database *database)
{
    /* SQLite would make it 0644, and a shared board must be writable by its group. */
    if (!file_create(database->path, 0660))
        fail_with(database, strerror(errno));
    open_handle(database);
    database_run(database, "BEGIN", NO_VALUES);
    int64_t version = find_version(database);
    if (database_run(database,
                     "SELECT count(*) FROM pragma_quick_check(1) WHERE quick_check != 'ok'",
                     NO_VALUES))
        fail_with(database, "it is corrupt");
    database_run(database, "COMMIT", NO_VALUES);
    if (version < DATABASE_VERSION)
        migrate(database);
}

bool database_open_to_read(struct database *database)
{
    struct stat file;
    if (stat(database->path, &file) != 0 && errno == ENOENT)
        return false;
    open_handle(database);
    database_run(database, "BEGIN", NO_VALUES);
    return find_version(database) > 0;
}

void database_close(struct database *database)
{
    sqlite3_close(database->handle);
    database->handle = NULL;
    locks_stop_timer(database);
}
