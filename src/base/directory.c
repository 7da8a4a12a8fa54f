#include "base/directory.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/typos.h"

static const char digits[] = "0123456789";

bool file_name_ends(const char *name, const char *ending)
{
    int length = (int)strlen(ending), before = (int)strlen(name) - length;
    return before > 0 && span_is((struct span){name + before, length}, ending);
}

bool file_name_resembles(const char *name, const char *ending)
{
    struct span stem = span_of(name);
    if (file_name_ends(name, ".txt"))
        stem.length -= (int)strlen(".txt");
    int dot = stem.length;
    while (dot > 0 && name[--dot] != '.')
        continue;
    struct span typed = {name + dot, stem.length - dot};
    return dot > 0 && typos_count(typed, ending) <= (int)strlen(ending) / 2 - 1;
}

static int is_listed(const struct dirent *entry)
{
    return !strchr(".#", entry->d_name[0]) && !file_name_ends(entry->d_name, "~");
}

/* Moves both past their numbers, which may be of any length. */
static int compare_numbers(const char **one, const char **other)
{
    const char *a = *one + strspn(*one, "0"), *b = *other + strspn(*other, "0");
    size_t length = strspn(a, digits), other_length = strspn(b, digits);
    *one = a + length;
    *other = b + other_length;
    return length == other_length ? memcmp(a, b, length) : length < other_length ? -1 : 1;
}

/* A dot comes before all else, so that "cave.level" is ahead of "cave-2.level". */
static int rank(char letter)
{
    return letter == '.' ? 1 : (unsigned char)letter_lower(letter);
}

static int compare_entries(const struct dirent **one, const struct dirent **other)
{
    const char *a = (*one)->d_name, *b = (*other)->d_name;
    int order = 0;
    while (order == 0 && (*a || *b))
        order = strspn(a, digits) && strspn(b, digits) ? compare_numbers(&a, &b)
                                                       : rank(*a++) - rank(*b++);
    return order ? order : strcmp((*one)->d_name, (*other)->d_name);
}

bool directory_list(const char *path, struct directory *out, struct problem *problem)
{
    struct dirent **entries;
    int count = scandir(path, &entries, is_listed, compare_entries);
    *out = (struct directory){0};
    if (count < 0)
        return problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    *out = (struct directory){memory_new((size_t)count + 1, sizeof *out->names), count};
    for (int index = 0; index < count; index++) {
        out->names[index] = memory_format("%s", entries[index]->d_name);
        free(entries[index]);
    }
    free(entries);
    return true;
}

void directory_free(struct directory *directory)
{
    for (int index = 0; index < directory->count; index++)
        free(directory->names[index]);
    free(directory->names);
    *directory = (struct directory){0};
}

bool directory_visit(const char *path, directory_visitor *visitor, void *context)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *item; (item = readdir(folder));) {
        if (strcmp(item->d_name, ".") == 0 || strcmp(item->d_name, "..") == 0)
            continue;
        char *below = memory_format("%s/%s", path, item->d_name);
        visitor(below, context);
        free(below);
    }
    closedir(folder);
    return true;
}

bool directory_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}
