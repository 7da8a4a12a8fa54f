/*
 * Whatever a terminal replies, and whatever tmux says of it, the look is one that can be painted.
 * The first line of the input is tmux's.
 */
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/util.h"
#include "input/decoder.h"
#include "support/failure.h"
#include "support/fuzz.h"
#include "tty/detector.h"

static void take_input(void *detector, const struct input *input)
{
    if (input->type == INPUT_REPLY)
        detector_take_reply(detector, input->reply);
}

/* With no slash, the line can name no device for the reader to open. */
static void hear_tmux(struct detector *detector, const uint8_t *data, size_t size)
{
    char line[1024];
    size_t length = 0;
    for (; length < size && length < sizeof line && data[length] != '\n'; length++)
        line[length] = (char)(data[length] == '/' ? '_' : data[length]);
    int ends[2];
    MUST(pipe(ends) == 0 && file_write_all(ends[1], line, length));
    close(ends[1]);
    detector->tmux.descriptor = ends[0];
    detector_hear_tmux(detector);
    close(ends[0]);
}

static struct terminfo entry_for(size_t choice)
{
    static const char *const names[] = {"xterm-256color", "screen", "vt220"};
    static struct terminfo entries[COUNT(names)];
    size_t index = choice % COUNT(names);
    if (!entries[index].entry)
        MUST(terminfo_load_named(&entries[index], names[index], true, &(struct problem){""}));
    return entries[index];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct terminfo terminfo = entry_for(size);
    struct device device = {.descriptor = -1, .terminfo = &terminfo};
    struct detector detector = {.hosted = true}; /* so that it starts no tmux */
    struct decoder *decoder = decoder_create();
    detector_start(&detector, &device, &terminfo);
    detector_ask(&detector, (struct look){0});
    decoder_feed(decoder, data, size, SECOND, take_input, &detector);
    hear_tmux(&detector, data, size);

    struct look look = terminfo.natural;
    assert(look.colors != COLORS_AUTO && look.glyphs != GLYPHS_AUTO);
    assert(terminfo.presumed.colors != COLORS_MONO || look.colors == COLORS_MONO);
    assert(terminfo.presumed.glyphs != GLYPHS_ASCII || look.glyphs == GLYPHS_ASCII);
    int columns, rows;
    device_size(&device, &columns, &rows);
    assert(columns > 0 && rows > 0 && columns <= UINT16_MAX && rows <= UINT16_MAX);
    free(device.out.bytes);
    free(decoder);
    return 0;
}
