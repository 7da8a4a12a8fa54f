/* How the picture is to be shown, and how it is being shown. */
#pragma once

#include "base/clock.h"
#include "tty/cells.h"

enum { DETAIL_AUTO = -1 };

/* The smallest window that the game is drawn in. */
enum { LEAST_COLUMNS = 20, LEAST_ROWS = 6 };

enum painter_kind { PAINTER_AUTO, PAINTER_CURSES, PAINTER_DIRECT };

/* The player's choices for the picture. They may change at any time. */
struct display {
    struct look look;
    int detail;        /* DETAIL_AUTO, or a fixed detail */
    int fps;           /* 0 for the default: 60, or 30 over SSH */
    int max_rate_kbit; /* 0 for none */
    enum painter_kind painter;
};

/* What is known of the terminal and the link. */
struct frame_facts {
    struct look look; /* in force; never AUTO */
    int detail;       /* to draw this frame with */
    int fps, bytes_per_second;
    microseconds round_trip; /* negative if the terminal does not answer */
};

/* What the program asks of the next frame. */
struct frame_request {
    struct display display;
    const struct palette *palette;
    int palette_edition; /* changes when the palette does */
};

/* Where frames come from. */
struct frame_source {
    void *context;
    /* Must set every pixel that no letter covers; the letters come cleared. */
    void (*draw)(void *context, struct canvas *canvas, const struct frame_facts *facts);
    int column_limit, row_limit; /* use no more of the window than this; 0 for no limit */
};
