#include "host/motd.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/file.h"
#include "base/utf8.h"

enum { FILE_LIMIT = 64 * 1024 };

static bool add_line(struct span line, struct buffer *out, struct problem *cause)
{
    for (const char *next = line.start; next < line.start + line.length;) {
        const char *start = next;
        uint32_t code = utf8_next(&next);
        if (code == UTF8_INVALID)
            return problem_set(cause, "this is not UTF-8 text; save it as UTF-8");
        if (code != '\t' && utf8_code_width(code) < 0)
            return problem_set(cause, "this line holds U+%04X, which cannot be shown", code);
        buffer_add(out, code == '\t' ? " " : start, (size_t)(next - start));
    }
    buffer_add_string(out, "\n");
    return true;
}

/* Blank lines count only between others, and then as one. */
static bool gather(const char *path, struct lines lines, struct buffer *out,
                   struct problem *problem)
{
    struct problem cause;
    bool gap = false;
    int count = 0;
    for (struct span line; lines_next(&lines, &line); gap = line.length == 0 && count > 0) {
        if (line.length == 0)
            continue;
        buffer_add_string(out, gap ? "\n" : "");
        count += 1 + gap;
        if (!add_line(span_trim(line), out, &cause))
            return problem_at(problem, path, lines.number, 0, "%s", cause.text);
        if (count > MOTD_LINES || out->size > MOTD_SIZE)
            return problem_at(problem, path, lines.number, 0,
                              "the message is longer than the limit of %d lines or %d bytes",
                              MOTD_LINES, MOTD_SIZE);
    }
    return true;
}

bool motd_parse(const char *path, struct lines lines, struct motd *motd, struct problem *problem)
{
    struct buffer out = {0};
    buffer_add_string(&out, "");
    bool sound = gather(path, lines, &out, problem);
    if (sound)
        memcpy(motd->text, out.bytes, out.size + 1);
    free(out.bytes);
    return sound;
}

bool motd_read(struct motd *motd, struct problem *problem)
{
    char *path = file_home_path(HOME_CONFIG, "motd");
    struct text text;
    bool read = file_read_text(path, FILE_LIMIT, &text, problem) &&
                motd_parse(path, lines_start(text.bytes, text.size), motd, problem);
    free(text.bytes);
    free(path);
    return read;
}

struct motd motd_join(const struct motd *motd)
{
    struct motd joined = {""};
    char *out = joined.text;
    for (const char *next = motd->text; *next; next++)
        if (*next != '\n')
            *out++ = *next;
        else if (next[1] && next[1] != '\n')
            *out++ = ' ';
    return joined;
}
