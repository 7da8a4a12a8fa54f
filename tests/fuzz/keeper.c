/* Whatever the request, the keeper gives one clean verdict, and takes no run that was not played.
 */
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "scores/database.h"
#include "scores/keeper.h"
#include "support/fuzz.h"

static char path[] = "/tmp/glyphfire-fuzz-XXXXXX";

static microseconds new_years_day(void)
{
    return 1798761600 * SECOND;
}

static void remove_board(void)
{
    unlink(path);
}

/* With a known salt, the seeds can hold a token that is right. */
static void make_board(void)
{
    close(mkstemp(path));
    atexit(remove_board);
    struct database database = {.path = path};
    database_open_to_write(&database);
    database_run(&database, "INSERT INTO salt VALUES (20270101, 'pepper')", NO_VALUES);
    database_run(&database,
                 "INSERT INTO entries VALUES (1, 0, 1798761600, 5, 60, 0, 1, 0, 0, 'Ann', x'00')",
                 NO_VALUES);
    assert(database.verdict == VERDICT_OK);
    database_close(&database);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (strstr(path, "XXXXXX"))
        make_board();
    struct keeper keeper = {.path = path, .source = "fuzz", .clock = new_years_day};
    struct text reply;
    FILE *in = fmemopen((void *)data, size, "r");
    FILE *out = open_memstream(&reply.bytes, &reply.size);
    enum verdict verdict = keeper_serve(&keeper, in, out);
    fclose(in);
    fclose(out);

    assert(verdict != VERDICT_FAILED && verdict != VERDICT_LATER);
    assert(verdict == VERDICT_OK || strchr(reply.bytes, '\n') == reply.bytes + reply.size - 1);
    assert(verdict != VERDICT_OK || size < 6 || memcmp(data, "submit", 6) != 0);
    assert(!strchr(reply.bytes, '\033'));
    free(reply.bytes);
    return 0;
}
