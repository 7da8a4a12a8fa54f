/*
 * One file that lists each guest's folder, its size and the address that it counts against, so that
 * no game has to look into the others' folders. The survey makes it again if it is lost.
 */
#pragma once

#include <stdint.h>

#include "base/problem.h"

struct ledger_entry {
    char folder[56];  /* its name; empty in an unused entry */
    char address[48]; /* the last that saved there; empty if that is not known */
    int64_t bytes;
    int64_t used;   /* Unix time */
    int64_t tidied; /* not 0 if nothing trivial has been added since it was cleared of that */
};

struct disk_ledger {
    int descriptor;
    struct ledger_entry *entries;
    int count;
};

/* Other games wait until it is closed. */
bool ledger_open(struct disk_ledger *ledger, struct problem *problem);
void ledger_close(struct disk_ledger *ledger);

/* Its index; or if it has none, that of an unused entry. */
int ledger_find(const struct disk_ledger *ledger, const char *folder);

/* All zeros if it has none. */
struct ledger_entry ledger_get(const struct disk_ledger *ledger, const char *folder);

void ledger_put(struct disk_ledger *ledger, int index, struct ledger_entry entry);

/* What counts against an address; or with NULL, against them all. */
int64_t ledger_bytes(const struct disk_ledger *ledger, const char *address);

/* The longest unused of an address's folders that are not tidied, other than `spared`; or -1. */
int ledger_oldest_untidied(const struct disk_ledger *ledger, const char *address,
                           const char *spared);

/* The address that holds most, of those with an untidied folder, and its bytes; or all zeros. */
struct ledger_entry ledger_largest_holder(const struct disk_ledger *ledger);
