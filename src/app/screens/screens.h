/* Every screen, and the way in to those that need setting up. */
#pragma once

#include "app/navigation.h"

extern const struct screen screen_code, screen_help, screen_keys, screen_notice, screen_options,
    screen_play, screen_skill;

void title_open(struct app *app);
void pause_open(struct app *app, const char *reason);
void runs_open(struct app *app);
void boards_open(struct app *app);

/* The row that leaves an unfinished run, which promises no save that is not made. */
const char *pause_title_label(const struct app *app);

/* The tally, death or victory, as the level's outcome calls for. */
void results_open(struct app *app);

/* Asks for the player's name. With a `journal`, it then goes to the board under that name. */
void name_open(struct app *app, const char *journal);

/* Takes `replay`. */
void watch_open(struct app *app, struct replay *replay);
bool watch_file(struct app *app, const char *path, struct problem *problem);

/* The map, the link's figures and mute, in play and in a replay. It ignores other actions. */
void play_toggle(struct app *app, enum action action);

/* The names of an action's keys. */
void help_list_keys(const struct bindings *bindings, enum action action,
                    char out[PAGE_ROW_SIZE / 2]);

/* A row for one setting, whose id is SETTING_ROWS + `setting`; and what Left and Right do to it. */
enum { SETTING_ROWS = 100 };
void options_add_row(const struct app *app, struct page *page, enum setting setting);
void options_step_row(struct app *app, int id, int direction);

void options_apply_sound(struct app *app);

/* Puts changed settings in force, and stores what differs from `before`. */
void options_commit(struct app *app, const struct settings *before);
