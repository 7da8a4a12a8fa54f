#include "ui/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/utf8.h"
#include "base/util.h"
#include "game/fixed.h"
#include "ui/theme.h"

struct phrase text_phrase(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

struct phrase text_words(const char *name)
{
    struct phrase phrase = text_phrase("%s", name);
    for (char *letter = phrase.text; *letter; letter++)
        if (*letter == '-')
            *letter = ' ';
    return phrase;
}

struct phrase text_title(const char *name)
{
    struct phrase phrase = text_words(name);
    phrase.text[0] = (char)toupper((unsigned char)phrase.text[0]);
    return phrase;
}

struct phrase text_duration(int ticks)
{
    int seconds = ticks / TICKS_PER_SECOND;
    if (seconds >= 3600)
        return text_phrase("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return text_phrase("%d:%02d", seconds / 60, seconds % 60);
}

struct phrase text_place(int place)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    return text_phrase("%d%s", place, endings[place < COUNT(endings) ? place : 0]);
}

int text_seconds(int ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* Where the characters of `text` that fit in `columns` end. */
static const char *fitting_end(const char *text, int columns)
{
    for (const char *next = text; *next; text = next) {
        int width = utf8_code_width(utf8_next(&next));
        columns -= width < 0 ? 1 : width;
        if (columns < 0)
            break;
    }
    return text;
}

struct span text_take_line(const char **text, int columns)
{
    const char *start = *text;
    /* Two columns hold any character, so every call makes progress. */
    const char *end = fitting_end(start, int_max(columns, 2));
    const char *space = end;
    while (*end && space > start && *space != ' ')
        space--;
    if (space > start)
        end = space;
    *text = end + (*end == ' ');
    return (struct span){start, (int)(end - start)};
}

int text_draw(struct canvas *canvas, struct box line, const char *text, ink fore, ink back)
{
    char fitting[TEXT_SIZE];
    snprintf(fitting, sizeof fitting, "%.*s", (int)(fitting_end(text, line.width) - text), text);
    return canvas_text(canvas, line.left, line.top, fitting, fore, back);
}

void text_draw_centred(struct canvas *canvas, struct box line, const char *text, ink fore, ink back)
{
    line.left += int_max(line.width - utf8_width(text), 0) / 2;
    text_draw(canvas, line, text, fore, back);
}

int text_draw_wrapped(struct canvas *canvas, struct box cells, const char *text, ink fore, ink back)
{
    const char *margin = cells.width >= 20 ? " " : "";
    int rows = 0;
    for (; *text && rows < cells.height; rows++) {
        struct span line = text_take_line(&text, cells.width - (*margin ? 2 : 0));
        char padded[TEXT_SIZE];
        snprintf(padded, sizeof padded, "%s%.*s%s", margin, line.length, line.start, margin);
        text_draw_centred(canvas, (struct box){cells.left, cells.top + rows, cells.width, 1},
                          padded, fore, back);
    }
    return rows;
}

void text_draw_gauge(struct canvas *canvas, struct box line, int part, int whole, ink color)
{
    for (int index = 0; index < line.width; index++) {
        bool filled = (int64_t)index * whole < (int64_t)part * line.width;
        canvas_letter(canvas, line.left + index, line.top, filled ? ' ' : U'·',
                      filled ? UI_BLACK : UI_RULE, filled ? color : UI_PANEL);
    }
}
