#include "support/emulator.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vterm.h>

#include "base/memory.h"
#include "base/util.h"

enum { MODE_LIMIT = 4096, CELL_TEXT_SIZE = 4 * VTERM_MAX_CHARS_PER_CELL };

struct emulator {
    VTerm *terminal;
    VTerm *watcher; /* only a parser: it sees the modes that libvterm hides or does not know */
    int columns, rows;
    char *text;
    char character[4]; /* the start of one that a packet's end cut through */
    size_t character_size;
    bool modes[MODE_LIMIT], keypad, kitty;
    int kitty_flags;
    struct emulator_counts counts;
    emulator_reply *reply;
    void *context;
};

static bool is_set_at_first(int mode)
{
    return mode == MODE_WRAP || mode == MODE_CURSOR;
}

static void watch_kitty(struct emulator *emulator, char leader, long argument)
{
    int *depth = &emulator->counts.kitty_depth;
    if (leader == '>') {
        ++*depth;
        emulator->kitty_flags = (int)CSI_ARG_OR(argument, 0);
    } else if (leader == '<') {
        *depth = int_max(0, *depth - (int)CSI_ARG_COUNT(argument));
    } else if (leader == '?' && emulator->kitty) {
        char answer[24];
        int size = snprintf(answer, sizeof answer, "\033[?%du", *depth ? emulator->kitty_flags : 0);
        emulator->reply(answer, (size_t)size, emulator->context);
    }
}

static int watch_sequence(const char *leader, const long arguments[], int count,
                          const char *intermediate, char command, void *context)
{
    struct emulator *emulator = context;
    if (intermediate)
        return 1;
    if (!leader && command == 'n' && arguments[0] == 5)
        emulator->counts.frames++;
    if (leader && command == 'u')
        watch_kitty(emulator, *leader, arguments[0]);
    if (leader && *leader == '?' && (command == 'h' || command == 'l'))
        for (int i = 0; i < count; i++)
            if (CSI_ARG(arguments[i]) < MODE_LIMIT)
                emulator->modes[CSI_ARG(arguments[i])] = command == 'h';
    return 1;
}

static int watch_escape(const char *bytes, size_t size, void *context)
{
    struct emulator *emulator = context;
    if (size == 1 && (*bytes == '=' || *bytes == '>'))
        emulator->keypad = *bytes == '=';
    return 1;
}

static int watch_control(unsigned char control, void *context)
{
    struct emulator *emulator = context;
    emulator->counts.bells += control == '\a';
    return 1;
}

static int skip_text(const char *bytes, size_t size, void *context)
{
    (void)context;
    size_t at = 0;
    while (at < size && (unsigned char)bytes[at] >= ' ')
        at++;
    return (int)at;
}

struct emulator *emulator_new(int columns, int rows, bool kitty, emulator_reply *reply,
                              void *context)
{
    static const VTermParserCallbacks watching = {
        .text = skip_text, .control = watch_control, .escape = watch_escape, .csi = watch_sequence};
    struct emulator *emulator = memory_new(1, sizeof *emulator);
    *emulator = (struct emulator){.terminal = vterm_new(rows, columns),
                                  .watcher = vterm_new(1, 1),
                                  .columns = columns,
                                  .rows = rows,
                                  .kitty = kitty,
                                  .reply = reply,
                                  .context = context};
    for (int mode = 0; mode < MODE_LIMIT; mode++)
        emulator->modes[mode] = is_set_at_first(mode);
    vterm_set_utf8(emulator->watcher, true);
    vterm_parser_set_callbacks(emulator->watcher, &watching, emulator);
    vterm_set_utf8(emulator->terminal, true);
    vterm_output_set_callback(emulator->terminal, reply, context);
    VTermScreen *screen = vterm_obtain_screen(emulator->terminal);
    vterm_screen_enable_altscreen(screen, true);
    vterm_screen_reset(screen, true);
    return emulator;
}

static void forget_text(struct emulator *emulator)
{
    free(emulator->text);
    emulator->text = NULL;
}

void emulator_free(struct emulator *emulator)
{
    forget_text(emulator);
    vterm_free(emulator->terminal);
    vterm_free(emulator->watcher);
    free(emulator);
}

