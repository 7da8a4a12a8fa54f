#include "ui/page.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "base/util.h"
#include "render/render.h"
#include "ui/theme.h"

/* Columns between the rows and the outside of the panel, on each side. */
enum { MARGIN = 2 };

struct page page_start(int columns)
{
    return (struct page){.width = int_clamp(columns - 2 * MARGIN, 1, PAGE_WIDTH_LIMIT)};
}

void page_free(struct page *page)
{
    free(page->rows);
}

void page_set_title(struct page *page, int width, const char *format, ...)
{
    page->width = int_min(page->width, width);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(page->title, sizeof page->title, format, arguments);
    va_end(arguments);
}

void page_set_note(struct page *page, int rows, const char *text)
{
    page->note_rows = rows;
    snprintf(page->note, sizeof page->note, "%s", text);
    page->note_color = UI_QUIET;
}

void page_set_remark(struct page *page, const char *text)
{
    int rows = 0;
    for (const char *rest = text; *rest; rows++)
        text_take_line(&rest, page->width);
    page_set_note(page, int_max(rows, page->note_rows), text);
    page->note[0] = (char)toupper((unsigned char)page->note[0]);
    page->note_color = UI_GOLD;
}

struct page_row *page_add(struct page *page, int id, const char *label, const char *value)
{
    if ((page->count & (page->count - 1)) == 0)
        page->rows = memory_resize(page->rows, 2 * (size_t)page->count, sizeof *page->rows);
    struct page_row *row = &page->rows[page->count++];
    *row = (struct page_row){.id = id, .color = UI_TEXT};
    snprintf(row->label, sizeof row->label, "%s", label);
    snprintf(row->value, sizeof row->value, "%s", value ? value : "");
    return row;
}

void page_add_number(struct page *page, const char *label, const char *format, ...)
{
    struct page_row *row = page_add(page, 0, label, NULL);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->value, sizeof row->value, format, arguments);
    va_end(arguments);
}

void page_add_heading(struct page *page, const char *label, const char *value)
{
    page_add(page, 0, label, value)->color = UI_RULE;
}

void page_add_gap(struct page *page)
{
    page_add(page, 0, "", NULL);
}

void page_add_paragraph(struct page *page, ink color, const char *text)
{
    while (*text) {
        struct span line = text_take_line(&text, page->width - 2);
        struct page_row *row = page_add(page, 0, "", NULL);
        snprintf(row->label, sizeof row->label, "%.*s", line.length, line.start);
        row->color = color;
    }
}

static bool has_choices(const struct page *page)
{
    for (int index = 0; index < page->count; index++)
        if (page->rows[index].id)
            return true;
    return false;
}

void page_move(const struct page *page, struct page_cursor *cursor, int steps)
{
    if (!has_choices(page)) {
        cursor->first = int_max(cursor->first + steps, 0);
        return;
    }
    int row = int_min(cursor->row, page->count - 1);
    while (!page->rows[row].id)
        row = (row + 1) % page->count;
    for (int left = abs(steps); left > 0; left -= page->rows[row].id != 0)
        row = (row + (steps > 0 ? 1 : page->count - 1)) % page->count;
    cursor->row = row;
}

int page_chosen(const struct page *page, const struct page_cursor *cursor)
{
    struct page_cursor settled = *cursor;
    page_move(page, &settled, 0);
    return has_choices(page) ? page->rows[settled.row].id : 0;
}

static void draw_frame(struct canvas *canvas, struct box panel, const char *title)
{
    int right = panel.left + panel.width - 1, bottom = panel.top + panel.height - 1;
    for (int row = panel.top; row <= bottom; row++) {
        const uint_least32_t *parts = row == panel.top ? U"┌─┐" : row == bottom ? U"└─┘" : U"│ │";
        for (int column = panel.left; column <= right; column++) {
            int part = column == panel.left ? 0 : column == right ? 2 : 1;
            canvas_letter(canvas, column, row, parts[part], UI_RULE, UI_PANEL);
        }
    }
    text_draw_wrapped(canvas, (struct box){panel.left + 1, panel.top, panel.width - 2, 1}, title,
                      UI_ACCENT, UI_PANEL);
}

