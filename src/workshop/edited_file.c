#include "workshop/edited_file.h"

#include <stdlib.h>
#include <string.h>

#include "content/assets.h"

#define INTERVAL (100 * MILLISECOND)
#define SETTLING (30 * MILLISECOND)

/* Many editors empty the file, or move it away, before they write it. */
#define SETTLING_WHEN_BARE SECOND

/* The content is compared, since a file's times can be too coarse to tell two saves apart. */
static struct text read_file(struct edited_file *file)
{
    struct text text;
    file_read_plain(file->path, ASSET_SIZE_LIMIT, &text, &file->failure);
    return text;
}

static bool are_same(struct text a, struct text b)
{
    return a.bytes && b.bytes ? a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0
                              : a.bytes == b.bytes;
}

void edited_file_start(struct edited_file *file, const char *path)
{
    *file = (struct edited_file){.path = path, .due = NEVER};
    file->text = read_file(file);
}

void edited_file_free(struct edited_file *file)
{
    free(file->text.bytes);
}

bool edited_file_look(struct edited_file *file, microseconds now)
{
    struct text text = read_file(file);
    if (!are_same(text, file->text))
        file->due = now + (text.size > 0 ? SETTLING : SETTLING_WHEN_BARE);
    free(file->text.bytes);
    file->text = text;
    if (now < file->due)
        return false;
    file->due = NEVER;
    return true;
}

microseconds edited_file_next_look(const struct edited_file *file, microseconds now)
{
    return time_min(now + INTERVAL, file->due);
}
