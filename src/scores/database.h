/* The board's SQLite file: opening it safely, its schema, and running statements. */
#pragma once

#include <sqlite3.h>

#include "base/clock.h"
#include "scores/protocol.h"

enum { DATABASE_VERSION = 2 };

/*
 * The first fault sticks: later statements do nothing, and closing rolls back. So a series of
 * statements is checked once, at its end.
 */
struct database {
    const char *path;
    microseconds patience;   /* for another process's lock */
    microseconds lock_limit; /* on a transaction, past which the process is killed; 0 for none */
    sqlite3 *handle;
    microseconds busy_since;
    enum verdict verdict;
    struct problem problem;
};

/* Makes the file or brings it up to date, and checks all of it before anything is written. */
void database_open_to_write(struct database *database);

/* Of any version. False if there is no board to read: through a fault, or none has been made. */
bool database_open_to_read(struct database *database);

void database_close(struct database *database);

/* Records a fault, unless there is one already. */
void database_fail(struct database *database, enum verdict verdict, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* One of a number, a string, or `size` bytes. */
struct sql_value {
    int64_t number;
    const char *text;
    const void *bytes;
    size_t size;
};

/* The last two arguments of the calls below: the values of ?1, ?2 and so on. */
#define VALUES(...)                                                                                \
    (const struct sql_value[]){__VA_ARGS__},                                                       \
        (int)(sizeof((const struct sql_value[]){__VA_ARGS__}) / sizeof(struct sql_value))
#define NO_VALUES NULL, 0

typedef void row_reader(sqlite3_stmt *row, void *context);

void database_query(struct database *database, row_reader *reader, void *context, const char *sql,
                    const struct sql_value *values, int count);

/* Returns the first column of the last row, or 0. */
int64_t database_run(struct database *database, const char *sql, const struct sql_value *values,
                     int count);
