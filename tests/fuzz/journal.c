/* Whatever a journal holds, playing it back is safe, and each reader of it tells the same story. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "content/pack.h"
#include "journal/ranking.h"
#include "race/ghost.h"
#include "records/ghost_file.h"
#include "session/resume.h"
#include "support/fuzz.h"
#include "support/sealed.h"

static void check_pack(const struct journal *journal)
{
    for (int number = 1; journal->pack.bytes && number <= journal->header.last_level; number++) {
        struct text text;
        char *name;
        bool found =
            pack_level_text("/dev/null", journal->pack, number, &text, &name, &(struct problem){0});
        assert(found && strlen(text.bytes) == text.size);
        free(text.bytes);
        free(name);
    }
}

/* From the file, a list reads only the two ends. */
static void check_ends(const char *path, const struct journal *journal)
{
    struct header header;
    struct mark mark;
    struct problem problem;
    if (journal_peek(path, &header, &mark, &problem))
        assert(memcmp(header.id, journal->header.id, RUN_ID_SIZE) == 0);
    struct journal ghost;
    if (ghost_file_read(&(struct profile){0}, (struct level_choice){1, SKILL_NORMAL}, &ghost,
                        &problem))
        assert(ghost.ticks == journal->ticks && ghost.segment_count == 1);
    journal_free(&ghost);
}

static void check_ghost(const struct journal *journal, bool verified)
{
    struct problem problem;
    if (journal->header.plan.mode != MODE_SOLO)
        return;
    struct ghost *ghost = ghost_create(journal, journal->segment_count - 1, &problem);
    assert(ghost || !verified);
    assert(!ghost || ghost_ticks(ghost) <= journal->ticks);
    ghost_free(ghost);
}

/* Resuming trusts the last checkpoint, and must come to the world that the whole replay does. */
static void check_resuming(const char *path, const struct world *replayed)
{
    struct problem problem;
    struct assets *assets = assets_open(NULL, &problem);
    struct run *run = run_resume(path, assets, &problem);
    assert(!replayed || (run && world_hash(run_world(run)) == world_hash(replayed)));
    run_close(run);
    assets_close(assets);
}

/* Whether it plays to its end. */
static bool play(struct replay *replay)
{
    struct problem problem;
    enum replay_step step = REPLAY_MOVED;
    while (replay_position(replay) <= SEALED_TICK_LIMIT &&
           (step = replay_step(replay, &problem)) == REPLAY_MOVED)
        assert(replay_position(replay) <= replay_length(replay));
    return step == REPLAY_ENDED;
}

static void check_readers(const char *path, const struct journal *journal)
{
    struct problem problem = {""};
    struct replay *replay = replay_open(path, &problem);
    assert(replay || (problem.text[0] && !strchr(problem.text, '\033')));
    bool verified = replay && play(replay);
    if (journal->ticks <= SEALED_TICK_LIMIT) {
        check_ghost(journal, verified);
        check_resuming(path, verified ? replay_world(replay) : NULL);
    }
    int half = replay ? replay_position(replay) / 2 : 0;
    if (replay && replay_seek(replay, half, &problem))
        assert(replay_position(replay) == half);
    replay_close(replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct problem problem = {""};
    struct text sealed = sealed_journal(data, size);
    const char *path =
        fuzz_write(HOME_DATA, GHOST_FOLDER "/01-normal.journal", sealed.bytes, sealed.size);
    struct journal journal;
    if (journal_read(path, &journal, &problem)) {
        ranking_check(&journal, &problem);
        check_pack(&journal);
        check_ends(path, &journal);
        check_readers(path, &journal);
    } else {
        assert(problem.text[0] && !strchr(problem.text, '\033'));
    }
    journal_free(&journal);
    free(sealed.bytes);
    return 0;
}
