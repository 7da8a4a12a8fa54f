/*
 * The small files of an account. Whatever one holds, what is then stored in it is found again.
 * The first byte says which file, and the rest is its content.
 */
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host/bans.h"
#include "host/ledger.h"
#include "host/seats.h"
#include "match/career.h"
#include "match/lobby.h"
#include "match/slot.h"
#include "match/word.h"
#include "support/fuzz.h"

#define ADDRESS "192.0.2.7"

enum { NOW = 1798761600 };

static void count_ban(const struct guest_origin *origin, struct span note, void *count)
{
    (void)note;
    *(int *)count += strcmp(origin->text, ADDRESS) != 0;
}

static int other_bans(void)
{
    int count = 0;
    bans_visit(count_ban, &count, &(struct problem){""});
    return count;
}

static void try_bans(const uint8_t *data, size_t size)
{
    struct problem problem;
    struct guest_origin origin;
    fuzz_write(HOME_CONFIG, BANS_FILE, data, size);
    origin_read(span_of(ADDRESS), &origin, &problem);
    int others = other_bans();
    if (!bans_add(&origin, "a note", &problem))
        return;
    assert(bans_cover(ADDRESS, "") && other_bans() == others);
    bool removed = bans_remove(&origin, &problem);
    assert(removed && other_bans() == others && (others > 0 || !bans_cover(ADDRESS, "")));
}

/* After a mistake, the last good limits hold. */
static void try_limits(const uint8_t *data, size_t size)
{
    struct problem problem = {""};
    struct host_limits before, after;
    fuzz_write(HOME_CONFIG, HOST_LIMITS_FILE, "games = 3\n", 10);
    host_limits_load(&before, &problem);
    fuzz_write(HOME_CONFIG, HOST_LIMITS_FILE, data, size);
    if (!host_limits_load(&after, &problem))
        assert(!host_limits_differ(&before, &after) && !strchr(problem.text, '\033'));
    assert(after.games >= 1 && after.games <= HOST_GAME_LIMIT && after.disk_mib >= 0);
}

static void try_ledger(const uint8_t *data, size_t size)
{
    struct disk_ledger ledger;
    struct problem problem;
    fuzz_write(HOME_STATE, "ledger", data, size);
    bool opened = ledger_open(&ledger, &problem);
    assert(opened && ledger_largest_holder(&ledger).bytes <= ledger_bytes(&ledger, NULL));
    int oldest = ledger_oldest_untidied(&ledger, ADDRESS, "");
    assert(oldest < 0 ||
           (!strchr(ledger.entries[oldest].folder, '/') && *ledger.entries[oldest].folder != '.'));
    ledger_put(&ledger, ledger_find(&ledger, "ann"), (struct ledger_entry){"ann", .bytes = 5});
    ledger_close(&ledger);
    opened = ledger_open(&ledger, &problem);
    assert(opened && ledger_get(&ledger, "ann").bytes == 5);
    ledger_close(&ledger);
}

/* Only a lock makes a visit count as running, so no content keeps a seat or names a process. */
static void try_seats(const uint8_t *data, size_t size)
{
    struct host_limits limits = {.games = 1, .games_per_address = 1, .starts_per_minute = 2};
    struct seat seat, viewer;
    struct problem problem;
    struct visit visit;
    int index = -1;
    fuzz_write(HOME_STATE, SEATS_FILE, data, size);
    if (seats_take(&seat, ADDRESS, "", NOW, &limits, &problem) != STATUS_DONE) {
        assert(strstr(problem.text, "starts a minute"));
        return;
    }
    bool listed = seats_open(&viewer, &problem) && seats_next(&viewer, &index, &visit);
    assert(listed && visit.process == getpid() && !seats_next(&viewer, &index, &visit));
    assert(seats_dismissal(&seat) == DISMISSAL_NONE);
    seats_close(&viewer);
    seats_close(&seat);
}

static void write_record(enum file_home home, const char *name, int type, const uint8_t *data,
                         size_t size)
{
    struct buffer record = {0};
    fuzz_put_record(&record, type, data, size);
    fuzz_write(home, name, record.bytes, record.size);
    free(record.bytes);
}

static void try_career(const uint8_t *data, size_t size)
{
    const struct profile profile = {0};
    write_record(HOME_DATA, "career", 'K', data, size);
    struct career before = career_open(&profile);
    career_add(&profile, (struct feats){1, 0}, MODE_COOP, "last");
    struct career after = career_read(&profile);
    assert(before.kills >= 0 && after.kills == before.kills + (before.kills < CAREER_COUNT_LIMIT));
    assert(memcmp(before.secret, after.secret, CAREER_SECRET_SIZE) == 0);
    assert(strcmp(after.journals[MODE_COOP], "last") == 0);
}

static void try_notice(const uint8_t *data, size_t size)
{
    static struct lobby_list list;
    fuzz_write(HOME_STATE, "lobby/fuzz" SLOT_NOTICE, "", 0);
    int notice = slot_claim("fuzz");
    write_record(HOME_STATE, "lobby/fuzz" SLOT_NOTICE, 'N', data, size);
    lobby_read(&list);
    assert(notice >= 0 && list.count <= 1 && slot_is_taken("fuzz"));
    for (int seat = 0; list.count > 0 && seat < WORLD_PLAYER_LIMIT; seat++)
        assert(fuzz_is_printable(list.entries->roster.seats[seat].name));
    slot_release("fuzz", notice);
}

/* The content is repeated, since an address has just one place in the file. */
static void try_word_tries(const uint8_t *data, size_t size)
{
    uint8_t counters[4096] = {0};
    for (size_t at = 0; size > 0 && at < sizeof counters; at++)
        counters[at] = data[at % size];
    fuzz_write(HOME_STATE, "word-tries", counters, sizeof counters);
    struct problem problem;
    for (int try = 0; try < WORD_TRIES; try++)
        word_try(ADDRESS, NOW, false, &problem);
    assert(!word_try(ADDRESS, NOW, true, &problem));
    assert(word_try(ADDRESS, NOW + WORD_RETRY_SECONDS, true, &problem));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const tries[UINT8_MAX + 1])(const uint8_t *, size_t) = {
        ['b'] = try_bans,   ['h'] = try_limits, ['l'] = try_ledger,     ['s'] = try_seats,
        ['c'] = try_career, ['n'] = try_notice, ['w'] = try_word_tries,
    };
    if (size > 0 && tries[data[0]])
        tries[data[0]](data + 1, size - 1);
    return 0;
}
