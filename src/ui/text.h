/* Laying out and spelling text for the HUD and the menus. */
#pragma once

#include "base/lines.h"
#include "render/canvas.h"

enum { TEXT_SIZE = 640 };

/* A short string by value, so that it can be made inside a call. */
struct phrase {
    char text[40];
};

struct phrase text_phrase(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* "machine-gun" as "Machine gun", or as "machine gun". */
struct phrase text_title(const char *name);
struct phrase text_words(const char *name);

/* Minutes and seconds, with hours if there are any. */
struct phrase text_duration(int ticks);

/* "1st" to "8th". */
struct phrase text_place(int place);

/* For a count that runs down: 0 only once it has run out. */
int text_seconds(int ticks);

/* Takes the next line of at most `columns` off `*text`, breaking at a space where it can. */
struct span text_take_line(const char **text, int columns);

/* Draws as much as fits in `line`, a box one row high. Returns the column after it. */
int text_draw(struct canvas *canvas, struct box line, const char *text, ink fore, ink back);
void text_draw_centred(struct canvas *canvas, struct box line, const char *text, ink fore,
                       ink back);

/* Wraps `text` into `cells`, each line centred on a strip of `back`. Returns the rows used. */
int text_draw_wrapped(struct canvas *canvas, struct box cells, const char *text, ink fore,
                      ink back);

/* A gauge `line` wide, filled by `part` of `whole`; anything above nothing shows. */
void text_draw_gauge(struct canvas *canvas, struct box line, int part, int whole, ink color);
