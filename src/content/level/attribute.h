/* The comma-separated attributes of a line, and their values. For this folder alone. */
#pragma once

#include "content/level/parser.h"

struct attribute {
    struct span word, value;
};

struct attribute attribute_take(struct span *rest);

/* Takes a word that commas end as well as blanks. */
struct span attribute_take_item(struct span *rest);

/* The fault for a word that is none of `words`, with the nearest of them. */
void attribute_refuse(struct level_parser *parser, struct span word, const char *const *words,
                      int count, const char *complaint);

/* Each of these raises a fault for a bad value, and then gives one that is safe. */
bool attribute_is_name(struct level_parser *parser, struct span name);
uint8_t attribute_channel(struct level_parser *parser, struct span name);
uint8_t attribute_choice(struct level_parser *parser, struct span value, const char *const *words,
                         int count, const char *complaint);
int attribute_number(struct level_parser *parser, struct span word, int low, int high);
uint8_t attribute_height(struct level_parser *parser, struct span word);

/* For a word that takes no value. */
bool attribute_flag(struct level_parser *parser, struct attribute attribute);
