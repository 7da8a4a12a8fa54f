/* The game on a terminal: a stack of screens, and what they share. */
#pragma once

#include "app/loop.h"
#include "base/status.h"
#include "board/board.h"
#include "cli/options.h"
#include "host/guest.h"
#include "journal/saves.h"
#include "session/replay.h"
#include "sound/sound.h"
#include "ui/field.h"
#include "ui/playfield.h"
#include "ui/theme.h"

struct app;

/* Every member may be NULL. */
struct screen {
    /* Its dialog, over the playfield if that shows a world. A screen with none is the playfield
     * itself. */
    void (*fill)(const struct app *app, struct page *page);
    void (*choose)(struct app *app, int id);
    void (*step)(struct app *app, int id, int direction); /* Left and Right */

    /* Sees each key before the dialog does, releases too. True if it took the key. */
    bool (*key)(struct app *app, const struct input *input);
    void (*tick)(struct app *app, microseconds due);
    void (*wake)(struct app *app, microseconds now);
    void (*interrupt)(struct app *app, enum interruption reason);
    void (*overlay)(const struct app *app, struct canvas *canvas);
    bool main;   /* Q quits the game, and the help key works */
    bool covers; /* the playfield */
    bool types;  /* into the field; only Enter and Esc do anything else */
};

enum { APP_DEPTH = 8 };

struct layer {
    const struct screen *screen;
    struct page_cursor cursor;
    microseconds wake_at;
};

struct live {
    struct run *run;
    struct bot *bot; /* if it is the one playing */
    struct controls *controls;
    const char *pause_reason;
    bool offered; /* the ended run has gone to the board */
};

struct watching {
    struct replay *replay;
    int edition, speed, ticks;
    bool paused;
};

struct scores {
    struct board *board;
    struct board_job *verdict; /* on the last submission */
    struct board_job *list, *fetch;
    char *journal; /* the one that the name screen will submit */
    int tab;
};

struct app {
    const struct options *options;
    struct settings settings;
    char *settings_path, *saves_path;
    struct guest *guest; /* NULL unless hosted */
    struct assets *assets;
    struct art *art;
    int art_edition;
    struct sound *sound;

    struct playfield playfield;
    struct live live;
    struct watching watching;
    struct scores scores;
    struct saves saves; /* as last listed */
    int save_index;
    enum course_mode chosen_mode;
    enum action rebinding;
    bool warned_of_preset;
    struct field field;
    struct problem remark; /* for the top screen to show; the next key clears it */
    struct problem notice;

    struct layer layers[APP_DEPTH];
    int depth;
    struct frame_facts facts; /* of the last frame */
    int columns, rows;
    bool awaiting_burst; /* stay deaf until the keys from a stalled link have come */
    bool quit, redraw, show_facts, recorded;
    microseconds last_key, deaf_until, next_reload;
};

/* Plays until the player leaves. `*signal_number` is the signal that ended it, or 0. */
enum status app_run(const struct options *options, int *signal_number, struct problem *problem);
