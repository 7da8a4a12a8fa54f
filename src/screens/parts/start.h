/* The ways into play and into a replay. Each asks for the screen, or fails and asks for nothing. */
#pragma once

#include "screens/screen.h"

bool start_new_run(struct services *services, struct run_plan plan, struct problem *problem);

/* Continues a journal, paused; or if it has ended, starts its last level again, unranked. */
bool start_saved_run(struct services *services, const char *path, struct problem *problem);

/* The level that `run` is in again, unranked. */
bool start_retry(struct services *services, const struct run *run, struct problem *problem);

/* A new run of the same course, from its first level as that is now. */
bool start_again(struct services *services, const struct run *run, struct problem *problem);

bool start_replay(struct services *services, const char *path, struct problem *problem);

/* That of --skill. Without it, a deathmatch's bots are easy for one who has yet to win. */
enum skill start_match_skill(const struct services *services, enum game_mode mode);

/* For a match that is chosen in a menu: in the arenas, or the campaign. */
struct match_wish start_wish(const struct services *services, enum game_mode mode);

/* Over the screen that asks, which shows again if the match cannot be joined. */
void start_match(struct services *services, struct match_wish wish);

/* For a screen that lies over the level that has been left, which it closes. */
void start_next_level(struct screen *screen, struct services *services);
