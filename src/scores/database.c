#include "scores/database.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"

enum { APPLICATION_ID = 0x476C7946 /* "GlyF" */, SIZE_LIMIT_MIB = 1024, PAGE_SIZE_BYTES = 4096 };

/* The journal comes last in its row, so that listing never reads it. */
static const char schema[] =
    "CREATE TABLE entries (id INTEGER PRIMARY KEY AUTOINCREMENT, day INTEGER NOT NULL,"
    " submitted INTEGER NOT NULL, score INTEGER NOT NULL, ticks INTEGER NOT NULL,"
    " levels INTEGER NOT NULL, skill INTEGER NOT NULL, won INTEGER NOT NULL,"
    " bot INTEGER NOT NULL, name TEXT NOT NULL, journal BLOB NOT NULL);"
    "CREATE TABLE runs (key BLOB PRIMARY KEY, expires INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE sources (source TEXT PRIMARY KEY, last INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE salt (day INTEGER PRIMARY KEY, salt TEXT NOT NULL);";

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

/* Takes `sql`. For what cannot be bound: schemas and pragmas. */
static void run_script(struct database *database, char *sql)
{
    if (database->verdict == VERDICT_OK)
        check(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
    free(sql);
}

/* SQLite's own handler backs off in step with every other waiter, which starves some of them. */
static int wait_a_little(void *context, int tries)
{
    struct database *database = context;
    if (tries == 0)
        database->busy_since = clock_now();
    if (clock_now() - database->busy_since >= database->patience)
        return 0;
    uint8_t chance;
    sqlite3_randomness(sizeof chance, &chance);
    sqlite3_sleep(1 + chance % 10);
    return 1;
}

static void open_handle(struct database *database)
{
    struct stat file;
    if (stat(database->path, &file) == 0 && !S_ISREG(file.st_mode))
        fail_with(database, "it is not a regular file");
    if (database->verdict != VERDICT_OK)
        return;
    /* With "./" before it, no file's name reads as ":memory:" or as a URI. */
    char *path = memory_format("%s%s", database->path[0] == '/' ? "" : "./", database->path);
    check(database, sqlite3_open_v2(path, &database->handle, SQLITE_OPEN_READWRITE, NULL));
    free(path);
    if (database->verdict != VERDICT_OK)
        return;
    sqlite3_busy_handler(database->handle, wait_a_little, database);
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    run_script(database, memory_format("PRAGMA temp_store = MEMORY; PRAGMA synchronous = EXTRA;"
                                       "PRAGMA max_page_count = %d",
                                       SIZE_LIMIT_MIB * ((1 << 20) / PAGE_SIZE_BYTES)));
}

/* Refuses a file that is not this version's board. Call it inside a transaction. */
static bool is_blank(struct database *database)
{
    int64_t application = database_run(database, "PRAGMA application_id", NO_VALUES);
    int64_t version = database_run(database, "PRAGMA user_version", NO_VALUES);
    int64_t tables = database_run(database, "SELECT count(*) FROM sqlite_master", NO_VALUES);
    /* SQLite takes a file of one byte for an empty one. */
    struct stat file;
    bool one_byte = stat(database->path, &file) == 0 && file.st_size == 1;
    if (application == 0 && version == 0 && tables == 0 && !one_byte)
        return true;
    if (application != APPLICATION_ID)
        fail_with(database, "it is not a glyphfire leaderboard");
    else if (version > DATABASE_VERSION)
        fail_with(database, "it was made by a newer glyphfire");
    return false;
}

static void create_schema(struct database *database)
{
    database_run(database, "BEGIN IMMEDIATE", NO_VALUES);
    if (is_blank(database)) /* another keeper may have been quicker */
        run_script(database, memory_format("%sPRAGMA application_id = %d; PRAGMA user_version = %d",
                                           schema, APPLICATION_ID, DATABASE_VERSION));
    database_run(database, "COMMIT", NO_VALUES);
}

void database_open_to_write(struct database *database)
{
    /* SQLite would make it 0644, and a shared board must be writable by its group. */
    if (!file_create(database->path, 0660))
        fail_with(database, strerror(errno));
    open_handle(database);
    database_run(database, "BEGIN", NO_VALUES);
    bool blank = is_blank(database);
    if (database_run(database,
                     "SELECT count(*) FROM pragma_quick_check(1) WHERE quick_check != 'ok'",
                     NO_VALUES))
        fail_with(database, "it is corrupt");
    database_run(database, "COMMIT", NO_VALUES);
    if (blank)
        create_schema(database);
}

bool database_open_to_read(struct database *database)
{
    struct stat file;
    if (stat(database->path, &file) != 0 && errno == ENOENT)
        return false;
    open_handle(database);
    database_run(database, "BEGIN", NO_VALUES);
    return !is_blank(database) && database->verdict == VERDICT_OK;
}

void database_close(struct database *database)
{
    sqlite3_close(database->handle);
    database->handle = NULL;
}
