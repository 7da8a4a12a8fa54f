/* Time to draw a frame and turn it into cells, while turning on the spot in each level. */
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/util.h"
#include "content/course.h"
#include "content/level/reader.h"
#include "content/tuning_reader.h"
#include "render/render.h"
#include "tty/cells.h"

enum { FRAMES = 128, WIDEST = 300 };

static const struct trial {
    int columns, rows, detail;
    int crowd; /* guards added in a block round the player */
} trials[] = {
    {80, 22, DETAIL_HIGH, 0},     {120, 38, DETAIL_HIGH, 0},   {120, 38, DETAIL_LOWEST, 0},
    {WIDEST, 78, DETAIL_HIGH, 0}, {120, 38, DETAIL_HIGH, 120}, {120, 38, DETAIL_HIGH, 1200},
};

static struct problem problem;
static struct assets *assets;
static struct level level;
static struct tuning tuning;
static struct world world;

static void require(bool done)
{
    if (done)
        return;
    fprintf(stderr, "%s\n", problem.text);
    exit(1);
}

static struct source source_of(const char *name)
{
    struct source source;
    require(assets_read(assets, name, &source, &problem));
    return source;
}

static void enter(int number, int crowd)
{
    char name[32];
    snprintf(name, sizeof(name), "levels/%02d.level", number);
    require(level_read(source_of(name), &level, &problem));
    world_start(&world, world_setup_solo(&level, &tuning, SKILL_NORMAL, 0));
    for (int added = 0, i = 0; added < crowd; i++) {
        int x = level.start_x + i % 15 - 7, y = level.start_y + i / 15 % 15 - 7;
        if (x < 0 || y < 0 || x >= level.width || y >= level.height ||
            level_tile(&level, x, y)->kind != TILE_FLOOR)
            continue;
        struct point at = {x * FIXED_ONE + i * 7919 % FIXED_ONE, y * FIXED_ONE + FIXED_HALF};
        world.actors[world.actor_count++] = (struct actor){.kind = KIND_GUARD, .position = at};
        added++;
    }
}

static void run(const struct art *art, struct cell_converter *converter, struct trial trial)
{
    struct view view = {
        {0, 0, trial.columns, trial.rows}, 60, .detail = trial.detail, .player = &world.players[0]};
    struct renderer *renderer = renderer_create();
    struct canvas canvas = {0};
    struct cell cells[WIDEST];
    microseconds drawing = 0, converting = 0;
    canvas_resize(&canvas, trial.columns, trial.rows);
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        enter(number, trial.crowd);
        renderer_prepare(renderer, art, &level);
        for (int frame = 0; frame < FRAMES; frame++) {
            view.extra_turn = (angle)(frame * 4 * ANGLE_QUARTER / FRAMES);
            canvas_clear_letters(&canvas);
            microseconds began = clock_now();
            renderer_draw(renderer, &world, &view, &canvas);
            microseconds drawn = clock_now();
            for (int row = 0; row < trial.rows; row++)
                cells_convert_row(converter, &canvas, row, cells);
            drawing += drawn - began;
            converting += clock_now() - drawn;
        }
    }
    double to_milliseconds = 1.0 / MILLISECOND / FRAMES / CAMPAIGN_LEVELS;
    printf("%3dx%d, detail %d, crowd of %4d: %.3f ms to draw, %.3f ms to make cells\n",
           trial.columns, trial.rows, trial.detail, trial.crowd, (double)drawing * to_milliseconds,
           (double)converting * to_milliseconds);
    canvas_free(&canvas);
    renderer_free(renderer);
}

int main(void)
{
    assets = assets_open(NULL, &problem);
    struct art *art = art_load(assets, &problem);
    require(art && tuning_read(source_of("tuning.ini"), &tuning, &problem));
    struct cell_converter *converter =
        cell_converter_create(art_palette(art), (struct look){COLORS_256, GLYPHS_BLOCKS});
    for (int i = 0; i < COUNT(trials); i++)
        run(art, converter, trials[i]);
    free(converter);
    art_free(art);
    assets_close(assets);
    return 0;
}
