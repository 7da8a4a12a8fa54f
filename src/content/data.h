/* The game's data as it stands: its files, and the art that was loaded from them. */
#pragma once

#include "content/art/art.h"

struct game_data {
    struct assets *assets;
    struct art *art;
    int art_edition;      /* changes when the art does */
    struct problem stray; /* the last that was pointed out; see strays.h */
};

/* `directory` may be NULL. Call game_data_close whatever the result. */
bool game_data_open(struct game_data *data, const char *directory, struct problem *problem);
void game_data_close(struct game_data *data);

/* On failure the old art stays. */
bool game_data_load_art(struct game_data *data, struct problem *problem);
