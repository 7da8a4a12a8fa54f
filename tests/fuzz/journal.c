/* Whatever a journal holds, playing it back is safe. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "journal/ranking.h"
#include "session/replay.h"
#include "support/fuzz.h"
#include "support/sealed.h"

static void play(struct replay *replay)
{
    struct problem problem;
    while (replay_position(replay) <= SEALED_TICK_LIMIT &&
           replay_step(replay, &problem) == REPLAY_MOVED)
        assert(replay_position(replay) <= replay_length(replay));
    int reached = replay_position(replay);
    if (replay_seek(replay, reached / 2, &problem))
        assert(replay_position(replay) == reached / 2);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct problem problem = {""};
    struct text journal = sealed_journal(data, size);
    struct text copy = {memcpy(memory_new(journal.size + 1, 1), journal.bytes, journal.size),
                        journal.size};
    struct journal parsed;
    if (journal_parse(copy, "fuzz", &parsed, &problem))
        ranking_check(&parsed, &problem);
    journal_free(&parsed);

    struct replay *replay = replay_adopt(journal, &problem);
    if (replay)
        play(replay);
    else
        assert(problem.text[0] && !strchr(problem.text, '\033'));
    replay_close(replay);
    return 0;
}
