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
    for (int first = 0, end = 0; first < scene->buffer.width; first = end) {
        while (end < scene->buffer.width && columns[end].small_exit == columns[first].small_exit)
            end++;
        if (!columns[first].small_exit || end - first < WORD_LENGTH)
            continue;
        int middle = (first + end) / 2;
        float scale = scene->camera.focal / columns[middle].depth;
        float y = camera_row(&scene->camera, scale, LABEL_HEIGHT);
        for (int i = 0; i < WORD_LENGTH && y >= 0; i++)
            visit(scene, middle - WORD_LENGTH / 2 + i, (int)y / 2, word[i]);
    }
}

static void plate_draw(const struct scene *scene, int column, int row, char letter)
{
    (void)letter;
    framebuffer_plot(&scene->buffer, column, 2 * row, PLATE);
    framebuffer_plot(&scene->buffer, column, 2 * row + 1, PLATE);
}

static void letter_draw(const struct scene *scene, int column, int row, char letter)
{
    const struct framebuffer *buffer = &scene->buffer;
    if (framebuffer_row(buffer, 2 * row)[column] == PLATE &&
        framebuffer_row(buffer, 2 * row + 1)[column] == PLATE)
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