/* How many of the last bytes begin a UTF-8 character without completing it. */
static size_t unfinished_size(const char *bytes, size_t size)
{
    for (size_t back = 1; back <= 3 && back <= size; back++) {
        unsigned char byte = (unsigned char)bytes[size - back];
        size_t needed = byte >= 0xF0 ? 4 : byte >= 0xE0 ? 3 : byte >= 0xC0 ? 2 : 1;
        if ((byte & 0xC0) != 0x80)
            return needed > back ? back : 0;
    }
    return 0;
}

/* libvterm garbles a character that is split between two writes, so it gets only whole ones. */
void emulator_feed(struct emulator *emulator, const char *bytes, size_t size)
{
    size_t total = emulator->character_size + size;
    char *joined = memory_new(total + 1, 1);
    memcpy(mempcpy(joined, emulator->character, emulator->character_size), bytes, size);
    emulator->character_size = unfinished_size(joined, total);
    total -= emulator->character_size;
    memcpy(emulator->character, joined + total, emulator->character_size);
    vterm_input_write(emulator->watcher, joined, total);
    vterm_input_write(emulator->terminal, joined, total);
    free(joined);
    forget_text(emulator);
}

void emulator_resize(struct emulator *emulator, int columns, int rows)
{
    emulator->columns = columns;
    emulator->rows = rows;
    vterm_set_size(emulator->terminal, rows, columns);
    forget_text(emulator);
}

const char *emulator_text(struct emulator *emulator)
{
    if (!emulator->text) {
        size_t size = ((size_t)emulator->columns * CELL_TEXT_SIZE + 1) * emulator->rows;
        emulator->text = memory_new(size + 1, 1);
        vterm_screen_get_text(vterm_obtain_screen(emulator->terminal), emulator->text, size,
                              (VTermRect){0, emulator->rows, 0, emulator->columns});
    }
    return emulator->text;
}

static int color_index(const VTermColor *color)
{
    if (color->type & VTERM_COLOR_DEFAULT_MASK)
        return DEFAULT_COLOR;
    return VTERM_COLOR_IS_INDEXED(color) ? color->indexed.idx : DIRECT_COLOR;
}

struct shown_cell emulator_cell(const struct emulator *emulator, int column, int row)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(emulator->terminal), (VTermPos){row, column}, &cell);
    uint32_t code = cell.chars[0] ? cell.chars[0] : ' ';
    return (struct shown_cell){code == UINT32_MAX ? 0 : code, color_index(&cell.fg),
                               color_index(&cell.bg), cell.attrs.bold, cell.attrs.reverse};
}

bool emulator_mode(const struct emulator *emulator, int mode)
{
    return emulator->modes[mode];
}

struct emulator_counts emulator_counts(const struct emulator *emulator)
{
    return emulator->counts;
}

static bool pen_is_plain(const struct emulator *emulator)
{
    const VTermState *state = vterm_obtain_state(emulator->terminal);
    VTermValue bold, reverse, foreground, background;
    vterm_state_get_penattr(state, VTERM_ATTR_BOLD, &bold);
    vterm_state_get_penattr(state, VTERM_ATTR_REVERSE, &reverse);
    vterm_state_get_penattr(state, VTERM_ATTR_FOREGROUND, &foreground);
    vterm_state_get_penattr(state, VTERM_ATTR_BACKGROUND, &background);
    return !bold.boolean && !reverse.boolean && color_index(&foreground.color) == DEFAULT_COLOR &&
           color_index(&background.color) == DEFAULT_COLOR;
}

const char *emulator_leftover(const struct emulator *emulator)
{
    static char name[32];
    for (int mode = 0; mode < MODE_LIMIT; mode++) {
        if (emulator->modes[mode] != is_set_at_first(mode)) {
            snprintf(name, sizeof name, "private mode %d", mode);
            return name;
        }
    }
    if (emulator->keypad)
        return "the application keypad";
    if (emulator->counts.kitty_depth > 0)
        return "the kitty keyboard protocol";
    return pen_is_plain(emulator) ? NULL : "the pen";
}
