/* What a frame costs in time and bytes, while turning on the spot in each level. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/util.h"
#include "content/course.h"
#include "content/level/reader.h"
#include "content/tuning_reader.h"
#include "render/render.h"
#include "tty/painter.h"

/* One turn at 160 degrees a second and 30 frames. */
enum { FRAMES = 68 };

struct trial {
    int columns, rows, detail;
    struct look look;
    int crowd;   /* guards added in a block round the player */
    bool arenas; /* in place of the campaign's levels */
};

/* Of a frame: the mean, in milliseconds and bytes, and the bytes in the level that takes most. */
struct trial_cost {
    double drawing, converting, painting, bytes, most_bytes;
};

static struct terminfo terminfo;
static struct art *art;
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

static int level_count(struct trial trial)
{
    return trial.arenas ? ARENA_LEVELS : CAMPAIGN_LEVELS;
}

static void enter(int number, struct trial trial)
{
    char name[32];
    snprintf(name, sizeof(name), "%s/%02d.level", trial.arenas ? "arenas" : "levels", number);
    require(level_read(source_of(name), &level, &problem));
    world_start(&world, world_setup_solo(&level, &tuning, SKILL_NORMAL, 0));
    for (int added = 0, i = 0; added < trial.crowd; i++) {
        int x = level.starts[0].x + i % 15 - 7, y = level.starts[0].y + i / 15 % 15 - 7;
        if (x < 0 || y < 0 || x >= level.width || y >= level.height ||
            level_tile(&level, x, y)->kind != TILE_FLOOR)
            continue;
        struct point at = {x * FIXED_ONE + i * 7919 % FIXED_ONE, y * FIXED_ONE + FIXED_HALF};
        world.actors[world.actor_count++] = (struct actor){.kind = KIND_GUARD, .position = at};
        added++;
    }
}

/* Milliseconds of this process's time since the last call. */
static double lap(void)
{
    static clock_t before;
    clock_t now = clock(), spent = now - before;
    before = now;
    return 1000.0 * (double)spent / CLOCKS_PER_SEC;
}

static void turn(struct trial trial, struct trial_cost *cost)
{
    const double share = 1.0 / FRAMES / level_count(trial);
    struct look look = look_at_detail(trial.look, trial.detail);
    struct view view = {{0, 0, trial.columns, trial.rows},
                        60,
                        trial.detail,
                        look.colors,
                        .player = &world.players[0]};
    struct cell_converter *converter = cell_converter_create(art_palette(art), look);
    struct renderer *renderer = renderer_create();
    struct painter *painter = direct_painter_open(&terminfo);
    struct canvas canvas = {0};
    struct grid grid = {0};
    struct buffer out = {0};
    double bytes = 0;
    canvas_resize(&canvas, trial.columns, trial.rows);
    canvas_divide(&canvas, look_division(look));
    grid_reset(&grid, (struct grid_size){.columns = trial.columns, .rows = trial.rows}, true);
    renderer_prepare(renderer, art, &level);
    for (int frame = 0; frame < FRAMES; frame++) {
        view.extra_turn = (angle)(frame * 4 * ANGLE_QUARTER / FRAMES);
        canvas_clear_letters(&canvas);
        lap();
        renderer_draw(renderer, &world, &view, &canvas);
        cost->drawing += share * lap();
        grid_update(&grid, converter, &canvas);
        cost->converting += share * lap();
        out.size = 0;
        painter->paint(painter, &grid, false, &out);
        cost->painting += share * lap();
        bytes += (double)out.size / FRAMES;
    }
    cost->bytes += bytes / level_count(trial);
    cost->most_bytes = double_max(cost->most_bytes, bytes);
    painter->close(painter);
    renderer_free(renderer);
    canvas_free(&canvas);
    grid_free(&grid);
    free(out.bytes);
    free(converter);
}

static void run(struct trial trial)
{
    struct trial_cost cost = {0};
    for (int number = 1; number <= level_count(trial); number++) {
        enter(number, trial);
        turn(trial, &cost);
    }
    struct look look = look_at_detail(trial.look, trial.detail);
    struct division division = look_division(look);
    printf("%3dx%d %6d %4dx%d %6s %5d %8.3f %8.3f %8.3f %7.0f %7.0f%s\n", trial.columns, trial.rows,
           trial.detail, division.across, division.down,
           look.colors == COLORS_24BIT ? "24bit" : "256", trial.crowd, cost.drawing,
           cost.converting, cost.painting, cost.bytes, cost.most_bytes,
           trial.arenas ? "  arenas" : "");
}

int main(void)
{
    const struct look best = {COLORS_24BIT, GLYPHS_SEXTANTS},
                      usual = {COLORS_256, GLYPHS_QUADRANTS};
    assets = assets_open(NULL, &problem);
    art = art_load(assets, &problem);
    setenv("TERM", "xterm-256color", 1);
    require(art && tuning_read(source_of("tuning.ini"), &tuning, &problem) &&
            terminfo_load(&terminfo, true, &problem));
    puts("  view detail pixels colors crowd  draw ms cells ms paint ms   bytes    most");
    for (int detail = DETAIL_LOWEST; detail <= DETAIL_HIGH; detail++)
        run((struct trial){120, 38, detail, best, 0, false});
    run((struct trial){120, 38, DETAIL_HIGH, {COLORS_256, GLYPHS_BLOCKS}, 0, false});
    run((struct trial){120, 38, DETAIL_HIGH, usual, 0, false});
    run((struct trial){120, 38, DETAIL_HIGH, usual, 120, false});
    run((struct trial){120, 38, DETAIL_HIGH, usual, 1200, false});
    run((struct trial){80, 22, DETAIL_LOWEST, usual, 0, false});
    run((struct trial){80, 22, DETAIL_HIGH, usual, 0, false});
    run((struct trial){80, 22, DETAIL_LOWEST, usual, 0, true});
    run((struct trial){80, 22, DETAIL_HIGH, usual, 0, true});
    run((struct trial){300, 78, DETAIL_HIGH, best, 0, false});
    terminfo_free(&terminfo);
    art_free(art);
    assets_close(assets);
    return 0;
}
