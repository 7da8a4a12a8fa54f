/* Prints what a player would see from one place in a level, for those who draw art and levels. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "base/lines.h"
#include "base/memory.h"
#include "base/util.h"
#include "content/level/reader.h"
#include "content/tuning_reader.h"
#include "game/ground.h"
#include "render/render.h"
#include "settings/settings.h"
#include "tty/cells_converter.h"

enum { AT_X, AT_Y, DEGREES, COLUMNS, ROWS, DETAIL, NUMBER_COUNT, REQUIRED = COLUMNS };
enum { LOOK_WORDS = 2 };
enum { CELL_WIDTH = 6, CELL_HEIGHT = 12 };   /* in an image */
enum { FORE = 30, BACK = 40, EXTENDED = 8 }; /* parameters of SGR */

static const struct number {
    const char *name;
    int low, high, usual;
} numbers[NUMBER_COUNT] = {
    {"X", 0, LEVEL_SIDE_LIMIT - 1, 0},
    {"Y", 0, LEVEL_SIDE_LIMIT - 1, 0},
    {"DEGREES", -360, 360, 0},
    {"COLUMNS", 1, 1000, 80},
    {"ROWS", 1, 300, 22},
    {"DETAIL", DETAIL_LOWEST, DETAIL_HIGH, DETAIL_HIGH},
};

static struct level level;
static struct tuning tuning;
static struct world world;

static bool read_numbers(int count, char **words, int *out, struct problem *problem)
{
    for (int i = 0; i < NUMBER_COUNT; i++) {
        const struct number *number = &numbers[i];
        long long value = number->usual;
        if (i < count && !span_to_integer(span_of(words[i]), number->low, number->high, &value))
            return problem_set(problem, "%s is a whole number from %d to %d, not '%s'",
                               number->name, number->low, number->high, words[i]);
        out[i] = (int)value;
    }
    return true;
}

/* `name` is a file's path, or else one below data/. */
static bool read_level(struct assets *assets, const char *name, struct problem *problem)
{
    struct source source;
    if (access(name, F_OK) != 0)
        return assets_read(assets, name, &source, problem) && level_read(source, &level, problem);
    struct text text;
    if (!file_read(name, ASSET_SIZE_LIMIT, &text, problem))
        return false;
    bool read = level_read((struct source){name, text.bytes, text.size}, &level, problem);
    free(text.bytes);
    return read;
}

static void stand(struct player *player, int x, int y, angle facing)
{
    player->position = point_of_tile(x, y);
    player->height = ground_under(&world, player->position);
    player->facing = facing;
}

/* To show how they stand out, and which way the starts face. */
static void add_opponents(void)
{
    for (int i = 0; i < int_min(level.start_count, WORLD_PLAYER_LIMIT - 1); i++) {
        struct player *player = &world.players[world.player_count++];
        *player = world.players[0];
        stand(player, level.starts[i].x, level.starts[i].y, level.starts[i].facing);
    }
}

static bool start(struct assets *assets, const char *name, const int *given,
                  struct problem *problem)
{
    struct source source;
    if (!assets_read(assets, "tuning.ini", &source, problem) ||
        !tuning_read(source, &tuning, problem) || !read_level(assets, name, problem))
        return false;
    int x = given[AT_X], y = given[AT_Y];
    if (x >= level.width || y >= level.height || level_tile(&level, x, y)->kind != TILE_FLOOR)
        return problem_set(problem, "there is no floor at %d,%d", x, y);
    world_start(&world, world_setup_solo(&level, &tuning, SKILL_NORMAL, 0));
    stand(world.players, x, y, (angle)(given[DEGREES] * ANGLE_QUARTER / 90));
    if (level_is_arena(&level))
        add_opponents();
    return true;
}

static void print_color(int layer, color_code color)
{
    struct rgb rgb = color_rgb(color);
    if (color & COLOR_IN_FULL)
        printf(";%d;2;%d;%d;%d", layer + EXTENDED, rgb.red, rgb.green, rgb.blue);
    else if (color < EXTENDED) /* only this form is brightened by bold */
        printf(";%d", layer + color);
    else
        printf(";%d;5;%d", layer + EXTENDED, color);
}

static void print_cell(const struct cell *cell)
{
    printf("\033[0%s%s", cell->style & CELL_BOLD ? ";1" : "",
           cell->style & CELL_REVERSE ? ";7" : "");
    print_color(FORE, cell->fore);
    print_color(BACK, cell->back);
    printf("m%lc", (wint_t)cell->glyph);
}

static void print_cells(const struct cell *cells, int columns)
{
    for (int column = 0; column < columns; column++)
        print_cell(&cells[column]);
    puts("\033[m");
}

