/* The keys that --allow admits. */
#pragma once

#include <sys/stat.h>

#include "server/host_key.h"
#include "server/key_line.h"

struct allowed_key {
    struct fingerprint fingerprint;
    struct key_line line;
};

/* Start with `path` set, and the rest zeroed. */
struct allow_list {
    const char *path;
    struct stat version; /* of the file, when it was read */
    char *text;
    struct allowed_key *keys;
    int count;
};

/* Whether the file has changed since it was read. */
bool allow_list_is_stale(const struct allow_list *list);

/*
 * Reads the file afresh. A line that cannot be used admits nobody, and is explained on stderr.
 * It fails if no key is left, and the list is then empty: a key that was taken out stays out.
 */
bool allow_list_read(struct allow_list *list, struct problem *problem);

bool allow_list_admits(const struct allow_list *list, const struct fingerprint *key,
                       const char *address);

void allow_list_clear(struct allow_list *list);
