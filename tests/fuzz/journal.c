/*
 * Whatever a journal holds, playing it back is safe. The input's checksums are put right first, and
 * an empty tuning record is filled in, or next to no input would get as far as the rules.
 */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "journal/ranking.h"
#include "journal/replay.h"
#include "support/fuzz.h"

enum { MAGIC_SIZE = 12, STEP_LIMIT = 600 };

static void put_built_in_tuning(struct buffer *out)
{
    struct problem problem;
    struct source tuning;
    struct assets *assets = assets_open(NULL, &problem);
    if (assets_read(assets, TUNING_ASSET, &tuning, &problem))
        format_put_tuning(out, tuning);
    assets_close(assets);
}

static struct text sealed(const uint8_t *data, size_t size)
{
    struct buffer out = {0};
    size_t at = size < MAGIC_SIZE ? size : MAGIC_SIZE;
    buffer_add(&out, data, at);
    while (size - at >= RECORD_FRAME) {
        size_t length = data[at + 1] | (size_t)data[at + 2] << 8;
        if (data[at + 3] || length > size - at - RECORD_FRAME)
            break;
        if (data[at] == RECORD_TUNING && length == 0) {
            put_built_in_tuning(&out);
        } else {
            struct codec record = record_begin(&out, data[at]);
            buffer_add(&out, data + at + RECORD_HEAD, length);
            record_end(&record);
        }
        at += RECORD_FRAME + length;
    }
    buffer_add(&out, data + at, size - at);
    return (struct text){out.bytes, out.size};
}

static void play(struct replay *replay)
{
    struct problem problem;
    while (replay_position(replay) < STEP_LIMIT && replay_step(replay, &problem) == REPLAY_MOVED)
        assert(replay_position(replay) <= replay_length(replay));
    int reached = replay_position(replay);
    if (replay_seek(replay, reached / 2, &problem))
        assert(replay_position(replay) == reached / 2);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct problem problem = {""};
    struct outline outline;
    if (outline_parse(sealed(data, size), "fuzz", &outline, &problem))
        ranking_check(&outline, &problem);
    outline_free(&outline);

    struct replay *replay = replay_adopt(sealed(data, size), &problem);
    if (replay)
        play(replay);
    else
        assert(problem.text[0] && !strchr(problem.text, '\033'));
    replay_close(replay);
    return 0;
}
