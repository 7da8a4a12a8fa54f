#include "render/signs.h"

#define PLATE INK(RAMP_GREEN, 9)
#define SIGN_HEIGHT 0.8f

static const char word[] = "EXIT";

enum { WORD_LENGTH = sizeof(word) - 1 };

/* `column` and `row` are a cell of the view. */
typedef void letter_visitor(const struct scene *scene, int column, int row, char letter);

static void signs_visit(const struct scene *scene, letter_visitor *visit)
{
    const struct column *columns = scene->columns;
    for (int first = 0, end = 0; first < scene->sheet.width; first = end) {
        while (end < scene->sheet.width && columns[end].small_exit == columns[first].small_exit)
            end++;
        if (!columns[first].small_exit || end - first < WORD_LENGTH)
            continue;
        int middle = (first + end) / 2;
        float scale = scene->camera.focal / columns[middle].depth;
        float y = camera_row(&scene->camera, scale, SIGN_HEIGHT);
        for (int i = 0; i < WORD_LENGTH && y >= 0; i++)
            visit(scene, middle - WORD_LENGTH / 2 + i, (int)y / 2, word[i]);
    }
}

static void mount(const struct scene *scene, int column, int row, char letter)
{
    (void)letter;
    sheet_dot(&scene->sheet, column, 2 * row, PLATE);
    sheet_dot(&scene->sheet, column, 2 * row + 1, PLATE);
}

static void inscribe(const struct scene *scene, int column, int row, char letter)
{
    const struct sheet *sheet = &scene->sheet;
    if (sheet_row(sheet, 2 * row)[column] == PLATE &&
        sheet_row(sheet, 2 * row + 1)[column] == PLATE)
        scene->letters[row * sheet->stride + column] = (struct letter){
            .code = (uint32_t)letter, .fore = INK(RAMP_WHITE, INK_BRIGHTEST), .back = PLATE};
}

void signs_mount(const struct scene *scene)
{
    signs_visit(scene, mount);
}

void signs_letter(const struct scene *scene)
{
    signs_visit(scene, inscribe);
}
