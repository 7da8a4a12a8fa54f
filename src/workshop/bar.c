#include "workshop/bar.h"

#include <stdio.h>
#include <string.h>

/* It has four parts of this width: side by side in pairs if they fit. */
enum { PART_COLUMNS = 40, PART_COUNT = 4 };

int bar_rows(int columns)
{
    return columns >= 2 * PART_COLUMNS ? PART_COUNT / 2 : PART_COUNT;
}

void bar_spell_place(const struct workshop *workshop, char out[TEXT_SIZE])
{
    struct point position = tour_player(&workshop->tour)->position;
    int x = fixed_floor(position.x), y = fixed_floor(position.y);
    struct text_place row = workshop->draft.layout.rows[y];
    snprintf(out, TEXT_SIZE, "Tile %d,%d  line %d, column %d", x, y, row.line, row.column + x);
}

/* With its letter in a grid, where that is not the number itself. */
static struct phrase spell_height(int eighths)
{
    if (eighths < 10 || eighths > HIGHEST_EIGHTHS)
        return text_phrase("%d", eighths);
    return text_phrase("%d (%c)", eighths, 'a' + eighths - 10);
}

static void spell_heights(const struct tour *tour, char out[TEXT_SIZE])
{
    const struct player *player = tour_player(tour);
    const struct tile *tile = &tour->design->tiles[world_tile_at(&tour->world, player->position)];
    int eighth = (angle)(player->facing + ANGLE_QUARTER / 4) / (ANGLE_QUARTER / 2);
    if (tile_is_solid(tile))
        snprintf(out, TEXT_SIZE, "Inside a wall  %s", level_compass[eighth]);
    else
        snprintf(out, TEXT_SIZE, "Floor %s  ceiling %s  %s", spell_height(tile->floor_height).text,
                 spell_height(tile->ceiling_height).text, level_compass[eighth]);
}

/* The time shows that a save was taken, even if it changed nothing in view. */
static void spell_file(const struct draft *draft, char out[TEXT_SIZE])
{
    const char *slash = strrchr(draft->file.path, '/');
    int count = draft->report.count;
    char when[16] = "";
    struct tm parts;
    if (localtime_r(&draft->read_at, &parts))
        strftime(when, sizeof when, "%H:%M:%S", &parts);
    if (count == 0)
        snprintf(out, TEXT_SIZE, "%s No faults in %s", when, slash ? slash + 1 : draft->file.path);
    else
        snprintf(out, TEXT_SIZE, "%s %d fault%s%s", when, count, count == 1 ? "" : "s",
                 draft->has_shown && draft->is_behind ? "; older save shown" : "");
}

static void spell_keys(const struct workshop *workshop, const struct bindings *bindings,
                       char out[TEXT_SIZE])
{
    const struct level_report *report = &workshop->draft.report;
    const char *keys = "Enter: play  {weapon-2}: textures  {help}: keys";
    if (workshop->catalogue.cards) {
        snprintf(out, TEXT_SIZE, "%d/%d  Arrows turn  %sEsc back",
                 workshop->marks[workshop->sheet] + 1, workshop->catalogue.count,
                 workshop->sheet == SHEET_TEXTURES ? "a-z  " : "");
        return;
    }
    if (workshop->sheet == SHEET_KEYS)
        keys = "Q quits  Esc back";
    else if (workshop->sheet == SHEET_FAULTS)
        keys = report->safe && report->count > 0 ? "Arrows pick  Enter goes there  Esc back"
                                                 : "Arrows scroll  Esc back";
    else if (report->count > 0)
        keys = "{weapon-1}: faults  {weapon-2}: textures  {help}: keys";
    messages_name_keys(bindings, keys, out);
}

void bar_draw(const struct workshop *workshop, const struct bindings *bindings,
              struct canvas *canvas)
{
    char parts[PART_COUNT][TEXT_SIZE] = {"No level to show yet"};
    const ink inks[PART_COUNT] = {UI_BRIGHT, UI_TEXT,
                                  workshop->draft.report.count ? UI_BAD : UI_GOOD, UI_QUIET};
    if (workshop->tour.design) {
        bar_spell_place(workshop, parts[0]);
        spell_heights(&workshop->tour, parts[1]);
    }
    spell_file(&workshop->draft, parts[2]);
    spell_keys(workshop, bindings, parts[3]);
    int rows = bar_rows(canvas->columns), top = canvas->rows - rows;
    int across = PART_COUNT / rows, width = canvas->columns / across;
    canvas_fill_cells(canvas, (struct box){0, top, canvas->columns, rows}, UI_PANEL);
    for (int part = 0; part < PART_COUNT; part++)
        text_draw(canvas, (struct box){part % across * width, top + part / across, width - 1, 1},
                  parts[part], inks[part], UI_PANEL);
}
