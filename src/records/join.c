#include "records/join.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/directory.h"
#include "journal/ranking.h"
#include "records/bests_file.h"
#include "records/ghost_file.h"
#include "records/records.h"

static bool copy_bests(int from, int to, struct problem *problem)
{
    struct text earlier = {0}, own = {0};
    bool copied = bests_file_read(from, &earlier, problem) && bests_file_read(to, &own, problem) &&
                  bests_file_append(to, bests_to_join(own, earlier), problem) &&
                  (fsync(to) == 0 || problem_set(problem, "%s", strerror(errno)));
    free(earlier.bytes);
    free(own.bytes);
    return copied;
}

/* Lower is better. One that can be raced on today's level beats any other, and damage is worst. */
static int rank_of_ghost(const char *path)
{
    struct journal ghost;
    struct problem unsound;
    int rank = INT_MAX;
    if (journal_read(path, &ghost, &unsound) && journal_check(&ghost, path, &unsound) &&
        ghost.segment_count == 1 && ghost.segments->checkpoint.level <= CAMPAIGN_LEVELS) {
        const struct checkpoint *start = &ghost.segments->checkpoint;
        bool current = ranking_same_level(start->text, records_level(start->level));
        rank = ghost.ticks - start->ticks + (current ? 0 : JOURNAL_TICK_LIMIT);
    }
    journal_free(&ghost);
    return rank;
}

static void join_ghost(const char *path, void *folder)
{
    char *rival = memory_format("%s%s", (const char *)folder, strrchr(path, '/'));
    if (access(rival, F_OK) == 0 && rank_of_ghost(rival) <= rank_of_ghost(path))
        unlink(path);
    else if (file_make_parents(rival, &(struct problem){0}))
        rename(path, rival);
    free(rival);
}

static void join_ghosts(const char *from, const char *to)
{
    char *earlier = memory_format("%s/" GHOST_FOLDER, from);
    char *own = memory_format("%s/" GHOST_FOLDER, to);
    directory_visit(earlier, join_ghost, own);
    free(earlier);
    free(own);
}

static int lock(const char *path, struct problem *problem)
{
    if (!file_make_parents(path, problem))
        return -1;
    int file = file_open_locked(path, BESTS_FILE_FLAGS, 0600);
    if (file < 0)
        problem_set(problem, "cannot open %s: %s", path, strerror(errno));
    return file;
}

/* A game may be playing in either folder. The lock on its bests covers its ghosts too. */
static bool join_locked(const char *from, const char *to, char *const bests[2],
                        struct problem *problem)
{
    int earlier = lock(bests[0], problem);
    if (earlier < 0)
        return false;
    int own = lock(bests[1], problem);
    bool joined = own >= 0 && copy_bests(earlier, own, problem);
    if (joined) {
        join_ghosts(from, to);
        unlink(bests[0]);
    }
    if (own >= 0)
        close(own);
    close(earlier);
    return joined;
}

bool records_join(const char *from, const char *to, struct problem *problem)
{
    char *bests[] = {memory_format("%s/" GUEST_BESTS, from), memory_format("%s/" GUEST_BESTS, to)};
    struct problem cause;
    bool joined = access(bests[0], F_OK) != 0 || join_locked(from, to, bests, &cause) ||
                  problem_set(problem, "The bests stay under that code: %s.", cause.text);
    free(bests[0]);
    free(bests[1]);
    return joined;
}
