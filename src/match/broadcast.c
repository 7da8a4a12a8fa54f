#include "match/broadcast.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/platform.h"
#include "match/lobby.h"
#include "match/slot.h"
#include "session/simulation.h"

struct broadcast {
    char id[LOBBY_NAME_SIZE];
    int notice, journal; /* both -1 if the lobby cannot be written to */
    size_t copied;
    int edition; /* of the world that the notice describes */
};

static void withdraw(struct broadcast *broadcast)
{
    if (broadcast->journal >= 0)
        close(broadcast->journal);
    if (broadcast->notice >= 0)
        slot_release(broadcast->id, broadcast->notice);
    broadcast->notice = broadcast->journal = -1;
}

static struct broadcast *begin(void)
{
    struct broadcast *broadcast = memory_new(1, sizeof *broadcast);
    uint64_t number = 0;
    platform_random(&number, sizeof number);
    snprintf(broadcast->id, sizeof broadcast->id, "solo-%016" PRIx64, number);
    broadcast->notice = slot_claim(broadcast->id);
    broadcast->journal = broadcast->notice < 0
                             ? -1
                             : slot_open(broadcast->id, SLOT_JOURNAL, O_WRONLY | O_CREAT | O_EXCL);
    broadcast->copied = JOURNAL_MAGIC_SIZE;
    return broadcast;
}

static void post(struct broadcast *broadcast, const struct run *run, const char *name)
{
    struct roster roster = {.seats[0].kind = OCCUPANT_PERSON};
    struct problem unfit;
    snprintf(roster.seats[0].name, NAME_SIZE, "%s", name_check(name, &unfit) ? name : "Player");
    lobby_post(broadcast->notice, run_simulation(run), &roster);
    broadcast->edition = run_edition(run);
}

void broadcast_follow(struct broadcast **broadcast, const struct run *run, const char *name)
{
    if (!name)
        broadcast_end(broadcast);
    struct text journal = run_journal(run);
    if (!name || journal.size == 0)
        return;
    struct broadcast *own = *broadcast ? *broadcast : (*broadcast = begin());
    if (own->notice < 0 || own->copied == journal.size)
        return;
    if (!file_write_all(own->journal, journal.bytes + own->copied, journal.size - own->copied))
        withdraw(own);
    else if (own->edition != run_edition(run))
        post(own, run, name);
    own->copied = journal.size;
}

void broadcast_end(struct broadcast **broadcast)
{
    if (*broadcast)
        withdraw(*broadcast);
    free(*broadcast);
    *broadcast = NULL;
}
