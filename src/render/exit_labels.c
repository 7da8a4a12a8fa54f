#include "render/exit_labels.h"

#define PLATE INK(RAMP_GREEN, 9)
#define LABEL_HEIGHT 0.8f

static const char word[] = "EXIT";

enum { WORD_LENGTH = sizeof(word) - 1 };

/* `column` and `row` are a cell of the view. */
typedef void letter_visitor(const struct scene *scene, int column, int row, char letter);

static void labels_visit(const struct scene *scene, letter_visitor *visit)
{
    const struct column *columns = scene->columns;
    struct division division = scene->buffer.division;
    for (int first = 0, end = 0; first < scene->buffer.width; first = end) {
        while (end < scene->buffer.width && columns[end].small_exit == columns[first].small_exit)
            end++;
        if (!columns[first].small_exit || end - first < WORD_LENGTH * division.across)
            continue;
        int middle = (first + end) / 2;
        float scale = scene->camera.focal.y / columns[middle].depth;
        float y = camera_row(&scene->camera, scale, LABEL_HEIGHT);
        for (int i = 0; i < WORD_LENGTH && y >= 0; i++)
            visit(scene, middle / division.across - WORD_LENGTH / 2 + i, (int)y / division.down,
                  word[i]);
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
    canvas_letter(scene->canvas, scene->cells.left + column, scene->cells.top + row,
                  (uint32_t)letter, INK(RAMP_WHITE, INK_BRIGHTEST), PLATE);
}

void exit_labels_draw_plates(const struct scene *scene)
{
    labels_visit(scene, plate_draw);
}

void exit_labels_draw_text(const struct scene *scene)
{
    labels_visit(scene, letter_draw);
}
