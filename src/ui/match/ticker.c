#include "ui/match/ticker.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "base/util.h"
#include "game/actor.h"
#include "ui/text.h"
#include "ui/theme.h"

/* So that no part of what a player says can pass for the start of another line. */
#define INDENT "   "

struct ticker_line *ticker_add(struct ticker *ticker, int ticks, ink color, const char *words)
{
    struct ticker_line *line = &ticker->lines[TICKER_LINES - 1];
    memmove(ticker->lines, ticker->lines + 1, (TICKER_LINES - 1) * sizeof *line);
    *line = (struct ticker_line){.color = color, .ticks_left = ticks};
    snprintf(line->words, sizeof line->words, "%s", words);
    return line;
}

void ticker_age(struct ticker *ticker)
{
    for (struct ticker_line *line = ticker->lines; line < ticker->lines + TICKER_LINES; line++)
        line->ticks_left = count_down(line->ticks_left);
}

void ticker_forget(struct ticker *ticker, const char *subject)
{
    for (struct ticker_line *line = ticker->lines; line < ticker->lines + TICKER_LINES; line++)
        if (strcmp(line->subject.text, subject) == 0)
            line->ticks_left = 0;
}

/* Takes the columns that it uses off the left of `row`. With no canvas it only measures. */
static void put(struct canvas *canvas, struct box *row, struct span text, ink color)
{
    char piece[TICKER_WORDS_SIZE];
    snprintf(piece, sizeof piece, "%.*s", text.length, text.start);
    if (canvas)
        text_draw(canvas, *row, piece, color, UI_BLACK);
    int width = int_min(utf8_width(piece), row->width);
    row->left += width;
    row->width -= width;
}

/* Returns the rows that it takes, of those in `cells`. */
static int lay_out(const struct ticker_line *line, struct box cells, struct canvas *canvas)
{
    const char *words = line->words;
    int rows = 0;
    do {
        struct box row = {cells.left, cells.top + rows, cells.width, 1};
        put(canvas, &row, span_of(rows ? INDENT : " "), UI_TEXT);
        put(canvas, &row, span_of(rows ? "" : line->subject.text), line->subject.color);
        put(canvas, &row, text_take_line(&words, row.width), line->color);
        put(canvas, &row, span_of(*words ? "" : line->object.text), line->object.color);
        put(canvas, &row, span_of(" "), UI_TEXT);
    } while (++rows < cells.height && *words);
    return rows;
}

void ticker_draw(const struct ticker *ticker, struct box cells, bool at_foot, struct canvas *canvas)
{
    int first = TICKER_LINES, used = 0;
    for (; first > 0 && cells.height > 0; first--) {
        const struct ticker_line *line = &ticker->lines[first - 1];
        int rows = line->ticks_left > 0 ? lay_out(line, cells, NULL) : 0;
        if (used + rows > cells.height)
            break;
        used += rows;
    }
    cells.top += at_foot ? cells.height - used : 0;
    for (const struct ticker_line *line = ticker->lines + first;
         line < ticker->lines + TICKER_LINES; line++)
        if (line->ticks_left > 0)
            cells.top += lay_out(line, cells, canvas);
}
