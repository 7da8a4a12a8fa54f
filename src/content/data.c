#include "content/data.h"

bool game_data_open(struct game_data *data, const char *directory, struct problem *problem)
{
    *data = (struct game_data){.assets = assets_open(directory, problem)};
    return data->assets && game_data_load_art(data, problem);
}

void game_data_close(struct game_data *data)
{
    art_free(data->art);
    assets_close(data->assets);
}

bool game_data_load_art(struct game_data *data, struct problem *problem)
{
    struct art *art = art_load(data->assets, problem);
    if (!art)
        return false;
    art_free(data->art);
    data->art = art;
    data->art_edition++;
    return true;
}
