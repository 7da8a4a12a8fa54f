/* What a directory holds, in the order that people expect. */
#pragma once

#include "base/file.h"

struct directory {
    char **names;
    int count;
};

/*
 * Letter case is ignored, and 2 comes before 10. Hidden files, and the copies that editors leave,
 * are left out. It is empty after a failure.
 */
bool directory_list(const char *path, struct directory *out, struct problem *problem);
void directory_free(struct directory *directory);

/* Gives `visitor` the path of each thing there, in no order. False if it cannot be read. */
typedef void directory_visitor(const char *path, void *context);
bool directory_visit(const char *path, directory_visitor *visitor, void *context);

bool directory_exists(const char *path);

/* `ending` is such as ".level". Letter case is ignored. */
bool file_name_ends(const char *name, const char *ending);

/* Whether it ends so, or was meant to: "1.lvl" and "1.level.txt" resemble ".level". */
bool file_name_resembles(const char *name, const char *ending);