static void draw_row(struct canvas *canvas, struct box line, const struct page_row *row,
                     bool chosen)
{
    ink back = chosen ? UI_ACCENT : UI_PANEL;
    for (int column = 0; column < line.width; column++)
        canvas_letter(canvas, line.left + column, line.top, ' ', UI_BLACK, back);
    if (chosen)
        canvas_letter(canvas, line.left - 1, line.top, '>', UI_ACCENT, UI_PANEL);

    char value[PAGE_ROW_SIZE];
    bool arrows = row->stepped && chosen;
    snprintf(value, sizeof value, "%s%s%s", arrows ? "< " : "", row->value,
             arrows         ? " >"
             : row->stepped ? "  "
                            : "");
    int room = line.width - 2, value_width = int_min(utf8_width(value), room);
    int gap = value[0] && value[0] != ' ';
    text_draw(canvas, (struct box){line.left + 1, line.top, room - value_width - gap, 1},
              row->label, chosen ? UI_BLACK : row->color, back);
    text_draw(canvas, (struct box){line.left + 1 + room - value_width, line.top, value_width, 1},
              value,
              chosen                  ? UI_BLACK
              : row->color == UI_RULE ? UI_RULE
                                      : UI_GOLD,
              back);
}

static int count_note_rows(const struct page *page, int window_rows)
{
    return window_rows >= page->note_rows + 8 ? page->note_rows : 0;
}

/* The frame, and the note with the gap above it. */
static int count_fixed_rows(const struct page *page, int window_rows)
{
    int note_rows = count_note_rows(page, window_rows);
    return 2 + note_rows + (note_rows > 0);
}

static int count_shown_rows(const struct page *page, int window_rows)
{
    return int_clamp(window_rows - count_fixed_rows(page, window_rows), 0, page->count);
}

void page_settle(const struct page *page, struct page_cursor *cursor, int window_rows)
{
    int shown = count_shown_rows(page, window_rows);
    page_move(page, cursor, 0);
    if (page_chosen(page, cursor)) {
        /* The text above the first choice shows whenever it can. */
        int above = 0;
        while (above < cursor->row && !page->rows[above].id)
            above++;
        int highest = above == cursor->row ? 0 : cursor->row;
        cursor->first = int_max(int_min(cursor->first, highest), cursor->row - shown + 1);
    }
    cursor->first = int_clamp(cursor->first, 0, page->count - shown);
}

/* The cells for a picture, if one fits above a panel of `height`. The panel begins under them. */
static struct box room_above(const struct page *page, const struct canvas *canvas, int height)
{
    int spare = canvas->rows - height;
    bool wanted = page->picture || page->keeps_room;
    int rows = wanted && spare >= 4 ? int_min(spare - 1, canvas->rows * 2 / 5) : 0;
    return (struct box){1, (spare - rows) / 2, canvas->columns - 2, rows};
}

struct box page_draw(const struct page *page, struct page_cursor cursor, struct canvas *canvas)
{
    int note_rows = count_note_rows(page, canvas->rows),
        shown = count_shown_rows(page, canvas->rows);
    struct box panel = {.width = page->width + 2 * MARGIN,
                        .height = shown + count_fixed_rows(page, canvas->rows)};
    panel.left = (canvas->columns - panel.width) / 2;
    struct box room = room_above(page, canvas, panel.height);
    panel.top = room.top + room.height;
    if (room.height > 0)
        render_picture(page->picture,
                       (struct box){room.left, 2 * room.top, room.width, 2 * room.height - 1},
                       canvas);
    draw_frame(canvas, panel, page->title);

    page_settle(page, &cursor, canvas->rows);
    struct box line = {panel.left + MARGIN, panel.top + 1, page->width, 1};
    for (int index = cursor.first; index < cursor.first + shown; index++, line.top++)
        draw_row(canvas, line, &page->rows[index], index == cursor.row && page->rows[index].id);

    int right = panel.left + panel.width - 1;
    if (cursor.first > 0)
        canvas_letter(canvas, right, panel.top + 1, U'▲', UI_ACCENT, UI_PANEL);
    if (cursor.first + shown < page->count)
        canvas_letter(canvas, right, panel.top + shown, U'▼', UI_ACCENT, UI_PANEL);
    text_draw_wrapped(canvas, (struct box){line.left - 1, line.top + 1, line.width + 2, note_rows},
                      page->note, page->note_color, UI_PANEL);
    return room;
}
