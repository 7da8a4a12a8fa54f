/* A level on its way from text to tiles, and the stages that it passes. For this folder alone. */
#pragma once

#include <stdio.h>

#include "base/lines.h"
#include "content/assets.h"
#include "game/level.h"

enum { DRAFT_AREA_LIMIT = 256, DRAFT_SYMBOLS = 128 };

/* A place in the text, from 1. Line 0 stands for the file as a whole. */
struct place {
    int line, column;
};

enum trait { TRAIT_WALL, TRAIT_DOOR, TRAIT_FLOOR, TRAIT_CEILING, TRAIT_LIGHT, TRAIT_COUNT };

/* Textures and light. The level's is overlaid by each area's, and that by a symbol's. */
struct style {
    bool has[TRAIT_COUNT];
    uint8_t value[TRAIT_COUNT]; /* a surface, or the light from 0 to 255 */
};

/* What a character of the map stands for. */
struct symbol {
    int line; /* that defined it: 0 for none, -1 for the built-in legend */
    uint8_t tile, kind, lock, channel, least_skill;
    bool ambush, has_facing;
    angle facing;
    struct style style;
};

struct area {
    struct place place;
    struct zone zone;
    struct style style;
};

struct row {
    struct place place;
    const char *symbols;
};

struct draft {
    struct source source;
    struct level *level;
    bool strict;           /* a fault that does not bear on safety is raised only if this is set */
    FILE *report;          /* takes every fault; may be NULL */
    struct problem *first; /* takes the first; may be NULL */
    int fault_count;

    int line_number; /* being read */
    const char *line_start;

    struct place map_place;
    struct style style;
    int area_count, channel_count;
    struct span channels[LEVEL_CHANNEL_LIMIT];
    struct place surface_places[LEVEL_SURFACE_LIMIT];
    struct symbol symbols[DRAFT_SYMBOLS];
    struct row rows[LEVEL_SIDE_LIMIT];
    struct area areas[DRAFT_AREA_LIMIT];
};

extern const char *const trait_names[TRAIT_COUNT];

/* Always false, like problem_set. */
bool draft_fault(struct draft *draft, struct place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The fault "'WORD' complaint", at a word of the line being read. */
bool draft_reject(struct draft *draft, struct span word, const char *complaint);

struct place draft_word_place(const struct draft *draft, struct span word);
struct place draft_tile_place(const struct draft *draft, int x, int y);

/* The index of a texture's name among the level's surfaces, where it is added if new. */
uint8_t draft_surface(struct draft *draft, struct span name, struct place place);

/* Copies text that players will see, if it fits and can be printed. */
void draft_copy_text(struct draft *draft, struct span text, char *out, int size);

/* The parts of a line that follow its colon or equals sign. */
void draft_read_trait(struct draft *draft, enum trait trait, struct span value,
                      struct style *style);
void draft_read_symbol(struct draft *draft, struct span phrases, struct symbol *symbol);
void draft_read_area(struct draft *draft, struct span phrases, struct area *area);

/* The stages, in order. The first two say whether they left enough for the next to work on. */
bool draft_read_text(struct draft *draft);
bool draft_build(struct draft *draft);
void draft_check_route(struct draft *draft);

/* Runs them all. The caller frees the result. */
struct draft *draft_level(struct source source, struct level *out, bool strict, FILE *report,
                          struct problem *first);