/* Which of a cell's pixels its glyph covers. A shade or a letter has no such mask, and gives -1. */
static int mask_of(uint32_t glyph, struct division division)
{
    int count = division.across * division.down, all = (1 << count) - 1;
    if (glyph == ' ' || glyph == GLYPH_FULL)
        return glyph == ' ' ? 0 : all;
    for (int mask = 1; mask < all && !division.marked; mask++)
        if (glyph_of_mask((unsigned)mask, count) == glyph)
            return mask;
    return -1;
}

/* One line of the image. It has no font, so a letter is a blend of its cell's two colours. */
static void print_dots(const struct cell *cells, int columns, struct division division, int line)
{
    for (const struct cell *cell = cells; cell < cells + columns; cell++) {
        int mask = mask_of(cell->glyph, division);
        bool bright = cell->style & CELL_BOLD && cell->fore < EXTENDED;
        struct tone tone = {cell->fore + (bright ? EXTENDED : 0), cell->back,
                            cell->glyph == GLYPH_LIGHT_SHADE ? COVER_QUARTER : COVER_HALF};
        for (int x = 0; x < CELL_WIDTH; x++) {
            int pixel = line * division.down / CELL_HEIGHT * division.across +
                        x * division.across / CELL_WIDTH;
            struct rgb rgb =
                mask < 0 ? tone_rgb(tone) : color_rgb(mask >> pixel & 1 ? tone.fore : tone.back);
            printf("%c%c%c", rgb.red, rgb.green, rgb.blue);
        }
    }
}

static void print(const struct canvas *canvas, const struct palette *palette, struct look look,
                  bool image)
{
    struct cell_converter *converter = cell_converter_create(palette, look);
    struct cell *cells = memory_new(canvas->columns, sizeof(*cells));
    if (image)
        printf("P6 %d %d 255\n", canvas->columns * CELL_WIDTH, canvas->rows * CELL_HEIGHT);
    for (int row = 0; row < canvas->rows; row++) {
        cells_convert_row(converter, canvas, row, cells);
        if (!image)
            print_cells(cells, canvas->columns);
        for (int line = 0; image && line < CELL_HEIGHT; line++)
            print_dots(cells, canvas->columns, canvas->division, line);
    }
    free(cells);
    free(converter);
}

/* `words` are those after the numbers, as the game's options take them. */
static bool read_look(int count, char **words, struct look *out, struct problem *problem)
{
    struct settings settings = settings_default();
    if ((count > 0 && !setting_parse(&settings, SETTING_GLYPHS, words[0], problem)) ||
        (count > 1 && !setting_parse(&settings, SETTING_COLORS, words[1], problem)))
        return false;
    struct look look = settings.display.look;
    *out = (struct look){look.colors == COLORS_AUTO ? COLORS_256 : look.colors,
                         look.glyphs == GLYPHS_AUTO ? GLYPHS_QUADRANTS : look.glyphs};
    return true;
}

static void show(const struct art *art, const int *given, struct look look, bool image)
{
    look = look_at_detail(look, given[DETAIL]);
    struct view view = {.cells = {0, 0, given[COLUMNS], given[ROWS]},
                        .player = &world.players[0],
                        .field_of_view_degrees = 60,
                        .detail = given[DETAIL],
                        .colors = look.colors};
    struct canvas canvas = {0};
    canvas_resize(&canvas, given[COLUMNS], given[ROWS]);
    canvas_divide(&canvas, look_division(look));
    struct renderer *renderer = renderer_create();
    renderer_prepare(renderer, art, &level);
    renderer_draw(renderer, &world, &view, &canvas);
    print(&canvas, art_palette(art), look, image);
    renderer_free(renderer);
    canvas_free(&canvas);
}

int main(int argc, char **argv)
{
    bool image = argc > 1 && strcmp(argv[1], "--ppm") == 0;
    argc -= image;
    argv += image;
    if (argc < 3 + REQUIRED || argc > 3 + NUMBER_COUNT + LOOK_WORDS) {
        fputs("usage: frame [--ppm] DATA-DIR LEVEL X Y DEGREES\n"
              "             [COLUMNS [ROWS [DETAIL [GLYPHS [COLORS]]]]]\n"
              "   as: frame data levels/01.level 1 12 0\n",
              stderr);
        return 2;
    }
    setlocale(LC_CTYPE, "C.UTF-8");
    struct problem problem;
    int given[NUMBER_COUNT] = {0};
    struct look look = {0};
    struct assets *assets = assets_open(argv[1], &problem);
    struct art *art = assets ? art_load(assets, &problem) : NULL;
    bool ready = art && read_numbers(argc - 3, argv + 3, given, &problem) &&
                 read_look(argc - 3 - NUMBER_COUNT, argv + int_min(argc, 3 + NUMBER_COUNT), &look,
                           &problem) &&
                 start(assets, argv[2], given, &problem);
    if (ready)
        show(art, given, look, image);
    else
        fprintf(stderr, "frame: %s\n", problem.text);
    art_free(art);
    assets_close(assets);
    return !ready;
}
