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
    struct text sealed = sealed_journal(data, size);
    struct text copy = {memcpy(memory_new(sealed.size + 1, 1), sealed.bytes, sealed.size),
                        sealed.size};
    struct journal journal;
    if (journal_parse(copy, "fuzz", &journal, &problem))
        ranking_check(&journal, &problem);
    journal_free(&journal);

    struct replay *replay = replay_adopt(sealed, &problem);
    if (replay)
        play(replay);
    else
        assert(problem.text[0] && !strchr(problem.text, '\033'));
    replay_close(replay);
    return 0;
}
