/* A level on its way from text to tiles, and the stages that it passes. For this folder alone. */
#pragma once

#include "base/typos.h"
#include "content/level/check.h"

enum { PARSER_AREA_LIMIT = 256, PARSER_SYMBOLS = 128, PARSER_SETTINGS = 9 };

enum { NO_HEIGHT = -1 };

enum style_field {
    STYLE_WALL,
    STYLE_DOOR,
    STYLE_FLOOR,
    STYLE_CEILING,
    STYLE_STEP,
    STYLE_LIGHT,
    STYLE_COUNT
};

/* Textures and light. The level's is overlaid by each area's, and that by a symbol's. */
struct style {
    bool has[STYLE_COUNT];
    uint8_t value[STYLE_COUNT]; /* a surface, or the light from 0 to 255 */
};

/* What a character of the map stands for. */
struct legend_entry {
    int line; /* that defined it: 0 for none, -1 for the built-in legend */
    uint8_t tile, kind, lock, channel, least_skill;
    uint8_t summons, phase_channels[BOSS_PHASES - 1];
    uint8_t lift_end, hazard, damage;
    char destination; /* the symbol that it teleports to, or 0 */
    bool lift, grate, ambush, sentry, stays, has_facing;
    bool refused; /* it is on the map with no line, and that has been said */
    angle facing;
    struct style style;
};

struct level_area {
    struct text_place place;
    struct zone zone;
    struct style style;
};

struct map_row {
    struct text_place place;
    const char *symbols;
    int length;
    bool spoiled; /* it has a fault, so what is built from it is a guess, and raises no more */
    char *mended; /* the symbols of that guess */
};

/* The map, or the heights of its floors or ceilings. */
struct text_grid {
    struct text_place place; /* line 0 if the level has none */
    int width, height;
    bool too_large;
    bool ignored; /* it does not fit the map */
    struct map_row rows[LEVEL_SIDE_LIMIT];
};

struct level_parser {
    struct source source;
    struct level *level;
    bool strict; /* a fault that does not bear on safety is raised only if this is set */
    struct level_report *report;
    bool guessed; /* the level's shape has a fault, so its ways cannot be followed */

    int line_number; /* being read */
    const char *line_start;
    struct text_grid *open_grid;                      /* whose rows are being read, or NULL */
    int setting_lines[PARSER_SETTINGS + STYLE_COUNT]; /* on which each was set */

    struct span sky;
    struct text_place sky_place;
    struct style style;
    int area_count, channel_count;
    struct span channels[LEVEL_CHANNEL_LIMIT];
    struct text_place surface_places[LEVEL_SURFACE_LIMIT];
    struct legend_entry symbols[PARSER_SYMBOLS];
    struct text_place change_places[TERRAIN_CHANGE_LIMIT], timer_places[TERRAIN_TIMER_LIMIT];
    struct text_grid map, floors, ceilings;
    struct level_area areas[PARSER_AREA_LIMIT];
};

extern const char *const style_field_names[STYLE_COUNT];

/* Always false, like problem_set. */
bool parser_fault(struct level_parser *parser, struct text_place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The fault "'WORD' complaint", at a word of the line being read. */
bool parser_reject(struct level_parser *parser, struct span word, const char *complaint);

/* The same for an unknown word. A suggestion replaces what follows a colon in the complaint. */
bool parser_suggest(struct level_parser *parser, const struct suggestion *suggestion,
                    const char *complaint);

struct text_place parser_word_place(const struct level_parser *parser, struct span word);
struct text_place parser_tile_place(const struct level_parser *parser, int x, int y);

static inline struct text_place parser_index_place(const struct level_parser *parser, int tile)
{
    return parser_tile_place(parser, tile % parser->level->width, tile / parser->level->width);
}

static inline const struct legend_entry *parser_symbol(const struct level_parser *parser, int x,
                                                       int y)
{
    return &parser->symbols[(int)parser->map.rows[y].symbols[x]];
}

/* What a character of a grid stands for, or NO_HEIGHT. */
int parser_height_of(char symbol);

/* Whoever is not told where to face looks along the longest stretch of floor. */
angle parser_facing(const struct level_parser *parser, int x, int y);

/* The index of a texture's name among the level's surfaces, where it is added if new. */
uint8_t parser_surface(struct level_parser *parser, struct span name, struct text_place place);

void parser_name_surface(struct level_parser *parser, int index, struct span name,
                         struct text_place place);

/* Copies text that players will see, if it fits and can be printed. */
void parser_copy_text(struct level_parser *parser, struct span text, char *out, int size);

/* What a level has until its lines say otherwise. */
void parser_default_settings(struct level_parser *parser);
void parser_default_legend(struct level_parser *parser);

bool parser_is_setting(struct span key);
void parser_read_setting(struct level_parser *parser, struct span key, struct span value);
void parser_read_legend(struct level_parser *parser, struct span character, struct span attributes);

/* The parts of a line that follow its colon or equals sign. */
void parser_read_style(struct level_parser *parser, enum style_field field, struct span value,
                       struct style *style);
void parser_read_symbol(struct level_parser *parser, struct span attributes,
                        struct legend_entry *symbol);
void parser_read_area(struct level_parser *parser, struct span corners, struct span attributes);
void parser_read_timer(struct level_parser *parser, struct span name, struct span attributes);
void parser_read_kit(struct level_parser *parser, struct span rest);

void parser_read_row(struct level_parser *parser, struct text_grid *grid, struct span line);

/* Once all are read: settles the grid's width, and mends the rows that are at fault. */
void parser_square_grid(struct level_parser *parser, struct text_grid *grid);
void parser_free_grid(struct text_grid *grid);

/* Parts of the building, once the tiles are laid. The first is false if it passes a limit. */
bool parser_furnish(struct level_parser *parser);
void parser_build_heights(struct level_parser *parser);
void parser_build_movers(struct level_parser *parser);
void parser_build_effects(struct level_parser *parser);
void parser_build_faces(struct level_parser *parser);

/* Parts of the check. */
void parser_check_openers(struct level_parser *parser);
void parser_check_headroom(struct level_parser *parser);
void parser_check_lifts(struct level_parser *parser);
void parser_check_doorways(struct level_parser *parser);
void parser_blame_capitals(struct level_parser *parser);
void parser_check_textures(struct level_parser *parser, const struct art *art);

/* The stages, in order. The first two say whether they left enough for the next to work on. */
bool parser_read_text(struct level_parser *parser);
bool parser_build(struct level_parser *parser);
void parser_check_route(struct level_parser *parser);

/* Runs them all. `art` may be NULL. The caller frees the report. */
void parser_run(struct source source, bool strict, const struct art *art, struct level *out,
                struct level_report *report);
