#include "host/disk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/folder.h"
#include "host/ledger.h"
#include "host/log.h"

enum {
    MIB = 1 << 20,
    SHARES = 8,      /* an address may hold this part of what is still free */
    TIDY_LIMIT = 64, /* folders that are looked into for one address, while a guest waits */
};

static int64_t disk_limit(const struct guest *guest)
{
    return (int64_t)guest->limits.disk_mib * MIB;
}

/* What an address may hold however much the others do. */
static int64_t least_share(const struct guest *guest)
{
    int64_t share = disk_limit(guest) / SHARES;
    return share < MIB ? share : MIB;
}

/* A share of what is free, rather than a fixed size, so that each greedy address gets less. */
static int64_t address_share(const struct guest *guest, int64_t all, enum disk_need need)
{
    if (need == DISK_OLD_RUN)
        return need * disk_limit(guest) / SHARES;
    int64_t share = (disk_limit(guest) - all) / SHARES;
    return share > least_share(guest) ? share : least_share(guest);
}

static bool address_has_room(const struct guest *guest, const struct disk_ledger *ledger,
                             enum disk_need need)
{
    return ledger_bytes(ledger, guest->address.text) <
           address_share(guest, ledger_bytes(ledger, NULL), need);
}

static bool tidy_oldest(const struct guest *guest, struct disk_ledger *ledger, const char *address)
{
    int index = ledger_oldest_untidied(ledger, address, guest->folder);
    if (index < 0)
        return false;
    struct ledger_entry entry = ledger->entries[index];
    char *path = memory_format("%s/%s", guest->root, entry.folder);
    folder_drop_trivial_runs(path);
    folder_drop_if_runless(path);
    entry.bytes = folder_measure(path).bytes;
    entry.tidied = true;
    ledger_put(ledger, index, entry.bytes ? entry : (struct ledger_entry){0});
    free(path);
    return true;
}

static void tidy_own_address(const struct guest *guest, struct disk_ledger *ledger,
                             enum disk_need need)
{
    for (int count = 0; count < TIDY_LIMIT; count++)
        if (address_has_room(guest, ledger, need) ||
            !tidy_oldest(guest, ledger, guest->address.text))
            return;
}

static void tidy_full_disk(const struct guest *guest, struct disk_ledger *ledger)
{
    if (ledger_bytes(ledger, NULL) < disk_limit(guest))
        return;
    struct ledger_entry holder = ledger_largest_holder(ledger);
    for (int count = 0; count < TIDY_LIMIT && holder.bytes >= least_share(guest); count++)
        if (!tidy_oldest(guest, ledger, holder.address))
            return;
}

static int64_t own_bytes(const struct guest *guest)
{
    char *path = guest_path(guest, "");
    int64_t bytes = folder_measure(path).bytes;
    free(path);
    return bytes;
}

static void charge(const struct guest *guest, struct disk_ledger *ledger, const char *address)
{
    struct ledger_entry entry = {.bytes = own_bytes(guest), .used = time(NULL)};
    snprintf(entry.folder, sizeof entry.folder, "%s", guest->folder);
    snprintf(entry.address, sizeof entry.address, "%s", address);
    ledger_put(ledger, ledger_find(ledger, guest->folder), entry);
}

/* The last quarter is for those who have a folder, so that no crowd of newcomers stops them. */
static int64_t ceiling(const struct guest *guest, const struct disk_ledger *ledger)
{
    int64_t most = DISK_OLD_RUN * disk_limit(guest);
    return ledger_get(ledger, guest->folder).bytes > 0 ? most : most - most / 4;
}

static bool check_limits(const struct guest *guest, const struct disk_ledger *ledger,
                         enum disk_need need, struct problem *problem)
{
    const struct host_limits *limits = &guest->limits;
    if (ledger_get(ledger, guest->folder).bytes >= (int64_t)limits->guest_disk_mib * MIB * need)
        return problem_set(problem, "your runs fill their limit of %d MiB; delete some",
                           limits->guest_disk_mib);
    if (ledger_bytes(ledger, NULL) >= ceiling(guest, ledger))
        return problem_set(problem, "this server's saves fill their limit of %d MiB",
                           limits->disk_mib);
    return address_has_room(guest, ledger, need) ||
           problem_set(problem,
                       "the runs from your address fill their share of this server; delete some");
}

static bool make_room(const struct guest *guest, struct disk_ledger *ledger, enum disk_need need,
                      struct problem *problem)
{
    charge(guest, ledger, guest->address.text);
    tidy_full_disk(guest, ledger);
    tidy_own_address(guest, ledger, need);
    if (check_limits(guest, ledger, need, problem))
        return true;
    /* Not for an old run, which may itself be trivial. */
    if (need == DISK_OLD_RUN)
        return false;
    char *path = guest_path(guest, "");
    folder_drop_trivial_runs(path);
    free(path);
    charge(guest, ledger, guest->address.text);
    return check_limits(guest, ledger, need, problem);
}

bool disk_make_room(const struct guest *guest, enum disk_need need, struct problem *problem)
{
    struct disk_ledger ledger;
    if (!ledger_open(&ledger, problem))
        return false;
    struct ledger_entry before = ledger_get(&ledger, guest->folder);
    bool room = make_room(guest, &ledger, need, problem);
    if (!room) {
        /* Or an address that is full could take over the folders of one that is to fill again. */
        charge(guest, &ledger, before.folder[0] ? before.address : guest->address.text);
        host_log(problem->text);
    }
    ledger_close(&ledger);
    return room;
}

void disk_settle(const struct guest *guest)
{
    struct disk_ledger ledger;
    struct problem ignored;
    if (!ledger_open(&ledger, &ignored))
        return;
    struct ledger_entry entry = ledger_get(&ledger, guest->folder);
    if (entry.folder[0])
        charge(guest, &ledger, entry.address);
    ledger_close(&ledger);
}
