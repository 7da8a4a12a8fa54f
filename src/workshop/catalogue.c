#include "workshop/catalogue.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"
#include "render/render.h"
#include "render/sprite_set.h"
#include "ui/text.h"
#include "ui/theme.h"

/* A picture is 16 half cells high, or 32 where there is room: the sizes that art is drawn at. */
enum {
    SMALL_CARD_ROWS = 9,
    LARGE_CARD_ROWS = 17,
    LARGE_SHEET_ROWS = 34,
    LARGE_SHEET_COLUMNS = 136
};

static struct catalogue_card *add_card(struct catalogue *catalogue, const struct picture *picture)
{
    catalogue->cards =
        memory_resize(catalogue->cards, (size_t)catalogue->count + 1, sizeof *catalogue->cards);
    catalogue->cards[catalogue->count].picture = picture;
    return &catalogue->cards[catalogue->count++];
}

struct catalogue catalogue_of_textures(const struct art *art)
{
    struct catalogue catalogue = {0};
    const char *name;
    for (int index = 0; (name = art_name(art, index)); index++)
        if (level_is_texture(art, name))
            snprintf(add_card(&catalogue, art_find(art, name))->label, LEVEL_NAME_SIZE, "%s", name);
    return catalogue;
}

struct catalogue catalogue_of_things(const struct art *art, const struct level_layout *layout)
{
    struct catalogue catalogue = {0};
    struct sprite_set sprites;
    sprite_set_prepare(&sprites, art);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        if (!level_is_thing(kind) || kind == KIND_PLAYER)
            continue;
        struct catalogue_card *card = add_card(&catalogue, sprite_set_still(&sprites, kind));
        char symbol[] = {layout->symbols[kind], ' ', '\0'};
        snprintf(card->label, sizeof card->label, "%s%s", symbol, kind_names[kind]);
    }
    return catalogue;
}

int catalogue_find(const struct catalogue *catalogue, char initial)
{
    int index = 0;
    while (index < catalogue->count - 1 && catalogue->cards[index].label[0] < initial)
        index++;
    return index;
}

/* The first card. It is wide enough for the longest name. */
static struct box card_box(const struct catalogue *catalogue, struct box cells)
{
    bool large = cells.height >= LARGE_SHEET_ROWS && cells.width >= LARGE_SHEET_COLUMNS;
    int rows = large ? LARGE_CARD_ROWS : SMALL_CARD_ROWS;
    int columns = 2 * rows;
    for (int index = 0; index < catalogue->count; index++)
        columns = int_max(columns, (int)strlen(catalogue->cards[index].label) + 1);
    cells.width /= int_max(cells.width / columns, 1);
    cells.height /= int_max(cells.height / rows, 1);
    return cells;
}

int catalogue_page_size(const struct catalogue *catalogue, struct box cells)
{
    struct box card = card_box(catalogue, cells);
    return (cells.width / card.width) * (cells.height / card.height);
}

static void draw_card(const struct catalogue_card *card, struct box cells, struct canvas *canvas)
{
    int rows = cells.height - 1 - (cells.height > SMALL_CARD_ROWS);
    struct box halves = {cells.left + 1, 2 * cells.top, cells.width - 2, 2 * rows};
    canvas_fill(canvas, halves, UI_PANEL);
    render_picture(card->picture, halves, canvas);
    text_draw_centred(canvas, (struct box){cells.left, cells.top + rows, cells.width, 1},
                      card->label, UI_BRIGHT, UI_BLACK);
}

void catalogue_draw(const struct catalogue *catalogue, int first, struct box cells,
                    struct canvas *canvas)
{
    struct box card = card_box(catalogue, cells);
    int across = cells.width / card.width;
    int count = int_min(catalogue_page_size(catalogue, cells), catalogue->count - first);
    for (int index = 0; index < count; index++) {
        card.left = cells.left + index % across * card.width;
        card.top = cells.top + index / across * card.height;
        draw_card(&catalogue->cards[first + index], card, canvas);
    }
}
