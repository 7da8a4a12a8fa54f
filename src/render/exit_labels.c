#include "render/exit_labels.h"

#include <string.h>

#define PLATE INK(RAMP_GREEN, 9)

static const char *word_for(const struct world *world, const struct tile *tile)
{
    static const char *const doors[LOCK_COUNT] = {"DOOR", "RED", "BLUE", "YELLOW"};
    if (tile->kind != TILE_DOOR)
        return tile->kind == TILE_EXIT ? "EXIT" : "SWITCH";
    if (world->level->doors[tile->door].channel && !world->doors[tile->door].for_good)
        return "SEALED";
    return doors[world->level->doors[tile->door].lock];
}

/* `column` and `row` are a cell of the view. */
typedef void letter_visitor(const struct scene *scene, int column, int row, char letter);

static void labels_visit(const struct scene *scene, letter_visitor *visit)
{
    const struct column *columns = scene->columns;
    struct division division = scene->buffer.division;
    for (int first = 0, end = 0; first < scene->buffer.width; first = end) {
        while (end < scene->buffer.width && columns[end].labelled == columns[first].labelled)
            end++;
        if (!columns[first].labelled)
            continue;
        const char *word = word_for(scene->world, columns[first].labelled);
        int length = (int)strlen(word);
        if (end - first < length * division.across)
            continue;
        int middle = (first + end) / 2;
        for (int i = 0; i < length; i++)
            visit(scene, middle / division.across - length / 2 + i,
                  columns[middle].label_row / division.down, word[i]);
    }
}

static int pixel_count(const struct framebuffer *buffer)
{
    return buffer->division.across * buffer->division.down;
}

static ink *pixel_of_cell(const struct framebuffer *buffer, int column, int row, int index)
{
    struct division division = buffer->division;
    return framebuffer_row(buffer, row * division.down + index / division.across) +
           column * division.across + index % division.across;
}

static void plate_draw(const struct scene *scene, int column, int row, char letter)
{
    (void)letter;
    for (int i = 0; i < pixel_count(&scene->buffer); i++)
        *pixel_of_cell(&scene->buffer, column, row, i) = PLATE;
}

static void letter_draw(const struct scene *scene, int column, int row, char letter)
{
    for (int i = 0; i < pixel_count(&scene->buffer); i++)
        if (*pixel_of_cell(&scene->buffer, column, row, i) != PLATE)
            return;
    bool reversed = scene->buffer.marks;
    canvas_letter(scene->canvas, scene->cells.left + column, scene->cells.top + row,
                  (uint32_t)letter, INK(RAMP_WHITE, reversed ? 0 : INK_BRIGHTEST),
                  reversed ? INK(RAMP_WHITE, 26) : PLATE);
}

void exit_labels_draw_plates(const struct scene *scene)
{
    labels_visit(scene, plate_draw);
}

void exit_labels_draw_text(const struct scene *scene)
{
    labels_visit(scene, letter_draw);
}
