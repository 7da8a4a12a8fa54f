/* A dialog of text and choices. A screen describes it anew for each key and each frame. */
#pragma once

#include "content/art/art.h"
#include "render/canvas.h"
#include "ui/text.h"

enum { PAGE_WIDTH_LIMIT = 76, PAGE_ROW_SIZE = 160 };

struct page_row {
    char label[PAGE_ROW_SIZE];
    char value[PAGE_ROW_SIZE / 2]; /* shown at the right */
    int id;                        /* above 0 if the row can be chosen */
    bool stepped;                  /* Left and Right change its value */
    ink color;
};

struct page {
    char title[PAGE_ROW_SIZE];
    char note[TEXT_SIZE]; /* under the rows: about the chosen one, or which keys work */
    ink note_color;
    int note_rows;                 /* kept free for the note, so that the page holds its shape */
    const struct picture *picture; /* above the panel, where there is room */
    bool keeps_room;               /* there, for the caller to draw in */
    int width;                     /* of the rows, in columns */
    int count;
    struct page_row *rows;
};

/* Where the player is on a page. It outlasts the page. */
struct page_cursor {
    int row;
    int first; /* the first row that shows */
};

struct page page_start(int columns);
void page_free(struct page *page);

/* Narrows the page to `width`. Call before adding paragraphs. */
void page_set_title(struct page *page, int width, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void page_set_note(struct page *page, int rows, const char *text);

/* News in place of the note, as a sentence. */
void page_set_remark(struct page *page, const char *text);

/* Adds a row, which is valid until the next is added. `value` may be NULL. */
struct page_row *page_add(struct page *page, int id, const char *label, const char *value);
void page_add_number(struct page *page, const char *label, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void page_add_heading(struct page *page, const char *label, const char *value);
void page_add_gap(struct page *page);
void page_add_paragraph(struct page *page, ink color, const char *text);

/* Puts the cursor on a choice, and scrolls to it in a window of so many rows. */
void page_settle(const struct page *page, struct page_cursor *cursor, int window_rows);

/* Moves by `steps` choices, round the ends; on a page with none, it scrolls. */
void page_move(const struct page *page, struct page_cursor *cursor, int steps);

/* The id of the row that is drawn as chosen, or 0 on a page with no choices. */
int page_chosen(const struct page *page, const struct page_cursor *cursor);

/* Returns the cells that it set aside above the panel. */
struct box page_draw(const struct page *page, struct page_cursor cursor, struct canvas *canvas);
