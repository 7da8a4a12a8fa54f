#include "server/allow_list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"

enum { ALLOW_FILE_LIMIT = 4 << 20 };

static struct stat version_of(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 ? facts : (struct stat){0};
}

bool allow_list_is_stale(const struct allow_list *list)
{
    struct stat now = version_of(list->path), then = list->version;
    /* A pipe, as from --allow <(...), can be read only once. */
    return !S_ISFIFO(then.st_mode) && (now.st_ino != then.st_ino || now.st_size != then.st_size ||
                                       now.st_ctim.tv_sec != then.st_ctim.tv_sec ||
                                       now.st_ctim.tv_nsec != then.st_ctim.tv_nsec);
}

static bool read_key(struct span line, struct allowed_key *allowed, struct problem *cause)
{
    if (!key_line_parse(line, &allowed->line, cause))
        return false;
    char *type = memory_format("%.*s", allowed->line.type.length, allowed->line.type.start);
    char *base64 = memory_format("%.*s", allowed->line.base64.length, allowed->line.base64.start);
    ssh_key key = NULL;
    bool done = false;
    if (strstr(type, "-cert-"))
        problem_set(cause, "it is a certificate; list the key itself");
    else if (ssh_pki_import_pubkey_base64(base64, ssh_key_type_from_name(type), &key) != SSH_OK)
        problem_set(cause, "the key is cut short, damaged or of an unknown type");
    else
        done = (allowed->fingerprint = fingerprint_of(key)).text[0];
    ssh_key_free(key);
    free(type);
    free(base64);
    return done;
}

static void add_line(struct allow_list *list, struct span line, int number)
{
    struct problem cause = {""};
    list->keys = memory_resize(list->keys, (size_t)list->count + 1, sizeof *list->keys);
    if (read_key(line, &list->keys[list->count], &cause))
        list->count++;
    else
        fprintf(stderr, "glyphfire-server: %s:%d: this line admits nobody: %s\n", list->path,
                number, cause.text);
}

bool allow_list_read(struct allow_list *list, struct problem *problem)
{
    allow_list_clear(list);
    list->version = version_of(list->path);
    struct text text;
    if (!file_read(list->path, ALLOW_FILE_LIMIT, &text, problem))
        return false;
    list->text = text.bytes;
    if (memchr(text.bytes, '\0', text.size))
        return problem_set(problem, "%s is not plain text; save it as UTF-8", list->path);
    struct lines lines = lines_start(text.bytes, text.size);
    for (struct span line; lines_next(&lines, &line);)
        if (line.length > 0 && span_trim(line).start[0] != '#')
            add_line(list, line, lines.number);
    return list->count > 0 || problem_set(problem, "%s admits no key", list->path);
}

bool allow_list_admits(const struct allow_list *list, const struct fingerprint *key,
                       const char *address)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->keys[i].fingerprint.text, key->text) == 0 &&
            key_line_applies(&list->keys[i].line, address, time(NULL)))
            return true;
    return false;
}

void allow_list_clear(struct allow_list *list)
{
    free(list->text);
    free(list->keys);
    list->text = NULL;
    list->keys = NULL;
    list->count = 0;
}
