/* What a screen is, and what it may use. A screen never calls another: see navigate.h. */
#pragma once

#include "input/controls.h"
#include "match/match.h"
#include "profile/profile.h"
#include "screens/match/mutes.h"
#include "screens/navigate.h"
#include "screens/samples.h"
#include "screens/window.h"
#include "session/launch.h"
#include "sound/sound.h"
#include "ui/page.h"
#include "ui/playfield.h"
#include "ui/theme.h"

/* What outlasts any one screen. */
struct services {
    struct navigation navigation;
    struct profile profile;
    struct game_data data;
    struct launch_options launch;
    struct match_wish wish;        /* what the command line says about matches */
    struct problem record_failure; /* of a match's --record; told as the game ends */
    struct mutes mutes;
    struct racing *racing; /* NULL unless the run in play races a ghost */
    struct sound *sound;
    struct controls *controls;  /* it learns the keyboard's timing */
    struct playfield playfield; /* shows the world of a run, a replay or a match */
    bool show_link_figures;
    bool hung_up; /* the game is ending, and not by the player's choice */
    struct window_facts window;
};

/* An open screen. It may change any field but the first five. */
struct screen {
    const struct screen_type *type;
    void *state;         /* its own: `state_size` bytes, zeroed */
    struct run *run;     /* from its route */
    struct match *match; /* the same */
    bool covered;        /* by another screen */
    struct page_cursor cursor;
    int chosen;           /* the cursor follows the row with this id until the next key; or 0 */
    microseconds wake_at; /* or NEVER */
    int watched;          /* a descriptor that also wakes it, or -1 */
    int ticks_followed;   /* it counts those that came from elsewhere, for frames to follow */
    bool ticking;         /* time runs */
    bool holds_keys;      /* ask the terminal for releases */
    bool unasked; /* it opened by itself: keys of play choose only the first row, and never quit */
};

struct drawing {
    struct canvas *canvas;
    const struct frame_facts *facts;
    bool behind_dialog; /* of another screen */
    bool for_cast;      /* where no key does anything */
};

/* Every function may be NULL. All but `close`, `reload` and `background` are for the top screen. */
struct screen_type {
    size_t state_size;
    void (*open)(struct screen *screen, struct services *services, const struct route *route);
    void (*close)(struct screen *screen, struct services *services);

    /* These four change nothing. The topmost screen that has a background draws it. */
    void (*background)(const struct screen *screen, const struct services *services,
                       struct drawing drawing);
    void (*dialog)(const struct screen *screen, const struct services *services, struct page *page);
    void (*overlay)(const struct screen *screen, const struct services *services,
                    struct drawing drawing);
    void (*samples)(const struct screen *screen, const struct services *services,
                    struct samples *samples);

    /* Sees each key before the dialog does. True if it took the key. */
    bool (*key)(struct screen *screen, struct services *services, const struct input *input);
    void (*choose)(struct screen *screen, struct services *services, int id);
    void (*step)(struct screen *screen, struct services *services, int id, int direction);

    void (*tick)(struct screen *screen, struct services *services, microseconds due);
    void (*wake)(struct screen *screen, struct services *services);
    void (*interrupt)(struct screen *screen, struct services *services, enum interruption reason);

    /* It has been uncovered, or a job of the board has moved on. */
    void (*refresh)(struct screen *screen, struct services *services);

    /* The files of --data have changed. */
    bool (*reload)(struct screen *screen, struct services *services, struct problem *problem);

    bool runs_on;     /* `tick` and `wake` are called under other screens too */
    bool shortcuts;   /* Q quits the game, and the help key works */
    bool no_way_back; /* Esc goes to the last row: one too many closes nothing */
};

extern const struct screen_type boards_screen;
extern const struct screen_type chat_screen;
extern const struct screen_type code_screen;
extern const struct screen_type continue_screen;
extern const struct screen_type death_screen;
extern const struct screen_type delete_run_screen;
extern const struct screen_type help_screen;
extern const struct screen_type keys_screen;
extern const struct screen_type level_screen;
extern const struct screen_type level_select_screen;
extern const struct screen_type look_screen;
extern const struct screen_type map_screen;
extern const struct screen_type match_menu_screen;
extern const struct screen_type match_screen;
extern const struct screen_type match_setup_screen;
extern const struct screen_type more_screen;
extern const struct screen_type mute_screen;
extern const struct screen_type name_screen;
extern const struct screen_type new_key_screen;
extern const struct screen_type notice_screen;
extern const struct screen_type pack_screen;
extern const struct screen_type packs_screen;
extern const struct screen_type pause_screen;
extern const struct screen_type perks_screen;
extern const struct screen_type play_screen;
extern const struct screen_type private_match_screen;
extern const struct screen_type progress_screen;
extern const struct screen_type replay_screen;
extern const struct screen_type restart_screen;
extern const struct screen_type saved_run_screen;
extern const struct screen_type settings_screen;
extern const struct screen_type shop_screen;
extern const struct screen_type show_code_screen;
extern const struct screen_type skill_screen;
extern const struct screen_type tally_screen;
extern const struct screen_type title_screen;
extern const struct screen_type unsaved_screen;
extern const struct screen_type victory_screen;
extern const struct screen_type watch_list_screen;
extern const struct screen_type welcome_screen;
extern const struct screen_type workshop_screen;
extern const struct screen_type word_screen;

static inline const struct bindings *services_bindings(const struct services *services)
{
    return &services->profile.settings.bindings;
}
