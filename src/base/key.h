/*
 * One row of a table that binds an INI file to a struct: a name, its field, and what it may hold.
 */
#pragma once

#include "base/lines.h"
#include "base/problem.h"

/* A list of these ends with a NULL word. */
struct config_word {
    const char *word;
    int value;
};

enum config_number {
    NUMBER_NONE,
    NUMBER_INTEGER, /* no point, so that "10.000" is never taken for ten */
    NUMBER_WHOLE,   /* a decimal whose fraction is zero */
    NUMBER_DECIMAL, /* to three places */
};

struct config_type {
    enum config_number number;
    const char *unit;   /* for messages, or NULL */
    int times, over;    /* a decimal is stored as its value times this fraction, rounded */
    const char *suffix; /* that may be typed after the number, or NULL */
    const struct config_word *words, *synonyms; /* either may be NULL; synonyms are never shown */
};

/* On or off, or another program's words for them. */
extern const struct config_type config_switch;

struct config_key {
    const char *name;
    size_t offset, size; /* of a bool, or of an int or an enum */
    const struct config_type *type;
    double low, high;   /* of a number, as it is typed */
    const char *absent; /* its value when a file leaves it out; NULL if none may */
};

/* Gives a key's offset and size. */
#define CONFIG_FIELD(type, member) offsetof(type, member), .size = sizeof(((type *)0)->member)

int config_key_get(const struct config_key *key, const void *object);
void config_key_set(const struct config_key *key, void *object, int value);

/* Changes nothing on failure. */
bool config_key_parse(const struct config_key *key, void *object, struct span text,
                      struct problem *cause);

/* What it may hold, such as "auto or 1 to 240". */
void config_key_describe(const struct config_key *key, char *out, size_t size);
