#include "host/bans.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/file.h"

enum { FILE_LIMIT = 256 * 1024 };

struct ban_file {
    char *path;
    struct text text;
    struct lines lines;
};

static bool open_bans(struct ban_file *file, struct problem *problem)
{
    file->path = file_home_path(HOME_CONFIG, BANS_FILE);
    bool read = file_read_text(file->path, FILE_LIMIT, &file->text, problem);
    file->lines = lines_start(file->text.bytes, file->text.size);
    return read;
}

static void close_bans(struct ban_file *file)
{
    free(file->text.bytes);
    free(file->path);
}

/* What a line bans, which may be empty. `note` gets its comment. */
static struct span split(struct span line, struct span *note)
{
    int length = 0;
    while (length < line.length && !strchr("#;", line.start[length]))
        length++;
    int skipped = length + (length < line.length);
    *note = span_trim((struct span){line.start + skipped, line.length - skipped});
    return span_trim((struct span){line.start, length});
}

bool bans_visit(ban_visitor *visitor, void *context, struct problem *problem)
{
    struct ban_file file;
    bool sound = open_bans(&file, problem);
    for (struct span line, note; lines_next(&file.lines, &line);) {
        struct span banned = split(line, &note);
        struct guest_origin origin;
        struct problem cause;
        if (banned.length == 0)
            continue;
        if (!origin_read(banned, &origin, &cause))
            sound = sound && problem_at(problem, file.path, file.lines.number, 0,
                                        "%s; write one to a line, and a note after #", cause.text);
        else if (visitor)
            visitor(&origin, note, context);
    }
    close_bans(&file);
    return sound;
}

struct ban_search {
    const char *address, *key;
    bool found;
};

static void match(const struct guest_origin *origin, struct span note, void *context)
{
    (void)note;
    struct ban_search *search = context;
    search->found |= origin_covers(origin, search->address, search->key);
}

bool bans_cover(const char *address, const char *key)
{
    struct ban_search search = {address, key, false};
    bans_visit(match, &search, &(struct problem){""});
    return search.found;
}

/* Copies the lines that do not ban `origin`. True if there was one that does. */
static bool copy_others(struct lines lines, const struct guest_origin *origin, struct buffer *out)
{
    bool found = false;
    for (struct span line, note; lines_next(&lines, &line);) {
        struct guest_origin banned;
        if (origin_read(split(line, &note), &banned, &(struct problem){""}) &&
            strcmp(banned.text, origin->text) == 0) {
            found = true;
            continue;
        }
        buffer_add(out, line.start, (size_t)line.length);
        buffer_add_string(out, "\n");
    }
    return found;
}

/* Leaves `origin` on `line`, or with NULL on none. */
static bool rewrite(const struct guest_origin *origin, const char *line, struct problem *problem)
{
    struct ban_file file;
    struct buffer out = {0};
    bool done = open_bans(&file, problem) &&
                (copy_others(file.lines, origin, &out) || line ||
                 problem_set(problem, "%s is not listed in %s", origin->text, file.path));
    buffer_add_string(&out, line ? line : "");
    done = done &&
           (out.size <= FILE_LIMIT ||
            problem_set(problem, "%s is at its limit of %d KiB", file.path, FILE_LIMIT / 1024)) &&
           file_make_parents(file.path, problem) &&
           file_update(file.path, out.bytes, out.size, problem);
    free(out.bytes);
    close_bans(&file);
    return done;
}

bool bans_add(const struct guest_origin *origin, const char *note, struct problem *problem)
{
    char *line = memory_format("%s%s%s\n", origin->text, *note ? "  # " : "", note);
    bool added = rewrite(origin, line, problem);
    free(line);
    return added;
}

bool bans_remove(const struct guest_origin *origin, struct problem *problem)
{
    return rewrite(origin, NULL, problem);
}
