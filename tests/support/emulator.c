#include "support/emulator.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vterm.h>

#include "base/memory.h"
#include "base/util.h"

/* libvterm writes out of bounds on a screen that is one cell wide or high. */
enum { LEAST_SIDE = 2 };

enum { MODE_LIMIT = 4096, CUT_LIMIT = 64, CELL_TEXT_SIZE = 4 * VTERM_MAX_CHARS_PER_CELL };

struct emulator {
    VTerm *terminal;
    VTerm *watcher; /* only a parser: it sees the modes that libvterm hides or does not know */
    int columns, rows;
    char *text;
    char cut[CUT_LIMIT]; /* the start of a character or sequence that a packet's end cut through */
    size_t cut_size;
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
    *emulator = (struct emulator){
        .terminal = vterm_new(int_max(rows, LEAST_SIDE), int_max(columns, LEAST_SIDE)),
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
static size_t cut_character_size(const char *bytes, size_t size)
{
    for (size_t back = 1; back <= 3 && back <= size; back++) {
        unsigned char byte = (unsigned char)bytes[size - back];
        size_t needed = byte >= 0xF0 ? 4 : byte >= 0xE0 ? 3 : byte >= 0xC0 ? 2 : 1;
        if ((byte & 0xC0) != 0x80)
            return needed > back ? back : 0;
    }
    return 0;
}

/* The same for an escape sequence. `bytes` has a NUL after it. */
static size_t cut_sequence_size(const char *bytes, size_t size)
{
    const char *start = memrchr(bytes, '\033', size), *end = bytes + size;
    if (!start || end - start > CUT_LIMIT)
        return 0;
    const char *final = start[1] == '[' ? start + 2 + strspn(start + 2, "0123456789:;<=>? !$")
                                        : start + 1 + strspn(start + 1, "#()");
    return final == end ? (size_t)(end - start) : 0;
}

/* libvterm gets only whole units: it garbles a split character, and a resize may write between. */
void emulator_feed(struct emulator *emulator, const char *bytes, size_t size)
{
    size_t total = emulator->cut_size + size;
    char *joined = memory_new(total + 1, 1);
    memcpy(mempcpy(joined, emulator->cut, emulator->cut_size), bytes, size);
    emulator->cut_size = cut_character_size(joined, total) + cut_sequence_size(joined, total);
    total -= emulator->cut_size;
    memcpy(emulator->cut, joined + total, emulator->cut_size);
    vterm_input_write(emulator->watcher, joined, total);
    vterm_input_write(emulator->terminal, joined, total);
    free(joined);
    forget_text(emulator);
}

static int color_index(const VTermColor *color)
{
    if (color->type & VTERM_COLOR_DEFAULT_MASK)
        return DEFAULT_COLOR;
    return VTERM_COLOR_IS_INDEXED(color) ? color->indexed.idx : DIRECT_COLOR;
}

static int color_value(const VTermColor *color)
{
    return color->rgb.red << 16 | color->rgb.green << 8 | color->rgb.blue;
}

static struct shown_cell read_pen(const struct emulator *emulator)
{
    const VTermState *state = vterm_obtain_state(emulator->terminal);
    VTermValue bold, reverse, foreground, background;
    vterm_state_get_penattr(state, VTERM_ATTR_BOLD, &bold);
    vterm_state_get_penattr(state, VTERM_ATTR_REVERSE, &reverse);
    vterm_state_get_penattr(state, VTERM_ATTR_FOREGROUND, &foreground);
    vterm_state_get_penattr(state, VTERM_ATTR_BACKGROUND, &background);
    return (struct shown_cell){' ',
                               color_index(&foreground.color),
                               color_index(&background.color),
                               bold.boolean,
                               reverse.boolean,
                               color_value(&foreground.color),
                               color_value(&background.color)};
}

static void write_sequence(struct emulator *emulator, char *sequence)
{
    vterm_input_write(emulator->terminal, sequence, strlen(sequence));
    free(sequence);
}

/* libvterm keeps the old scrolling region and saved cursor, even if they now lie off the screen. */
static void reset_region_and_saved_cursor(struct emulator *emulator)
{
    struct shown_cell pen = read_pen(emulator);
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator->terminal), &cursor);
    write_sequence(emulator,
                   memory_format("\0338\033[r\0337\033[%d;%dH\033[0%s%sm", cursor.row + 1,
                                 cursor.col + 1, pen.bold ? ";1" : "", pen.reverse ? ";7" : ""));
    if (pen.foreground >= 0)
        write_sequence(emulator, memory_format("\033[38;5;%dm", pen.foreground));
    if (pen.background >= 0)
        write_sequence(emulator, memory_format("\033[48;5;%dm", pen.background));
}

void emulator_resize(struct emulator *emulator, int columns, int rows)
{
    emulator->columns = columns;
    emulator->rows = rows;
    vterm_set_size(emulator->terminal, int_max(rows, LEAST_SIDE), int_max(columns, LEAST_SIDE));
    reset_region_and_saved_cursor(emulator);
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

struct shown_cell emulator_cell(const struct emulator *emulator, int column, int row)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(emulator->terminal), (VTermPos){row, column}, &cell);
    uint32_t code = cell.chars[0] ? cell.chars[0] : ' ';
    return (struct shown_cell){code == UINT32_MAX ? 0 : code,
                               color_index(&cell.fg),
                               color_index(&cell.bg),
                               cell.attrs.bold,
                               cell.attrs.reverse,
                               color_value(&cell.fg),
                               color_value(&cell.bg)};
}

bool emulator_mode(const struct emulator *emulator, int mode)
{
    return emulator->modes[mode];
}

struct emulator_counts emulator_counts(const struct emulator *emulator)
{
    return emulator->counts;
}

static bool is_plain(struct shown_cell pen)
{
    return !pen.bold && !pen.reverse && pen.foreground == DEFAULT_COLOR &&
           pen.background == DEFAULT_COLOR;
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
    return is_plain(read_pen(emulator)) ? NULL : "the pen";
}
