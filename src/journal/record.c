#include "journal/record.h"

#include <assert.h>
#include <string.h>

#include "base/digest.h"

enum { LENGTH_WIDTH = RECORD_HEAD - 1, CHECKSUM_SIZE = RECORD_FRAME - RECORD_HEAD };

static void store_number(char *bytes, uint64_t value, int width)
{
    for (int i = 0; i < width; i++)
        bytes[i] = (char)(value >> 8 * i);
}

static uint64_t load_number(const char *bytes, int width)
{
    uint64_t value = 0;
    for (int i = 0; i < width; i++)
        value |= (uint64_t)(uint8_t)bytes[i] << 8 * i;
    return value;
}

void codec_bytes(struct codec *codec, void *bytes, size_t size)
{
    if (codec->out) {
        buffer_add(codec->out, bytes, size);
    } else if (size <= (size_t)(codec->end - codec->next)) {
        memcpy(bytes, codec->next, size);
        codec->next += size;
    } else {
        memset(bytes, 0, size);
        codec->bad = true;
    }
}

uint64_t codec_number(struct codec *codec, uint64_t value, int width, uint64_t most)
{
    char bytes[sizeof value];
    store_number(bytes, value, sizeof bytes);
    codec_bytes(codec, bytes, (size_t)width);
    if (codec->out)
        return value;
    value = load_number(bytes, width);
    codec->bad |= value > most;
    return value > most ? 0 : value;
}

int codec_int(struct codec *codec, int value, int width, int most)
{
    return (int)codec_number(codec, (uint64_t)value, width, (uint64_t)most);
}

void codec_string(struct codec *codec, char *string, size_t size)
{
    int length = codec_int(codec, codec->out ? (int)strlen(string) : 0, 2, (int)size - 1);
    codec_bytes(codec, string, (size_t)length);
    string[length] = '\0';
}

void codec_text(struct codec *codec, const char **bytes, size_t *size)
{
    if (codec->out) {
        buffer_add(codec->out, *bytes, *size + 1);
        return;
    }
    codec->bad |= codec->next == codec->end || codec->end[-1] != '\0';
    *bytes = codec->bad ? "" : codec->next;
    *size = codec->bad ? 0 : (size_t)(codec->end - codec->next) - 1;
    codec->next = codec->end;
}

bool codec_done(const struct codec *codec)
{
    return !codec->bad && codec->next == codec->end;
}

struct codec record_begin(struct buffer *out, int type)
{
    struct codec codec = {.out = out, .start = out->size};
    buffer_add(out, (char[RECORD_HEAD]){(char)type}, RECORD_HEAD);
    return codec;
}

void record_end(struct codec *codec)
{
    char *record = codec->out->bytes + codec->start;
    size_t size = codec->out->size - codec->start;
    assert(size - RECORD_HEAD < 1 << 8 * LENGTH_WIDTH);
    store_number(record + 1, size - RECORD_HEAD, LENGTH_WIDTH);
    codec_number(codec, digest_of(record, size), CHECKSUM_SIZE, 0);
}

void record_put(struct buffer *out, int type, record_layout *layout, void *object)
{
    struct codec codec = record_begin(out, type);
    layout(&codec, object);
    record_end(&codec);
}

bool record_get(struct record record, record_layout *layout, void *object)
{
    layout(&record.payload, object);
    return codec_done(&record.payload);
}

void record_copy(struct buffer *out, struct record record)
{
    size_t size = (size_t)(record.payload.end - record.payload.next);
    buffer_add(out, record.payload.next - RECORD_HEAD, RECORD_FRAME + size);
}

enum record_state record_read(struct text journal, size_t *offset, struct record *out)
{
    const char *record = journal.bytes + *offset;
    size_t left = journal.size - *offset;
    if (left < RECORD_FRAME)
        return RECORD_CUT;
    size_t size = (size_t)load_number(record + 1, LENGTH_WIDTH);
    if (size > left - RECORD_FRAME)
        return RECORD_CUT;
    const char *payload = record + RECORD_HEAD;
    if ((uint32_t)digest_of(record, RECORD_HEAD + size) !=
        load_number(payload + size, CHECKSUM_SIZE))
        return RECORD_WRONG;
    *out = (struct record){(uint8_t)record[0], {.next = payload, .end = payload + size}};
    *offset += RECORD_FRAME + size;
    return RECORD_WHOLE;
}

bool record_take_all(struct buffer *in, record_taker *take, void *context)
{
    struct text bytes = {in->bytes, in->size};
    size_t offset = 0;
    struct record record;
    enum record_state state;
    while ((state = record_read(bytes, &offset, &record)) == RECORD_WHOLE && take(context, record))
        continue;
    buffer_drop(in, offset);
    return state == RECORD_CUT;
}

bool record_find_last(struct text bytes, int type, size_t size, struct record *out)
{
    char head[RECORD_HEAD] = {(char)type};
    store_number(head + 1, size, LENGTH_WIDTH);
    for (size_t end = bytes.size; end >= RECORD_FRAME + size; end--) {
        size_t offset = end - RECORD_FRAME - size;
        if (memcmp(bytes.bytes + offset, head, sizeof head) == 0 &&
            record_read(bytes, &offset, out) == RECORD_WHOLE)
            return true;
    }
    return false;
}
