/* What a screen can ask for. It is all carried out, in order, once the screen has returned. */
#pragma once

#include "input/bindings.h"
#include "journal/saves.h"
#include "session/replay.h"
#include "session/run.h"

enum screen_id {
    SCREEN_TITLE, /* after_match */
    SCREEN_MORE,
    SCREEN_LEVEL_SELECT,
    SCREEN_LEVEL, /* card */
    SCREEN_PACKS,
    SCREEN_PACK,       /* text: its name, which outlasts the screen */
    SCREEN_WORKSHOP,   /* text: the path of a level, which outlasts the screen */
    SCREEN_SKILL,      /* mode; text: the path of COURSE_FILE, which outlasts the screen */
    SCREEN_CONTINUE,   /* closes again if there are no saves */
    SCREEN_SAVED_RUN,  /* save */
    SCREEN_DELETE_RUN, /* save */
    SCREEN_BOARDS,     /* mode */
    SCREEN_OPTIONS,
    SCREEN_LOOK,
    SCREEN_KEYS,
    SCREEN_NEW_KEY, /* action */
    SCREEN_NAME,    /* text: a journal to send to the board under that name, or NULL */
    SCREEN_CODE,
    SCREEN_SHOW_CODE, /* for a guest who has one */
    SCREEN_WELCOME,   /* for a guest; closes again if it has nothing to say */
    SCREEN_HELP,
    SCREEN_NOTICE,   /* text */
    SCREEN_PROGRESS, /* work */
    SCREEN_UNSAVED,  /* run; choice: the row that was chosen to leave it, or 0 to quit */
    SCREEN_PLAY,     /* run, which it takes */
    SCREEN_PAUSE,    /* run; text: the reason, or NULL */
    SCREEN_RESTART,  /* run */
    SCREEN_MAP,
    SCREEN_PERKS,       /* run */
    SCREEN_TALLY,       /* run */
    SCREEN_SHOP,        /* run */
    SCREEN_DEATH,       /* run */
    SCREEN_VICTORY,     /* run */
    SCREEN_REPLAY,      /* replay, which it takes */
    SCREEN_MATCH,       /* match, which it takes; watching */
    SCREEN_MATCH_MENU,  /* match */
    SCREEN_CHAT,        /* match */
    SCREEN_MUTE,        /* match */
    SCREEN_MATCH_SETUP, /* game_mode, is_private */
    SCREEN_PRIVATE_MATCH,
    SCREEN_WORD,
    SCREEN_WATCH_LIST,
    SCREEN_COUNT
};

struct services;

/* Something that may take long, and so is done a slice at a time: see progress_start. */
struct slow_work {
    const char *title;
    void *context;
    enum replay_step (*work)(void *context, microseconds slice, struct problem *problem);
    int (*percent)(const void *context);

    /* Called once, whether the work was finished, failed or was stopped. May be NULL. */
    bool (*end)(void *context, struct services *services, struct problem *problem);
};

/* A screen to open, with what the comments above say that it needs. */
struct route {
    enum screen_id screen;
    enum course_mode mode;
    enum action action;
    const char *text;
    const struct save *save;
    const struct level_card *card;
    struct run *run;
    struct replay *replay;
    struct match *match;
    enum game_mode game_mode;
    bool is_private, watching, after_match;
    struct slow_work work;
    int choice;
};

enum navigation_step {
    NAVIGATE_TO,
    NAVIGATE_BACK,
    NAVIGATE_RESET,
    NAVIGATE_CHOOSE,
    NAVIGATE_NOTICE,
    NAVIGATE_REMARK,
    NAVIGATE_GUARD_KEYS,
};

struct navigation_request {
    enum navigation_step step;
    struct route route;
    struct problem words;
    bool stalled;
};

enum { NAVIGATION_REQUEST_LIMIT = 8 };

struct navigation {
    struct navigation_request requests[NAVIGATION_REQUEST_LIMIT];
    int count;
    bool quit;
};

/* Opens a screen over this one. */
void navigate_to(struct navigation *navigation, struct route route);

/* Closes the top screen. Closing the last one quits. */
void navigate_back(struct navigation *navigation);

/* Closes every screen, and opens this one. */
void navigate_reset(struct navigation *navigation, struct route route);

/* Chooses a row of the screen that is then on top. */
void navigate_choose(struct navigation *navigation, int id);

void navigate_to_title(struct navigation *navigation);
void navigate_quit(struct navigation *navigation);

/* Shows a failure: in a dialog, or across the view if a world is running. */
void navigate_notice(struct navigation *navigation, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void navigate_failure(struct navigation *navigation, const struct problem *problem);

/* Shows a sentence at the foot of the top dialog, until the next key. */
void navigate_remark(struct navigation *navigation, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* For a dialog that opens in the heat of play: keys still held, or on their way, choose nothing. */
void navigate_guard_keys(struct navigation *navigation, bool stalled);
